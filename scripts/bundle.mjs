// Bundles an app's entry points, with the workspace packages that they import, into dist/.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

/** Zod's messages in some fifty languages would be parsed at every start, and only English is used. */
const englishOnly = {
  name: 'english-only',
  setup(bundler) {
    bundler.onLoad({ filter: /zod\/v4\/locales\/index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    }));
  },
};

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: process.argv.slice(2),
  entryNames: '[name]',
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  // Less to parse. Names stay, for stack traces.
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [englishOnly],
  // Its modules can be pruned, and its default CommonJS build cannot.
  alias: { bullmq: 'bullmq/dist/esm/index.js' },
  // The first reads WebAssembly from a file beside its code. The others are optional, and not installed.
  external: ['libpg-query', 'pg-native', '@valkey/valkey-glide'],
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
