import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { call } from './model-server';

// The test's side of scripted-agent.mjs. Its moves are a model's calls, and these.

export const say = (text: string) => call('say', text);
export const end = (response = {}) => call('end', response);
export const never = () => new Promise(() => {});

/** Makes a program into one executable file, as a sandbox needs it. */
export async function bundleProgram(source: string, outfile: string) {
  await build({
    entryPoints: [fileURLToPath(new URL(source, import.meta.url))],
    outfile,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
  chmodSync(outfile, 0o755);
  return outfile;
}

export const buildAgent = (folder: string) =>
  bundleProgram('./scripted-agent.mjs', join(folder, 'agent.mjs'));

/**
 * `strategy`, and each of `steps`, is a list of moves, or a function from a process's prompt to one.
 * A move may be a function too. When the list runs out, the turn ends.
 */
export async function directAgent(program: string, { strategy = [], steps = {} }) {
  /** The latest state of each process that has been started. */
  const processes = [];
  const server = createServer(async (request, response) => {
    const state = await json(request);
    const [prompt] = state.prompts;
    const step = /^# Your step: (.*)/m.exec(prompt)?.[1];
    processes.splice(state.results.length === 0 ? processes.length : -1, 1, {
      ...state,
      prompt,
      step,
    });
    const given = step ? steps[step] : strategy;
    const move = (typeof given === 'function' ? given(prompt) : given)?.[state.results.length];
    response.end(JSON.stringify((typeof move === 'function' ? await move(state) : move) ?? end()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `127.0.0.1:${server.address().port}`;
  return {
    processes,
    actor: (name: string, { variables = {}, ...more } = {}) => ({
      name,
      kind: 'acp',
      command: [program],
      variables: { DIRECTOR: `http://${address}`, ...variables },
      network: [address],
      ...more,
    }),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
