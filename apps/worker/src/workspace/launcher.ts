import { join } from 'node:path';
import { fileResourcesOf } from '@coppice/core/content';
import { argumentVariables, isRemote } from '@coppice/core/definitions';
import type { PlanSpec } from '@coppice/core/plan';
import type { Isolation, MountPlan } from '../isolation/isolation';
import { INSIDE } from '../isolation/isolation';
import type { LiveSink } from '../isolation/live-text';
import type { NetworkPolicy } from '../isolation/network/network-policy';
import type { CommandResult } from '../isolation/output';
import type { Program } from '../isolation/program';
import { runProgram } from '../isolation/program';
import type { Secrets } from '../isolation/secrets';
import { runShell } from '../isolation/shell';
import { addressOf } from '../resources/postgres/connection';
import type { Database, DatabaseCopy } from './databases/database';
import type { WorkTree } from './work-tree';
import type { Ran, RunOptions } from './workspace';

export type Purpose = 'setup' | 'read' | 'write';

export interface LaunchContext {
  spec: Pick<PlanSpec, 'project' | 'network' | 'arguments'>;
  isolation: Isolation;
  /** The data folder. */
  home: string;
  /** The URLs of Coppice's own servers, which no process may reach. */
  ownServers: readonly string[];
  commandSeconds: number;
  live: LiveSink;
  signal: AbortSignal;
}

export function planMounts(tree: WorkTree, writable: boolean): MountPlan {
  return {
    cwd: { source: tree.files.root, target: join(INSIDE.work, tree.view.folder) },
    home: { source: tree.home, target: INSIDE.home, writable },
    mounts: [
      { source: tree.mirror.objects, target: INSIDE.objects },
      { source: tree.disk.root, target: INSIDE.work, writable },
    ],
  };
}

/** Starts processes in a work tree, with the plan's network, secrets and copies of databases. */
export class Launcher {
  private runs = 0;

  constructor(
    private readonly tree: WorkTree,
    private readonly databases: readonly Database[],
    private readonly secrets: Secrets,
    private readonly context: LaunchContext,
  ) {}

  /** From here on, no process shares a container with an earlier one. */
  beginRun(): void {
    this.runs += 1;
  }

  /** The URLs of Coppice's own servers, and of the project's real databases. */
  private get servers(): string[] {
    const real = this.databases.map(({ resource }) => addressOf(resource).endpoint);
    return [...this.context.ownServers, ...real];
  }

  private networkPolicy(isSetup: boolean, ports: number[], { offline }: RunOptions): NetworkPolicy {
    const { network } = this.context.spec;
    const hosts = Array.isArray(network) ? network : [];
    return {
      open: isSetup || (network === true && !offline),
      listed: [...ports.map((port) => `127.0.0.1:${port}`), ...(offline ? [] : hosts)],
      withheld: offline ? hosts : [],
      own: this.servers,
    };
  }

  private async start(
    command: string | Program,
    purpose: Purpose,
    copies: DatabaseCopy[],
    how: RunOptions,
  ): Promise<CommandResult> {
    const { tree, secrets } = this;
    const { spec, isolation, home, commandSeconds, signal } = this.context;
    const isSetup = purpose === 'setup';
    const folders = fileResourcesOf(spec.project).map(({ location }) => location);
    const ports = copies.map(({ port }) => port);
    // An offline command of a plan that has a network keeps its proxy, so that its refusals are told.

    const isOffline =
      !isSetup && !spec.network && typeof command === 'string' && ports.length === 0;
    const addresses = copies.flatMap(({ variables }) => Object.entries(variables));
    const planVariables = {
      ...argumentVariables(spec.arguments),
      ...Object.fromEntries(addresses),
    };
    const confinement = {
      isolation,
      signal,
      hidden: [home, ...folders.filter((location) => !isRemote(location))],
      network: isOffline ? null : this.networkPolicy(isSetup, ports, how),
      variables: { ...spec.project.variables, ...(isSetup ? {} : planVariables) },
      shown: spec.project.mounts ?? [],
      servers: this.servers,
      limits: spec.project.limits ?? {},
      // What a command leaves in its container must not get setup's network.
      run: isSetup ? `setup ${++this.runs}` : `${this.runs}`,
    };

    await tree.offerGit(isolation.locate({ source: tree.mirror.objects, target: INSIDE.objects }));
    if (purpose !== 'read' || !isolation.confines) tree.soiled = true;
    const place = planMounts(tree, purpose !== 'read');
    if (typeof command !== 'string') return runProgram(command, confinement, place);
    const stream = this.context.live.open(isSetup ? 'setup' : 'command', command, secrets);
    return runShell(
      { command, secrets, seconds: commandSeconds, onOutput: stream.write },
      confinement,
      place,
    ).finally(stream.close);
  }

  async launch(command: string | Program, purpose: Purpose, how: RunOptions = {}): Promise<Ran> {
    // Setup's result is shared between plans, so it must not depend on one plan's arguments or data.
    const databases = purpose === 'setup' ? [] : this.databases;
    const copies = await Promise.all(databases.map((database) => database.lend()));
    const endCopies = () => Promise.all(copies.map((copy) => copy.end()));
    const result = await this.start(command, purpose, copies, how).catch(async (error) => {
      await endCopies();
      throw error;
    });
    const verdicts = await endCopies();
    this.tree.requirePresence();

    const used = databases.filter((_, at) => verdicts[at]);
    const notes = verdicts.filter((verdict) => verdict !== undefined);
    return {
      ...result,
      output: result.output + notes.map((note) => `\n[${note}]`).join(''),
      notes,
      observed: used.map(({ path }) => ({ kind: 'file', path })),
    };
  }
}
