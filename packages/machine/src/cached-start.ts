import { createRequire } from 'node:module';
import type { Script as VmScript } from 'node:vm';
import { PATIENT_COMPILER } from './v8-flags';

// Becomes an app's dist/main.js, which runs the app's bundle with the bytecode that earlier runs
// have left beside it. Parsing is otherwise half of what a command or a worker's start costs.
// Node has such a cache of its own only from version 22.

/** The bundler fills these in. Each part of a bundle has a hash of its content in its name. */
declare const BUNDLE: { file: string; builtins: string[] };

/** Runs differ in what they compile, so now and then one adds its share to the cache. */
const REFRESH_CHANCE = 0.1;

// Not by `import`, which would load all that a module keeps for later.
const require = createRequire(import.meta.url);
const fs: typeof import('node:fs') = require('node:fs');
const v8: typeof import('node:v8') = require('node:v8');
const { Script }: typeof import('node:vm') = require('node:vm');

// Once a flag has changed, Node loads its own modules without their bytecode. `Request` brings `fetch`.
for (const name of BUNDLE.builtins) require(name);
Reflect.get(globalThis, 'Request');
for (const flag of PATIENT_COMPILER) v8.setFlagsFromString(flag);

/** It stands for V8's version, its flags and the processor. */
const tag = v8.cachedDataVersionTag();
const isRefreshing = Math.random() < REFRESH_CHANCE;
const loaded = new Map<string, { exports?: unknown }>();
const toCache: { script: VmScript; file: string; bytesBefore: number }[] = [];

function readIfPossible(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

/** The bundle's `require`. */
function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const filename = `${import.meta.dirname}/${name.slice(2)}`;
  const file = `${filename}.${tag}.bytecode`;
  const cachedData = readIfPossible(file);
  const script = new Script(fs.readFileSync(filename, 'utf8'), { filename, cachedData });
  const bytesBefore = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  if (bytesBefore === 0 || isRefreshing) toCache.push({ script, file, bytesBefore });

  const module: { exports?: unknown } = {};
  loaded.set(name, module);
  script.runInThisContext()(module, load, import.meta.url);
  return module.exports;
}

function writeCaches(): void {
  const draft = `${import.meta.dirname}/draft-${process.pid}.bytecode`;
  try {
    fs.accessSync(import.meta.dirname, fs.constants.W_OK);
    for (const { script, file, bytesBefore } of toCache) {
      const data = script.createCachedData();
      if (data.length <= bytesBefore) continue;
      // V8 does not check the bytes, so a crash must not leave half of them under the real name.
      fs.writeFileSync(draft, data, { flush: true, mode: 0o644 });
      fs.renameSync(draft, file);
    }
  } catch {
    // An installation that cannot be written to only starts more slowly.
    fs.rmSync(draft, { force: true });
  }
}

process.once('exit', writeCaches);
load(`./${BUNDLE.file}`);
