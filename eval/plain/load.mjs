import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from '../../bin/build.mjs';

const WORKER = join(ROOT, 'apps/worker');

/** The conversation runs on the worker's own sources, which are TypeScript, so it is bundled first. */
export async function loadConversation(folder) {
  const outfile = join(folder, 'conversation.mjs');
  const worker = JSON.stringify(pathToFileURL(join(WORKER, 'dist/main.js')));
  await build({
    entryPoints: [join(ROOT, 'eval/plain/conversation.mjs')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    nodePaths: [join(WORKER, 'node_modules')],
    external: ['libpg-query', 'pg-native'],
    // The sandbox looks for its network bridge beside the built worker.
    define: { 'import.meta.url': worker },
    banner: {
      js: `import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(${worker});`,
    },
    logLevel: 'error',
  });
  return import(pathToFileURL(outfile));
}
