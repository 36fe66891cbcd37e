import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

export const AGENTS = fileURLToPath(new URL('../../bin/agents.mjs', import.meta.url));

/** Nothing else is passed on, so no test can use the keys or servers of whoever runs it. */
const INHERITED = /^(PATH|HOME|USER|LANG|TMPDIR|XDG_CACHE_HOME|npm_config_.*)$/;

export function environment(home, env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  return { ...Object.fromEntries(inherited), COPPICE_HOME: home, ...env };
}

/** Starts the real command. Await it for its `stdout`, `stderr` and `exitCode`. */
export function runAgents(home, args: string[], { env = {}, program = AGENTS, ...options } = {}) {
  // Node takes a tenth of a second to read these, and only `up` may have programs to download.
  const { NODE_EXTRA_CA_CERTS } = args[0] === 'up' ? process.env : {};
  return execa(process.execPath, [program, ...args], {
    env: environment(home, { NODE_EXTRA_CA_CERTS, ...env }),
    extendEnv: false,
    reject: false,
    input: '',
    ...options,
  });
}

/** Resolves with what a running command has printed, once that matches. */
export function printed(running, pattern: RegExp): Promise<string> {
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [running.stdout, running.stderr]) {
      stream.on('data', (part) => {
        output += part;
        if (pattern.test(output)) resolve(output);
      });
    }
    running.then(() => reject(new Error(`It ended without printing ${pattern}:\n${output}`)));
  });
}

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), 'coppice-'));
}

interface Options {
  /** Default: true, as for a user. */
  sample?: boolean;
  env?: Record<string, string>;
  /** A home to start in, which is then not removed. */
  home?: string;
  args?: string[];
  /** The `agents` of another checkout. */
  program?: string;
}

/** Runs a real `agents up` in a fresh home on a free port. */
export async function startProduct({
  sample = true,
  env,
  args = [],
  program,
  ...options
}: Options = {}) {
  const home = options.home ?? temporaryFolder();
  const flags = ['--port', '0', ...(sample ? [] : ['--no-sample']), ...args];
  const launcher = runAgents(home, ['up', ...flags], { env, program });
  const welcome = await printed(launcher, /Ready at \S+[\s\S]*Ctrl-C/);
  const agents = (...words: string[]) => runAgents(home, words, { env });

  return {
    url: /Ready at (\S+)/.exec(welcome)[1],
    home,
    env,
    token: readFileSync(join(home, 'owner-token'), 'utf8').trim(),
    welcome,
    launcher,
    agents,
    /** The command's JSON, whatever its exit status. A refusal throws. */
    async json(...words: string[]) {
      const { stdout, stderr } = await agents(...words, '--json');
      const value = stdout ? JSON.parse(stdout) : undefined;
      const isRefusal = !value || (value.error && !value.plan_id);
      if (isRefusal) throw new Error(`agents ${words.join(' ')}: ${stdout}${stderr}`);
      return value;
    },
    async stop() {
      launcher.kill('SIGINT');
      await launcher;
      if (!options.home) rmSync(home, { recursive: true, force: true });
    },
  };
}

export type Product = Awaited<ReturnType<typeof startProduct>>;
