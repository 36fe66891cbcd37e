import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

// The repository's own linter settings, run once on a made-up tree with one import to a file.

const ROOT = join(import.meta.dirname, '../..');
const WORKER = 'apps/worker/src';
const CORE = 'packages/core/src';

/** From the top down. */
const LAYERS = {
  [WORKER]:
    'runtime phases steps reuse actors tools run workspace resources isolation git files process'.split(
      ' ',
    ),
  [CORE]: 'api lifecycle reuse plan decisions content definitions base'.split(' '),
};
const MAY_USE_STORE = ['runtime', 'phases', 'reuse', 'resources'];
const LAYER_RULE = 'lint/style/noRestrictedImports';
const CYCLE_RULE = 'lint/suspicious/noImportCycles';

function listSources(): Record<string, string> {
  const sources = {
    [`${WORKER}/actors/model/deep.ts`]: "import '../../phases/leaf';",
    [`${WORKER}/tools/types.ts`]: "export type { Db } from '@coppice/db';",
    [`${WORKER}/git/hen.ts`]: "import './egg';",
    [`${WORKER}/git/egg.ts`]: "import './hen';",
    [`${CORE}/plan/hen.ts`]: "import type { Egg } from './egg';\nexport type Hen = Egg[];",
    [`${CORE}/plan/egg.ts`]: "import type { Hen } from './hen';\nexport type Egg = Hen[];",
  };
  for (const [folder, layers] of Object.entries(LAYERS)) {
    for (const from of layers) {
      sources[`${folder}/${from}/leaf.ts`] = 'export {};';
      for (const to of layers) sources[`${folder}/${from}/to-${to}.ts`] = `import '../${to}/leaf';`;
    }
  }
  for (const from of LAYERS[WORKER])
    sources[`${WORKER}/${from}/store.ts`] = "import '@coppice/db';";
  return sources;
}

let errors: { rule: string; file: string }[];
const rulesBrokenBy = (path: string) =>
  errors.filter(({ file }) => file.endsWith(path)).map(({ rule }) => rule);

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'coppice-'));
  for (const name of ['biome.json', 'biome.layers.json', '.gitignore'])
    copyFileSync(join(ROOT, name), join(root, name));
  for (const [path, source] of Object.entries(listSources())) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `${source}\n`);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(
    process.execPath,
    [biome, 'lint', '--reporter=github', '--max-diagnostics=none'],
    { cwd: root, encoding: 'utf8' },
  );
  errors = [...stdout.matchAll(/^::error title=(.+?),file=(.+?),/gm)].map(([, rule, file]) => ({
    rule,
    file,
  }));
  return () => rmSync(root, { recursive: true });
}, 60_000);

test.each([WORKER, CORE])('every folder of %s is a layer', (folder) => {
  const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders.sort()).toEqual(LAYERS[folder].toSorted());
});

test.each([WORKER, CORE])('in %s, a layer may import those below it and none above', (folder) => {
  const layers = LAYERS[folder];
  for (const [at, from] of layers.entries()) {
    const refused = layers.filter((to) =>
      rulesBrokenBy(`${folder}/${from}/to-${to}.ts`).includes(LAYER_RULE),
    );
    expect(refused, from).toEqual(layers.slice(0, at));
  }
});

test('the rule holds in a subfolder, and for an import of types', () => {
  expect(rulesBrokenBy('actors/model/deep.ts')).toEqual([LAYER_RULE]);
  expect(rulesBrokenBy('tools/types.ts')).toEqual([LAYER_RULE]);
});

test('actors, tools and the workspace may not import the store', () => {
  const allowed = LAYERS[WORKER].filter(
    (from) => !rulesBrokenBy(`${WORKER}/${from}/store.ts`).includes(LAYER_RULE),
  );
  expect(allowed).toEqual(MAY_USE_STORE);
});

test('a cycle within one layer is refused, even one of types', () => {
  expect(rulesBrokenBy('git/hen.ts')).toEqual([CYCLE_RULE]);
  expect(rulesBrokenBy('plan/hen.ts')).toEqual([CYCLE_RULE]);
});
