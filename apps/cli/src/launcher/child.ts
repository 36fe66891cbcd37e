import { type ChildProcess, spawn } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
} from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CoppiceError } from '@coppice/core';
import { logsToStdout, relay } from './logs';

const LOG_LIMIT = 10 * 1024 * 1024;
const LINES_KEPT = 100;
const START_LIMIT_MS = 120_000;

/** The signal that asks a process to stop, and how long it may take before it is killed. */
interface StopPolicy {
  signal: NodeJS.Signals;
  graceSeconds: number;
}

export interface ChildOptions {
  title: string;
  command: string[];
  log: string;
  env: NodeJS.ProcessEnv;
  cwd?: string;
  uid?: number;
  gid?: number;
  ipc?: boolean;
  stop: StopPolicy;
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

function openLog(file: string): number {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  if (sizeOf(file) > LOG_LIMIT) renameSync(file, `${file}.old`);
  return openSync(file, 'a', 0o600);
}

/** The kernel closes our end of a pipe however we die, so a shell that reads it sees `kill -9`. */
const WATCHER = `
  read -r _ && exit
  kill -s "$1" "$2"
  left=$3
  while [ "$left" -gt 0 ]; do sleep 1; kill -0 "$2" || exit; left=$((left - 1)); done
  kill -s KILL "$2"`;

function stopWhenOrphaned(child: ChildProcess, { signal, graceSeconds }: StopPolicy): void {
  const args = [signal.slice(3), String(child.pid), String(graceSeconds)];
  const watcher = spawn('/bin/sh', ['-c', WATCHER, 'coppice-watcher', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.stdin.on('error', () => {});
  child.once('exit', () => watcher.stdin.end('\n'));
}

/** A server process that writes to a log file, or through this one, and does not outlive this one. */
export class Child {
  readonly process: ChildProcess;
  readonly exited: Promise<void>;
  private hasExited = false;
  private readonly logStart: number;
  /** The last lines that it wrote, if they go to no file. */
  private readonly relayed = logsToStdout() ? ([] as string[]) : undefined;

  constructor(private readonly options: ChildOptions) {
    const { command, log, env, cwd, uid, gid, ipc, stop } = options;
    const output = this.relayed ? 'pipe' : openLog(log);
    this.logStart = sizeOf(log);
    // In a group of its own, Ctrl-C does not reach it, so the launcher chooses the order of stopping.
    this.process = spawn(command[0] ?? '', command.slice(1), {
      env,
      cwd,
      uid,
      gid,
      detached: true,
      stdio: ['ignore', output, output, ipc ? 'ipc' : 'ignore'],
    });
    if (output !== 'pipe') closeSync(output);
    for (const stream of [this.process.stdout, this.process.stderr]) {
      if (stream) relay(stream, basename(log, '.log'), (line) => this.note(line));
    }
    this.exited = new Promise((resolve) => {
      const end = (): void => {
        this.hasExited = true;
        resolve();
      };
      this.process.once('exit', end).on('error', (error) => {
        this.note(error.message);
        end();
      });
    });
    if (this.process.pid) stopWhenOrphaned(this.process, stop);
  }

  private note(line: string): void {
    if (!this.relayed) appendFileSync(this.options.log, `${line}\n`);
    else if (this.relayed.push(line) > LINES_KEPT) this.relayed.shift();
  }

  /** Resolves once it is ready. Otherwise stops it, and throws with the end of its log. */
  async until(isReady: () => boolean | Promise<boolean>, signal?: AbortSignal): Promise<this> {
    const deadline = Date.now() + START_LIMIT_MS;
    while (!this.hasExited && !signal?.aborted && Date.now() < deadline) {
      if (await isReady()) return this;
      await pause(25);
    }
    await this.stop();
    signal?.throwIfAborted();
    const { title, log } = this.options;
    const written =
      this.relayed ?? readFileSync(log).subarray(this.logStart).toString().trim().split('\n');
    const cause = written.filter((line) => line && !/^\s+at /.test(line)).slice(-6);
    const lines = [
      `${title} did not start. From ${this.relayed ? 'its output' : log}:`,
      ...cause.map((line) => `  ${line}`),
    ];
    throw new CoppiceError('start_failed', lines.join('\n'));
  }

  async stop(): Promise<void> {
    const { signal, graceSeconds } = this.options.stop;
    // Some servers take a second signal as an order to skip their clean-up.
    if (!this.process.killed) this.process.kill(signal);
    const timer = setTimeout(() => this.process.kill('SIGKILL'), graceSeconds * 1000);
    await this.exited;
    clearTimeout(timer);
  }
}
