import { posix } from 'node:path';
import { foldersOf, isWithin, suggest } from '@coppice/core/base';
import { MAX_FILE_BYTES } from '@coppice/core/content';
import type { FileContent } from '../files/edits';
import { versionOf } from '../files/edits';
import { badCall, type Call } from './tool';

const MAX_LINKS = 20;

function requireInside(path: string, given: string): string {
  const parts = posix
    .normalize(path)
    .split('/')
    .filter((part) => part && part !== '.');
  if (posix.isAbsolute(path) || parts[0] === '..') {
    throw badCall(`${given} is outside the repository. Give a path relative to its root.`);
  }
  if (parts.some((part) => part.toLowerCase() === '.git')) {
    throw badCall(`${given} is inside .git. To read history, run git with run_command.`);
  }
  if (parts.length === 0) throw badCall('Give the path of a file. list_files shows them.');
  if (parts.some((part) => Buffer.byteLength(part) > 255 || /[\0\p{Surrogate}]/u.test(part))) {
    throw badCall('That is not a possible file name.');
  }
  return parts.join('/');
}

/** A path or glob without the absolute path of the root, by which an actor may know it. */
export function fromRoot({ workspace }: Call, given: string): string {
  const root = workspace.roots.find((prefix) => isWithin(given, prefix));
  return root ? given.slice(root.length + 1) : given;
}

export function describeEmptyGlob(glob: string): string {
  return `No file matches ${glob}. "*" stays within a folder, and "**/" crosses folders.`;
}

/** The real path in the repository that a model means. Links are followed, but never out of it. */
export async function locate(
  call: Call,
  given: string,
  { followLast = true } = {},
): Promise<string> {
  const { workspace } = call;
  let path = requireInside(fromRoot(call, given), given);

  for (let hops = 0; hops < MAX_LINKS; hops++) {
    call.observed.push({ kind: 'file', path });
    let link: string | undefined;
    for (const part of [...foldersOf(path), ...(followLast ? [path] : [])]) {
      if ((await workspace.stat(part))?.kind === 'link') link ??= part;
    }
    if (!link) return path;
    const target = (await workspace.read(link))?.bytes.toString() ?? '';
    const resolved = posix.isAbsolute(target) ? target : posix.join(posix.dirname(link), target);
    path = requireInside(resolved + path.slice(link.length), given);
  }
  throw badCall(`${given} leads through too many links.`);
}

/** The file at a located path, or null if there is none. */
export async function readIfThere(
  { workspace, observed }: Call,
  path: string,
): Promise<FileContent | null> {
  const stats = await workspace.stat(path);
  if (stats?.kind === 'folder')
    throw badCall(`${path} is a folder. Use list_files with the glob "${path}/**".`);
  if (stats && stats.size > MAX_FILE_BYTES)
    throw badCall(`${path} is too large for the file tools.`);
  const content = await workspace.read(path);
  const isIgnored = (content !== null && (await workspace.isIgnored(path))) || undefined;
  for (const seen of observed) {
    if (seen.kind !== 'file' || seen.path !== path) continue;
    seen.hash = versionOf(content)?.hash ?? null;
    seen.isIgnored = isIgnored;
  }
  return content;
}

export async function readExisting(call: Call, path: string): Promise<FileContent> {
  const content = await readIfThere(call, path);
  if (content) return content;
  const name = posix.basename(path);
  const alike = call.workspace.paths().filter((it) => posix.basename(it) === name);
  throw badCall(
    `${path} does not exist.${suggest(path, alike) || ' Use list_files to see what does.'}`,
  );
}
