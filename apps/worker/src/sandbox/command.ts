import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CommandRecord } from '@coppice/core';
import { confine, INSIDE } from './bubblewrap';
import { withScratchFolder } from './folder';
import { machineView } from './mounts';
import { loopbackForwards, type NetworkPolicy } from './network-policy';
import { Output } from './output';
import { startProxy } from './proxy';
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
}

export interface CommandResult extends CommandRecord {
  /** It was stopped at a limit, so what it wrote may be half done. */
  stopped: boolean;
}

interface Launch {
  argv: string[];
  env: Record<string, string>;
}

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
const SHELL = existsSync('/bin/bash') ? '/bin/bash' : '/bin/sh';

/** Merges the command's errors into its output, which leaves the error stream to the sandbox itself. */
const MERGED = 'exec "$0" -c "$1" 2>&1';
/** Without a process namespace, a watcher ends the group once the worker's end of the pipe closes. */
const WATCHED = `exec 3<&0 </dev/null; (read _ <&3; kill -9 0) >/dev/null 2>&1 & ${MERGED} 3<&-`;

function environment(
  request: CommandRequest,
  home: string,
  scratch: string,
): Record<string, string> {
  return {
    HOME: home,
    USER: 'agent',
    LANG: 'C.UTF-8',
    TERM: 'dumb',
    CI: 'true',
    TMPDIR: scratch,
    // Download caches would only swell the stored result of setup.
    npm_config_cache: join(scratch, 'npm'),
    npm_config_update_notifier: 'false',
    PIP_CACHE_DIR: join(scratch, 'pip'),
    PYTHONDONTWRITEBYTECODE: '1',
    ...request.variables,
    ...request.secrets.variables,
  };
}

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
  const stop = (why?: string): void => {
    limit ??= why;
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
  };
  const onAbort = (): void => stop();
  const timer = setTimeout(
    stop,
    seconds * 1000,
    `was stopped after ${seconds} s (sandbox.command-seconds)`,
  );
  signal.addEventListener('abort', onAbort);
  child.stderr?.on('data', (chunk: Buffer) => complaints.add(chunk));
  child.stdout?.on('data', (chunk: Buffer) => {
    output.add(chunk);
    if (output.total > MAX_OUTPUT_BYTES)
      stop(`was stopped after printing ${MAX_OUTPUT_BYTES / 2 ** 20} MB`);
  });
  child.once('exit', () => {
    stop();
    // Without isolation, a process that left the group may hold the pipes open for ever.
    setTimeout(() => child.stdio.forEach((stream) => void stream?.destroy()), 2000).unref();
  });

  try {
    const [status, killedBy] = await once(child, 'close');
    signal.throwIfAborted();
    if (status !== 0 && output.total === 0 && complaints.total > 0) {
      throw new Error(`The sandbox could not start: ${complaints.text(secrets).trim()}`);
    }
    const ending = killedBy ? `was killed by ${killedBy}` : `exited with status ${status}`;
    const failure = limit ?? (status === 0 ? null : ending);
    const ms = Math.round(performance.now() - started);
    return { command, output: output.text(secrets), failure, ms, stopped: limit !== undefined };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', onAbort);
  }
}

async function runIsolated(request: CommandRequest, scratch: string): Promise<CommandResult> {
  const { network, command } = request;
  const proxySocket = network ? join(scratch, 'proxy') : undefined;
  const { args, variables } = await confine({ ...request, proxySocket });
  const forwards = JSON.stringify(network ? loopbackForwards(network) : []);
  const bridge = network ? [process.execPath, INSIDE.bridge, INSIDE.proxy, forwards] : [];
  // Secrets travel in the environment, since any user of the machine can read arguments.
  const env = { ...variables, ...environment(request, INSIDE.home, '/tmp') };
  const argv = ['bwrap', ...args, ...bridge, '/bin/sh', '-c', MERGED, SHELL, command];

  const proxy = network && proxySocket ? await startProxy(proxySocket, network) : undefined;
  try {
    const result = await supervise({ argv, env }, request);
    const notes = [...(proxy?.refusals ?? [])].map((reason) => `\n[Network refused: ${reason}]`);
    return {
      ...result,
      output: result.output + request.secrets.redact(notes.slice(0, 10).join('')),
    };
  } finally {
    proxy?.close();
  }
}

/** Runs a shell command in a work tree. Nothing that it starts outlives it. */
export async function runCommand(request: CommandRequest): Promise<CommandResult> {
  const { tree, isolated, command } = request;
  await tree.offerGit(isolated ? INSIDE.objects : tree.mirror.objects);
  if (request.writable || !isolated) tree.soiled = true;
  return withScratchFolder((scratch) => {
    if (isolated) return runIsolated(request, scratch);
    const env = { ...machineView([]).variables, ...environment(request, tree.home, scratch) };
    return supervise({ argv: ['/bin/sh', '-c', WATCHED, SHELL, command], env }, request);
  });
}
