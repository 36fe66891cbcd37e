import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { CoppiceError } from '@coppice/core/base';

import type { Network } from '@coppice/core/definitions';
import { execa } from 'execa';
import { withScratchFolder } from '../files/folder';
import type { Confinement, MountPlan, SandboxedProcess } from './isolation';
import { INSIDE } from './isolation';
import type { NetworkPolicy } from './network/network-policy';
import type { CommandResult } from './output';
import { describeRefusals, Output } from './output';

import { planProgram, planShownPaths, prepareMounts } from './program-mounts';
import type { Secrets } from './secrets';

/** A long-lived program that the worker speaks with: a coding agent, or an MCP server. */
export interface Program {
  command: readonly string[];
  /** Paths of the machine that it may read. */
  mounts: readonly string[];
  /** What it may reach, besides what the plan's commands may. */
  network: Network;
  /** Ports on the machine's loopback that appear on its own. */
  ports: readonly number[];
  /** It gets these, and none of the project's secrets: nobody can keep them from its model. */
  variables: Record<string, string>;
  secrets: Secrets;
  /** The program is killed when this settles. It resolves with what went wrong, if anything. */
  talk(channel: Channel): Promise<string | null>;
}

export interface Channel {
  stdin: Writable;
  stdout: Readable;
  /** Its working folder, as it sees it. */
  cwd: string;
  /** The command that starts Node there. */
  node: string;
  /** Resolves with how it ended, such as "exited with status 1". */
  ended: Promise<string>;
  /** Adds to the output that is kept for people, which starts as its error stream. */
  log(text: Buffer): void;
}

/** A copy of what setup left in the home folder, so that nothing a program stores there outlives it. */
async function makeHome(home: string, from: string | undefined): Promise<void> {
  if (from) await execa('cp', ['-RPp', from, home]);
  else await mkdir(home);
}

function widenNetwork(policy: NetworkPolicy | null, { network, ports }: Program): NetworkPolicy {
  const { open = false, listed = [], own = [] } = policy ?? {};
  return {
    open: open || network === true,
    listed: [
      ...listed,
      ...(Array.isArray(network) ? network : []),
      ...ports.map((port) => `127.0.0.1:${port}`),
    ],
    own,
  };
}

async function attend(
  child: SandboxedProcess,
  program: Program,
  where: Pick<Channel, 'cwd' | 'node'>,
  signal: AbortSignal,
): Promise<CommandResult> {
  const started = performance.now();
  const { stdin, stdout, stderr } = child;
  const output = new Output();
  const log = (text: Buffer): void => output.add(text);
  stderr.on('data', log);
  const ended = child.ended.then(({ how }) => how);

  let failure: string | null;
  try {
    signal.throwIfAborted();
    failure = await program.talk({ stdin, stdout, ...where, ended, log });
  } finally {
    child.kill();
    stdout.resume();
    await ended;
  }
  signal.throwIfAborted();
  // A limit may be found passed only as it ends, when it has said that all went well.
  const { how, hitLimit } = await child.ended;
  if (hitLimit && failure === null)
    throw new CoppiceError('agent_limit', `${program.command[0]} ${how}.`);
  return {
    command: program.command.join(' '),
    output: output.text(program.secrets) + describeRefusals(child.refusals, program.secrets),
    failure,
    ms: Math.round(performance.now() - started),
    stopped: failure !== null,
  };
}

/** Runs a program in a work tree, or with no `place`, in an empty folder. Nothing of it outlives this. */
export async function runProgram(
  program: Program,
  { isolation, shown, servers, ...confinement }: Confinement,
  place?: MountPlan,
): Promise<CommandResult> {
  const { hidden, limits, signal } = confinement;
  const network = widenNetwork(confinement.network, program);
  const [name = '', ...args] = program.command;
  const planned = (await isolation.brings(name))
    ? { program: name, mounts: [] }
    : planProgram(name, hidden, servers, isolation);
  const wanted = [
    ...planned.mounts,
    ...planShownPaths([...program.mounts, ...shown], hidden, servers),
  ];

  return withScratchFolder(async (scratch) => {
    const home = { source: join(scratch, 'home'), target: INSIDE.home, writable: true };
    await makeHome(home.source, place?.home.source);
    const mounts = await prepareMounts(home.source, wanted);
    const cwd = place?.cwd ?? home;
    const child = await isolation.spawn({
      argv: [planned.program, ...args],
      variables: { ...confinement.variables, ...program.variables },
      mounts: [...(place?.mounts ?? []), ...mounts],
      cwd,
      home,
      hidden,
      network,
      limits,
      scratch,
      signal,
    });
    return attend(child, program, { cwd: isolation.locate(cwd), node: isolation.node }, signal);
  });
}

/** Runs a program that belongs to no work tree, in an empty sandbox. */
export type RunApart = (program: Program) => Promise<CommandResult>;
