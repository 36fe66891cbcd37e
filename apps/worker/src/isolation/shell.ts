import { finished } from 'node:stream/promises';
import { withScratchFolder } from '../files/folder';
import type { Confinement, MountPlan, SandboxedProcess } from './isolation';
import type { CommandResult } from './output';
import { describeRefusals, Output } from './output';
import { planShownPaths, prepareMounts } from './program-mounts';
import type { Secrets } from './secrets';

export interface ShellRequest {
  command: string;
  secrets: Secrets;
  seconds: number;
  onOutput?: (chunk: Buffer) => void;
}

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
/** Linux takes no single argument of 128 KB or more. */
const MAX_COMMAND_BYTES = 120_000;
/** Merges the command's errors into its output, which leaves the error stream to the sandbox itself. */
const MERGED =
  'shell=/bin/bash; [ -x $shell ] || shell=/bin/sh; exec $shell -c "$0" 2>&1 </dev/null';

async function supervise(
  child: SandboxedProcess,
  { command, seconds, secrets, onOutput }: ShellRequest,
  signal: AbortSignal,
): Promise<CommandResult> {
  const started = performance.now();
  const [output, complaints] = [new Output(), new Output()];
  let limit: string | undefined;
  const stop = (why: string): void => {
    limit ??= why;
    child.kill();
  };
  const timer = setTimeout(
    stop,
    seconds * 1000,
    `was stopped after ${seconds} s (sandbox.command-seconds)`,
  );
  child.stderr.on('data', (chunk: Buffer) => complaints.add(chunk));
  child.stdout.on('data', (chunk: Buffer) => {
    output.add(chunk);
    onOutput?.(chunk);
    if (output.total > MAX_OUTPUT_BYTES)
      stop(`was stopped after printing ${MAX_OUTPUT_BYTES / 2 ** 20} MB`);
  });

  const { status, how, hitLimit } = await child.ended.finally(() => clearTimeout(timer));
  await Promise.allSettled([finished(child.stdout), finished(child.stderr)]);
  if (hitLimit) limit ??= how;
  signal.throwIfAborted();
  if (!limit && status !== 0 && output.total === 0 && complaints.total > 0) {
    throw new Error(`The sandbox could not start: ${complaints.text(secrets).trim()}`);
  }
  return {
    command,
    output: output.text(secrets) + describeRefusals(child.refusals, secrets),
    failure: limit ?? (status === 0 ? null : how),
    ms: Math.round(performance.now() - started),
    stopped: limit !== undefined,
  };
}

function whyUnrunnable(command: string): string | undefined {
  if (command.includes('\0')) return 'was not run, since it holds a NUL character';
  const bytes = Buffer.byteLength(command);
  if (bytes <= MAX_COMMAND_BYTES) return undefined;
  return `was not run, since it has ${bytes} bytes and the limit is ${MAX_COMMAND_BYTES}. Put long text in a file`;
}

/** Runs a shell command to its end, or to a limit. */
export async function runShell(
  request: ShellRequest,
  { isolation, shown, ...confinement }: Confinement,
  place: MountPlan,
): Promise<CommandResult> {
  const failure = whyUnrunnable(request.command);
  if (failure) return { command: request.command, output: '', failure, ms: 0, stopped: false };
  const argv = ['/bin/sh', '-c', MERGED, request.command];
  const variables = { ...confinement.variables, ...request.secrets.variables };
  const wanted = planShownPaths(shown, confinement.hidden, confinement.servers);
  const mounts = [...place.mounts, ...(await prepareMounts(place.home.source, wanted))];
  return withScratchFolder(async (scratch) => {
    const child = await isolation.spawn({
      ...confinement,
      ...place,
      mounts,
      argv,
      variables,
      scratch,
    });
    return supervise(child, request, confinement.signal);
  });
}
