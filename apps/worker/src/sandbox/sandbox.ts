import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import {
  argumentVariables,
  type CommandRecord,
  CoppiceError,
  chooseDatabase,
  commandIn,
  DEFAULT_SETUP_INPUTS,
  databasesOf,
  fileResourcesOf,
  findTrespass,
  isRemote,
  isScriptPath,
  listSome,
  type Observation,
  pathsOf,
  resourceAt,
  type Trespass,
  type WriteLimits,
} from '@coppice/core';
import { hasHadAuthors, loadServerOrigin } from '@coppice/db';
import { Database } from '../databases/database';
import type { Job } from '../job';
import { addressOf } from '../resources/postgres/connection';
import { BAD_SQL } from '../resources/postgres/statements';
import { isolationProblem } from './bubblewrap';
import { type CommandResult, runCommand } from './command';
import type { Edit } from './edits';
import type { Guest } from './guest';
import type { NetworkPolicy } from './network-policy';
import { Secrets } from './secrets';
import type { Setup } from './setup';
import { BAD_WRITE, type WorkTree } from './work-tree';

/** Why an edit was refused. `outside` alone can be mended by a new strategy. */
export interface Refusal {
  kind: Trespass['kind'] | 'unusable';
  message: string;
}

export interface Ran extends CommandResult {
  /** The databases that it connected to, each by its script. */
  observed: Observation[];
  /** What became of its writes to them. */
  notes: string[];
}

export interface Attempt {
  result: Ran;
  /** What it changed, if that may be kept. The files are back as they were otherwise. */
  edit?: Edit;
  refusal?: Refusal;
}

/** A work tree in the service of one plan: its setup, secrets, network and limits. */
export class Sandbox {
  readonly secrets: Secrets;
  readonly tree: WorkTree;
  readonly databases: Database[];
  private failedSetup: { key: string; record: CommandRecord } | undefined;

  constructor(private readonly job: Job) {
    const { project } = job.plan.spec;
    this.secrets = new Secrets(project.secrets);
    this.tree = job.machine.pool.take(job.workspace.mirror);
    this.databases = databasesOf(project).map(
      (it) => new Database(it, job, () => this.isIsolated()),
    );
  }

  async release(): Promise<void> {
    await Promise.all(this.databases.map((database) => database.close()));
    await this.job.machine.pool.giveBack(this.tree);
  }

  /** An unisolated command can read the owner's token, so only admins may have had a hand in it. */
  private async isAdminsSample(): Promise<boolean> {
    const { plan, machine } = this.job;
    const sample = join(realpathSync(machine.home), 'sample');
    const isSample = plan.spec.project.resources.every(({ location }) => location === sample);
    return isSample && !(await hasHadAuthors(machine.store.db));
  }

  private async isIsolated(): Promise<boolean> {
    const { settings, plan } = this.job;
    const problem =
      settings['sandbox.isolation'] === 'none' ? 'turned off' : await isolationProblem();
    if (problem === null) return true;
    if (settings['sandbox.isolation'] !== 'none' && !(await this.isAdminsSample())) {
      const message = `Commands cannot be isolated here: ${problem}.\nFix that, or let them run with your own rights ("agents config set sandbox.isolation none"), then resume the plan.`;
      throw new CoppiceError('no_isolation', message);
    }
    if (plan.isolated) await this.job.report({ type: 'ran_unisolated' });
    return false;
  }

  private async networkPolicy(
    isSetup: boolean,
    ports: number[],
    guest?: Guest,
  ): Promise<NetworkPolicy | null> {
    const { plan, machine } = this.job;
    const { network } = plan.spec;
    if (!network && !isSetup && !guest && ports.length === 0) return null;
    const real = this.databases.map(({ resource }) => addressOf(resource).endpoint);
    const own = [...machine.servers, await loadServerOrigin(machine.store.db), ...real].filter(
      (url) => url !== undefined,
    );
    return {
      open: isSetup || network === true,
      listed: [
        ...ports.map((port) => `127.0.0.1:${port}`),
        ...(Array.isArray(network) ? network : []),
      ],
      own,
    };
  }

  private async launch(
    command: string,
    purpose: 'setup' | 'read' | 'write',
    guest?: Guest,
  ): Promise<Ran> {
    const { plan, machine, settings, signal } = this.job;
    // Setup's result is shared between plans, so it must not depend on one plan's arguments or data.
    const isSetup = purpose === 'setup';
    const folders = fileResourcesOf(plan.spec.project).map(({ location }) => location);
    const loans = await Promise.all(
      (isSetup ? [] : this.databases).map((database) => database.lend()),
    );
    const run = async (): Promise<CommandResult> =>
      runCommand({
        command,
        tree: this.tree,
        writable: purpose !== 'read',
        isolated: await this.isIsolated(),
        hidden: [machine.home, ...folders.filter((location) => !isRemote(location))],
        network: await this.networkPolicy(
          isSetup,
          loans.map(({ port }) => port),
          guest,
        ),
        variables: Object.assign(
          isSetup ? {} : argumentVariables(plan.spec.arguments),
          ...loans.map((it) => it.variables),
        ),
        secrets: this.secrets,
        seconds: settings['sandbox.command-seconds'],
        signal,
        guest,
      });
    const endLoans = () => Promise.all(loans.map((loan) => loan.end()));
    const result = await run().catch(async (error) => {
      await endLoans();
      throw error;
    });
    const verdicts = await endLoans();
    this.tree.requirePresence();
    const used = this.databases.filter((_, at) => verdicts[at]);
    const notes = verdicts.filter((verdict) => verdict !== undefined);
    return {
      ...result,
      output: result.output + notes.map((note) => `\n[${note}]`).join(''),
      notes,
      observed: used.map(({ path }) => ({ kind: 'file', path })),
    };
  }

  /** Fails now, before any model is paid, if the plan's commands could not run. */
  async requireReadiness(): Promise<void> {
    await this.isIsolated();
    for (const database of this.databases) await database.prepare();
  }

  databaseNamed(name: string | undefined): Database {
    const chosen = chooseDatabase(this.job.plan.spec.project, name);
    return this.databases.find(({ resource }) => resource.name === chosen.name) as Database;
  }

  /** Runs SQL on the plan's copy of a database. As with a command, no secret goes in or out. */
  async runSql(
    database: Database,
    sql: string,
    how: { readOnly: boolean },
  ): Promise<{ output: string; edit?: Edit }> {
    const secret = this.secrets.foundIn(sql);
    if (secret)
      throw new CoppiceError(
        BAD_SQL,
        `The SQL holds the value of the secret ${secret}, which no change may show.`,
      );
    try {
      const { output, edit } = await database.run(sql, how);
      return { output: this.secrets.redact(output), edit };
    } catch (error) {
      throw error instanceof CoppiceError
        ? new CoppiceError(error.code, this.secrets.redact(error.message))
        : error;
    }
  }

  /**
   * Makes sure that the project's setup has run on this content, and returns its record if it failed.
   * A failure is not tried again with the same inputs, unless one must `insist`.
   */
  async setUp({ insist = false } = {}): Promise<CommandRecord | undefined> {
    const { job, tree } = this;
    const { project } = job.plan.spec;
    const own = project.resources.flatMap((it) =>
      it.setup ? commandIn(project, it, it.setup) : [],
    );
    const commands = project.setup ? [project.setup, ...own] : own;
    const command =
      commands.length > 1 ? commands.map((it) => `(\n${it}\n)`).join(' && ') : commands[0];
    if (!command) {
      if (tree.setupKey) await tree.restore(job.loadContents, true);
      return undefined;
    }
    // Without isolation the tree has no fixed path, and tools write theirs into what they install.
    const place = (await this.isIsolated()) ? null : tree.folder;
    const setup: Setup = {
      inputs: project.setup_inputs ?? DEFAULT_SETUP_INPUTS,
      recipe: [command, place, process.version, this.secrets.variables],
      owner: job.plan.rootId,
      run: async () => {
        const { output, failure, ms } = await this.launch(command, 'setup');
        return { command, output, failure, ms };
      },
    };
    const key = job.machine.setups.keyOf(tree, setup);
    if (!insist && this.failedSetup?.key === key) return this.failedSetup.record;

    const record = await job.machine.setups.provide(tree, setup, job.loadContents);
    if (record) await job.append({ run: null, step: null, entry: { kind: 'setup', ...record } });
    if (!record?.failure) return undefined;
    this.failedSetup = { key, record };
    return record;
  }

  /** Runs a command on a read-only mount. */
  async inspect(command: string, guest?: Guest): Promise<Ran> {
    const result = await this.launch(command, 'read', guest);
    if (!(await this.isIsolated())) await this.discard();
    return result;
  }

  /** Runs a command that may write, and throws away what it did to the content. */
  async rehearse(command: string): Promise<CommandResult> {
    const result = await this.launch(command, 'write');
    await this.discard();
    return result;
  }

  /** Runs a command that may write, and judges what it wrote. */
  async attempt(command: string, limits: WriteLimits, guest?: Guest): Promise<Attempt> {
    const result = await this.launch(command, 'write', guest);
    const scanned = result.stopped ? undefined : await this.scan();
    const refusal = scanned && ('kind' in scanned ? scanned : this.judge(scanned, limits));
    if (scanned && 'changes' in scanned && !refusal) return { result, edit: scanned };
    await this.discard();
    return { result, refusal };
  }

  private async scan(): Promise<Edit | Refusal> {
    try {
      return await this.tree.scan(this.job.loadContents);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== BAD_WRITE && code !== 'EACCES') throw error;
      return { kind: 'unusable', message: this.secrets.redact(message) };
    }
  }

  discard(): Promise<void> {
    return this.tree.restore(this.job.loadContents);
  }

  /** The one test that every write passes, whether a file tool or a command made it. */
  judge({ changes, contents }: Edit, limits: WriteLimits): Refusal | undefined {
    const { project } = this.job.plan.spec;
    for (const { path, old, new: next } of changes) {
      if (!resourceAt(project, path) || isScriptPath(project, path)) {
        const folders = fileResourcesOf(project).map(({ name }) => name);
        const where =
          folders.length > 1 ? ` Files belong in one of the folders ${folders.join(', ')}.` : '';
        return {
          kind: 'unusable',
          message: `${this.secrets.redact(path)} is no file of any resource.${where}`,
        };
      }
      const texts = [
        path,
        ...[old, next].map((version) => contents.get(version?.hash ?? '') ?? ''),
      ];
      const secret = texts.map((text) => this.secrets.foundIn(text)).find(Boolean);
      if (secret) {
        const message = `${this.secrets.redact(path)} holds the value of the secret ${secret}, which no change may show.`;
        return { kind: 'unusable', message };
      }
    }
    const trespass = findTrespass(limits, pathsOf(changes));
    return trespass && { kind: trespass.kind, message: describeTrespass(trespass, limits) };
  }
}

export function describeTrespass({ kind, paths }: Trespass, limits: WriteLimits): string {
  const subject = `${listSome(paths)} ${paths.length === 1 ? 'is' : 'are'}`;
  if (kind === 'protected') return `${subject} protected and cannot be changed.`;
  const scopes = limits.writes.map((globs) => globs.join(', ') || 'nothing').join('; and within ');
  return `${subject} outside what this step may write (${scopes}).`;
}
