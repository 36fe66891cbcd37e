// Where Coppice is, and where it is built. It comes in three forms:
//   a checkout, built in place;
//   sources that npm installed, built in the user's cache, since npm's folder may be read-only;
//   a release from `npm run release`, which is built already and has no sources.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
export const IS_RELEASE = !existsSync(join(ROOT, 'pnpm-workspace.yaml'));

function userCache() {
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches/coppice');
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'coppice');
}

function buildRoot() {
  if (IS_RELEASE || !ROOT.split(sep).includes('node_modules')) return ROOT;
  return join(userCache(), 'builds', createHash('sha1').update(ROOT).digest('hex').slice(0, 12));
}

export const BUILD_ROOT = buildRoot();
