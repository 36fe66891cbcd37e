// Bundles an app, with the workspace packages that it imports, into dist/: bundle.mjs MAIN OTHER…
// dist/main.js starts the first entry point. The others become ES modules of their own.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { compileFunction } from 'node:vm';
import { build, transform } from 'esbuild';

const [main, ...others] = process.argv.slice(2);

/** Zod's messages in some fifty languages would be parsed at every start, and only English is used. */
const englishOnly = {
  name: 'english-only',
  setup(bundler) {
    bundler.onLoad({ filter: /zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

/** Runs a file named *.precomputed.ts now, and bundles its exports as JSON. */
const precomputed = {
  name: 'precomputed',
  setup(bundler) {
    bundler.onLoad({ filter: /\.precomputed\.ts$/ }, async ({ path }) => {
      const how = { entryPoints: [path], bundle: true, platform: 'node', write: false };
      const [{ text }] = (await build(how)).outputFiles;
      const module = {};
      compileFunction(text, ['module', 'require'])(module, createRequire(path));
      const lines = Object.entries(module.exports).map(
        ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
      );
      return { contents: lines.join('\n') };
    });
  },
};

const common = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Less to parse. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [englishOnly, precomputed],
  // Its modules can be pruned, and its default CommonJS build cannot.
  alias: { bullmq: 'bullmq/dist/esm/index.js' },
  // The first reads WebAssembly from a file beside its code. The others are optional, and not installed.
  external: ['libpg-query', 'pg-native', '@valkey/valkey-glide'],
  logLevel: 'warning',
};

/** Node's modules that nearly every run of either app loads. */
const BUILTINS = [
  'child_process',
  'crypto',
  'fs/promises',
  'http',
  'net',
  'os',
  'stream/web',
  'tty',
];

await rm('dist', { recursive: true, force: true });

await mkdir('dist');

const { outputFiles: parts } = await build({
  ...common,
  entryPoints: [main],
  entryNames: 'app-[hash]',
  splitting: true,
  format: 'esm',
  write: false,
});

// V8 caches no bytecode for an ES module, and esbuild splits no other kind. So each part is
// rewritten as a script whose value is a function, which is what cached-start.ts loads.
for (const { path, text } of parts) {
  const { code } = await transform(text, {
    platform: 'node',
    format: 'cjs',
    minifyWhitespace: true,
    lineLimit: common.lineLimit,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__moduleUrl' },
    banner: "(function (module, require, __moduleUrl) { 'use strict';",
    footer: '})',
  });
  await writeFile(path, code);
}
const file = parts.map(({ path }) => basename(path)).find((name) => name.startsWith('app-'));

await build({
  ...common,
  entryPoints: { main: join(import.meta.dirname, '../packages/machine/src/cached-start.ts') },
  format: 'esm',
  define: { BUNDLE: JSON.stringify({ file, builtins: BUILTINS }) },
});

await build({
  ...common,
  entryPoints: others,
  entryNames: '[name]',
  format: 'esm',
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
});
