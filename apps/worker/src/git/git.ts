import { spawn } from 'node:child_process';
import { CoppiceError, gitProblem } from '@coppice/core/base';
import { ShortPrograms } from '@coppice/machine/short-programs';

export interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  signal?: AbortSignal;
}

export interface GitResult {
  status: number | null;
  output: Buffer;
  complaint: string;
}

export class GitError extends Error {}

/** Variables that would point git at some other repository than the one that we name. */
const REDIRECTING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE)$/;
const INHERITED: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name))),
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
};
const programs = new ShortPrograms(INHERITED);

/** For repositories of our own, where no setting of the user's may change a byte or run a filter. */
export const UNCONFIGURED = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

/** Runs git in one folder. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly env: Record<string, string> = {},
  ) {}

  with(env: Record<string, string>): Git {
    return new Git(this.folder, { ...this.env, ...env });
  }

  at(folder: string): Git {
    return new Git(folder, this.env);
  }

  /** Adds settings through the environment, where no other user of the machine can read them. */
  configured(settings: readonly [key: string, value: string][]): Git {
    const given = Number(this.env.GIT_CONFIG_COUNT ?? INHERITED.GIT_CONFIG_COUNT ?? 0);
    const variables = settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${given + index}`, key],
      [`GIT_CONFIG_VALUE_${given + index}`, value],
    ]);
    const count = String(given + settings.length);
    return this.with({ ...Object.fromEntries(variables), GIT_CONFIG_COUNT: count });
  }

  /** Hands over each line of output as it comes, cut to `longest` bytes. Git is stopped once `take` returns false. */
  eachLine(
    args: string[],
    { signal, longest }: { signal: AbortSignal; longest: number },
    take: (line: string) => boolean,
  ): Promise<Omit<GitResult, 'output'> & { wasStopped: boolean }> {
    let [complaint, wasStopped, line] = ['', false, Buffer.alloc(0)];
    return new Promise((resolve) => {
      const child = spawn('git', ['-C', this.folder, ...args], {
        env: { ...INHERITED, ...this.env },
        signal,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      child.stdout.on('data', (chunk: Buffer) => {
        for (let start = 0; start < chunk.length && !wasStopped; ) {
          const found = chunk.indexOf('\n', start);
          const end = Math.min(found < 0 ? chunk.length : found, start + longest - line.length);
          if (end > start) line = Buffer.concat([line, chunk.subarray(start, end)]);
          if (found < 0) return;
          wasStopped = !take(line.toString());
          [line, start] = [Buffer.alloc(0), found + 1];
        }
        if (wasStopped) child.kill();
      });
      child.stderr.on('data', (chunk: Buffer) => {
        complaint = (complaint + chunk).slice(0, longest);
      });
      child.on('error', ({ message }) => resolve({ status: null, complaint: message, wasStopped }));
      child.on('close', (status) => resolve({ status, complaint: complaint.trim(), wasStopped }));
    });
  }

  async attempt(args: string[], { input, env, signal }: GitOptions = {}): Promise<GitResult> {
    const { status, output, errors } = await programs.run({
      argv: ['git', '-C', this.folder, ...args],
      env: { ...this.env, ...env },
      input,
      signal,
    });
    const complaint = errors.trim() || (status === 0 ? '' : `it exited with status ${status}`);
    return { status, output, complaint };
  }

  async bytes(args: string[], options?: GitOptions): Promise<Buffer> {
    const { status, output, complaint } = await this.attempt(args, options);
    if (status !== 0) throw new GitError(`git ${args[0]}: ${complaint}`);
    return output;
  }

  async run(args: string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().trimEnd();
  }

  /** For commands given `-z`. */
  async list(args: string[], options?: GitOptions): Promise<string[]> {
    return (await this.bytes(args, options)).toString().split('\0').slice(0, -1);
  }

  async succeeds(args: string[], options?: GitOptions): Promise<boolean> {
    return (await this.attempt(args, options)).status === 0;
  }

  /** The output of a query that fails when there is no answer. */
  async ask(args: string[]): Promise<string | undefined> {
    const { status, output } = await this.attempt(args);
    return status === 0 ? output.toString().trimEnd() : undefined;
  }
}

export function nulSeparated(items: readonly string[]): string {
  return items.map((item) => `${item}\0`).join('');
}

let version: string | undefined;

export async function requireRecentGit(): Promise<void> {
  version ??= await new Git('/').ask(['version']);
  const problem = gitProblem(version);
  if (problem)
    throw new CoppiceError(
      'unsupported_git',
      `${problem} Then start Coppice again, and resume the plan.`,
    );
}
