import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';

// To start a program Node copies its own page tables, and then faults on each page that it writes.
// In a worker that costs more than a small git command does. So small shells wait to start them.

export interface Call {
  argv: [program: string, ...args: string[]];
  /** On top of the variables that every call has. */
  env: Record<string, string>;
  input?: string | Buffer;
  signal?: AbortSignal;
}

export interface Finished {
  status: number | null;
  output: Buffer;
  errors: string;
}

const MAX_IDLE_SHELLS = 4;
const MAX_INPUT_BYTES = 16 * 1024;
const MAX_OUTPUT_BYTES = 2 ** 30;
const STATUS_DIGITS = 3;

const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** A format with which `printf` writes exactly these bytes. */
function asFormat(input: string | Buffer): string {
  const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return Buffer.from(input)
    .toString('latin1')
    .replace(/[^\w ./]/g, octal);
}

function fitsShell({ argv, env, input = '', signal }: Call): boolean {
  return (
    !signal &&
    Buffer.byteLength(input) <= MAX_INPUT_BYTES &&
    Object.keys(env).every((name) => /^[A-Z_][A-Z\d_]*$/.test(name)) &&
    ![...argv, ...Object.values(env)].some((word) => word.includes('\0'))
  );
}

/** A shell that runs one program at a time. A mark that no program can know ends each of its streams. */
class Shell {
  isAlive = true;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly mark = randomUUID();
  private output: Buffer[] = [];
  private errors: Buffer[] = [];
  private bytes = 0;
  private tail = '';
  private settle: ((finished: Finished) => void) | undefined;

  constructor(env: NodeJS.ProcessEnv) {
    this.child = spawn('/bin/sh', { env, cwd: '/' });
    this.child.on('error', ({ message }) => this.fail(message));
    // With no file descriptors left, it has no streams either.
    this.isAlive = this.child.pid !== undefined;
    if (!this.isAlive) return;
    const { stdin, stdout, stderr } = this.child;
    const tailLength = this.mark.length + STATUS_DIGITS;
    stdout.on('data', (chunk: Buffer) => {
      this.output.push(chunk);
      this.bytes += chunk.length;
      this.tail = (this.tail + chunk.subarray(-tailLength).toString('latin1')).slice(-tailLength);
      if (this.bytes > MAX_OUTPUT_BYTES) this.fail('It printed too much.');
      else this.look();
    });
    stderr.on('data', (chunk: Buffer) => {
      if (this.settle) this.errors.push(chunk);
      this.look();
    });

    this.child.on('exit', () => this.fail('The shell that started it has ended.'));
    stdin.on('error', ({ message }) => this.fail(message));
    for (const stream of [stdin, stdout, stderr]) (stream as Socket).unref();
  }

  private look(): void {
    if (!this.tail.startsWith(this.mark) || this.tail.length < this.mark.length + STATUS_DIGITS)
      return;
    const [errors = '', after] = Buffer.concat(this.errors).toString().split(this.mark);
    if (after === undefined) return;
    const output = Buffer.concat(this.output, this.bytes - this.tail.length);
    this.finish({ status: Number(this.tail.slice(-STATUS_DIGITS)), output, errors });
  }

  private finish(finished: Finished): void {
    const { settle } = this;
    [this.output, this.errors, this.bytes, this.tail, this.settle] = [[], [], 0, '', undefined];
    this.child.unref();
    settle?.(finished);
  }

  private fail(why: string): void {
    this.close();
    this.finish({ status: null, output: Buffer.alloc(0), errors: why });
  }

  /** The shell ends with its input, so it also ends when this process dies. */
  close(): void {
    this.isAlive = false;
    for (const stream of this.child.stdio ?? []) stream?.destroy();
  }

  run({ argv, env, input }: Call): Promise<Finished> {
    const variables = Object.entries(env).map(([name, value]) => `${name}=${quote(value)}`);
    const words = [...variables, ...argv.map(quote)].join(' ');
    const command = input?.length
      ? `printf '${asFormat(input)}' 2>/dev/null | ${words}`
      : `${words} </dev/null`;
    const ending = `printf '${this.mark}%0${STATUS_DIGITS}d' $?; printf ${this.mark} >&2`;
    this.child.ref();
    return new Promise((resolve) => {
      this.settle = resolve;
      // In braces, so that no part runs of a line that this process died while writing.
      this.child.stdin.write(`{ ${command}; ${ending}; }\n`);
    });
  }
}

/** Runs programs that end by themselves, and collects what they print. */
export class ShortPrograms {
  private idle: Shell[] = [];

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  async run(call: Call): Promise<Finished> {
    if (!fitsShell(call)) return this.runDirectly(call);
    this.idle = this.idle.filter(({ isAlive }) => isAlive);
    const shell = this.idle.pop() ?? new Shell(this.env);
    if (!shell.isAlive) return this.runDirectly(call);
    const finished = await shell.run(call);
    if (this.idle.length < MAX_IDLE_SHELLS) this.idle.push(shell);
    else shell.close();
    return finished;
  }

  private runDirectly({ argv: [program, ...args], env, input, signal }: Call): Promise<Finished> {
    const options = {
      env: { ...this.env, ...env },
      encoding: 'buffer',
      maxBuffer: MAX_OUTPUT_BYTES,
      signal,
    } as const;
    return new Promise((resolve) => {
      const child = execFile(program, args, options, (error, output, errors) =>
        resolve({
          status: child.exitCode,
          output,
          errors: errors.toString().trim() || (error?.message ?? ''),
        }),
      );
      // It may exit without reading its input, and its status then says why.
      child.stdin?.on('error', () => {}).end(input);
    });
  }
}
