import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../bin/build.mjs';

const AGENTS = join(ROOT, 'bin/agents.mjs');
const run = promisify(execFile);

/** Runs the command and returns its JSON. A plan that failed is a result; a refusal throws. */
export async function agents(args, env = process.env) {
  const options = { env, maxBuffer: Number.POSITIVE_INFINITY };
  const { stdout, stderr, message } = await run(
    process.execPath,
    [AGENTS, ...args, '--json'],
    options,
  ).catch((failed) => failed);
  const value = stdout ? JSON.parse(stdout) : { error: { message: stderr || message } };
  if (value.error && !value.plan_id) throw new Error(value.error.message);
  return value;
}

/** Starts a Coppice of its own in `folder`, with this shell's keys and none of the team's servers. */
export async function startCoppice(folder) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('COPPICE_'));
  const env = { ...Object.fromEntries(inherited), COPPICE_HOME: join(folder, 'home') };
  const server = spawn(process.execPath, [AGENTS, 'up', '--port', '0', '--no-sample'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const stopped = new AbortController();
  ended.then(() => stopped.abort(new Error('Coppice has stopped.')));
  // The next command then fails, which ends the run by its usual way out.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.kill('SIGINT'));
  await new Promise((resolve, reject) => {
    let printed = '';
    server.stdout.on('data', (part) => {
      printed += part;
      if (printed.includes('Ready at')) resolve();
    });
    ended.then(() => reject(new Error(`Coppice did not start.\n${printed}`)));
  });
  const projects = new Set();
  const coppice = {
    folder,
    stopped: stopped.signal,
    agents: (...args) => agents(args, env),
    /** Creates a definition from its text, or from its fields. */
    create(kind, definition) {
      const file = join(folder, 'definition.yaml');
      writeFileSync(file, typeof definition === 'string' ? definition : JSON.stringify(definition));
      return agents([kind, 'create', '-f', file], env);
    },
    /** The name of the project that has this repository. */
    async projectAt(location) {
      const name = `eval/${basename(location)}`;
      const resources = [{ name: 'app', type: 'git-checkout', location }];
      if (!projects.has(name)) await coppice.create('project', { name, resources });
      projects.add(name);
      return name;
    },
    stop() {
      server.kill('SIGINT');
      return ended;
    },
  };
  return coppice;
}
