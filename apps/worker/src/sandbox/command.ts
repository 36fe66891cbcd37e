import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { CommandRecord } from '@coppice/core';
import { INSIDE, interiorOf } from './bubblewrap';
import { withScratchFolder } from './folder';
import { type Guest, runGuest } from './guest';
import { type Launch, launch } from './launch';
import type { NetworkPolicy } from './network-policy';
import { Output } from './output';
import { endOfGroup, killGroup } from './process-group';
import type { Secrets } from './secrets';
import type { WorkTree } from './work-tree';

export interface CommandRequest {
  command: string;
  tree: WorkTree;
  writable: boolean;
  isolated: boolean;
  hidden: string[];
  network: NetworkPolicy | null;
  variables: Record<string, string>;
  secrets: Secrets;
  seconds: number;
  signal: AbortSignal;
  /** A program to run and speak with, in place of the shell. `command` then only names it. */
  guest?: Guest;
}

export interface CommandResult extends CommandRecord {
  /** It was stopped at a limit, so what it wrote may be half done. */
  stopped: boolean;
}

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
const SHELL = existsSync('/bin/bash') ? '/bin/bash' : '/bin/sh';

/** Merges the command's errors into its output, which leaves the error stream to the sandbox itself. */
const MERGED = 'exec "$0" -c "$1" 2>&1';
/** Without a process namespace, a watcher ends the group once the worker's end of the pipe closes. */
const WATCHED = `exec 3<&0 </dev/null; (read _ <&3; kill -9 0) >/dev/null 2>&1 & ${MERGED} 3<&-`;

async function supervise({ argv, env }: Launch, request: CommandRequest): Promise<CommandResult> {
  const { command, tree, seconds, signal, secrets } = request;
  signal.throwIfAborted();
  const started = performance.now();
  const [program = '', ...args] = argv;
  const stdin = request.isolated ? 'ignore' : 'pipe';
  const child = spawn(program, args, {
    cwd: tree.files.root,
    env,
    detached: true,
    stdio: [stdin, 'pipe', 'pipe'],
  });
  const [output, complaints] = [new Output(), new Output()];
  let limit: string | undefined;
  const stop = (why: string): void => {
    limit ??= why;
    killGroup(child);
  };
  const timer = setTimeout(
    stop,
    seconds * 1000,
    `was stopped after ${seconds} s (sandbox.command-seconds)`,
  );
  child.stderr?.on('data', (chunk: Buffer) => complaints.add(chunk));
  child.stdout?.on('data', (chunk: Buffer) => {
    output.add(chunk);
    if (output.total > MAX_OUTPUT_BYTES)
      stop(`was stopped after printing ${MAX_OUTPUT_BYTES / 2 ** 20} MB`);
  });

  try {
    const { status, how } = await endOfGroup(child, signal);
    signal.throwIfAborted();
    if (status !== 0 && output.total === 0 && complaints.total > 0) {
      throw new Error(`The sandbox could not start: ${complaints.text(secrets).trim()}`);
    }
    const failure = limit ?? (status === 0 ? null : how);
    const ms = Math.round(performance.now() - started);
    return { command, output: output.text(secrets), failure, ms, stopped: limit !== undefined };
  } finally {
    clearTimeout(timer);
  }
}

/** Runs a shell command in a work tree. Nothing that it starts outlives it. */
export async function runCommand(request: CommandRequest): Promise<CommandResult> {
  const { tree, isolated, command, guest, secrets } = request;
  await tree.offerGit(isolated ? INSIDE.objects : tree.mirror.objects);
  if (request.writable || !isolated) tree.soiled = true;
  const interior = interiorOf(tree, request.writable);
  if (guest) {
    const place = { interior, folder: tree.files.root, home: tree.home };
    return runGuest(guest, request, place);
  }
  const program = ['/bin/sh', '-c', isolated ? MERGED : WATCHED, SHELL, command];
  const variables = { ...request.variables, ...secrets.variables };
  return withScratchFolder((scratch) =>
    launch({ ...request, program, variables, interior, scratch, home: tree.home }, (prepared) =>
      supervise(prepared, request),
    ),
  );
}
