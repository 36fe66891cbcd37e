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
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CoppiceError } from '@coppice/core';

const LOG_LIMIT = 10 * 1024 * 1024;
const START_LIMIT_MS = 120_000;

export interface ChildOptions {
  title: string;
  command: string[];
  log: string;
  env: NodeJS.ProcessEnv;
  cwd?: string;
  uid?: number;
  gid?: number;
  ipc?: boolean;
  /** The signal that asks it to stop, and how long it may take before it is killed. */
  stop: { signal: NodeJS.Signals; graceMs: number };
  /** The signal that it gets if this process dies first. */
  orphanSignal?: NodeJS.Signals;
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** The kernel closes our end of a pipe however we die, so a shell that reads it sees `kill -9`. */
function signalWhenOrphaned(child: ChildProcess, signal: NodeJS.Signals): void {
  const script = 'read -r _ || kill -s "$0" "$1"';
  const watcher = spawn('/bin/sh', ['-c', script, signal.slice(3), String(child.pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.stdin.on('error', () => {});
  child.once('exit', () => watcher.stdin.end('\n'));
}

/** A server process that writes to a log file and does not outlive this one. */
export class Child {
  readonly process: ChildProcess;
  readonly exited: Promise<void>;
  private hasExited = false;
  private readonly logStart: number;

  constructor(private readonly options: ChildOptions) {
    const { command, log, env, cwd, uid, gid, ipc, orphanSignal } = options;
    mkdirSync(dirname(log), { recursive: true, mode: 0o700 });
    if (sizeOf(log) > LOG_LIMIT) renameSync(log, `${log}.old`);
    this.logStart = sizeOf(log);
    const output = openSync(log, 'a', 0o600);
    // In a group of its own, Ctrl-C does not reach it, so the launcher chooses the order of stopping.
    this.process = spawn(command[0] ?? '', command.slice(1), {
      env,
      cwd,
      uid,
      gid,
      detached: true,
      stdio: ['ignore', output, output, ipc ? 'ipc' : 'ignore'],
    });
    closeSync(output);
    this.exited = new Promise((resolve) => {
      const end = (): void => {
        this.hasExited = true;
        resolve();
      };
      this.process.once('exit', end).on('error', (error) => {
        appendFileSync(log, `${error.message}\n`);
        end();
      });
    });
    if (orphanSignal && this.process.pid) signalWhenOrphaned(this.process, orphanSignal);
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
    const written = readFileSync(log).subarray(this.logStart).toString().trim().split('\n');
    const cause = written.filter((line) => line && !/^\s+at /.test(line)).slice(-6);
    const lines = [`${title} did not start. From ${log}:`, ...cause.map((line) => `  ${line}`)];
    throw new CoppiceError('start_failed', lines.join('\n'));
  }

  async stop(): Promise<void> {
    const { signal, graceMs } = this.options.stop;
    this.process.kill(signal);
    const timer = setTimeout(() => this.process.kill('SIGKILL'), graceMs);
    await this.exited;
    clearTimeout(timer);
  }
}
