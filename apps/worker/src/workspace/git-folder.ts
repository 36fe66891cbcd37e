import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Mirror } from '../git/mirror';

const CONFIG = `[core]
  repositoryformatversion = 0
  filemode = true
  untrackedCache = true
  excludesFile = /dev/null
  attributesFile = /dev/null
[status]
  showUntrackedFiles = all
[user]
  name = Coppice
  email = coppice@localhost
`;
// The tree holds exactly the bytes that git stores, so what is checked is what lands.
const NO_CONVERSION = '* -text -filter -ident -working-tree-encoding\n';

export interface GitFolder {
  head: string;
  /** Where the mirror's objects are, for whoever will use the folder. */
  objects: string;
  ignored: readonly string[];
}

/** A pattern that ignores just this path. */
export function asPattern(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}`;
}

/** Writes a git folder that borrows the mirror's objects. Trips through the thread pool would cost more than its few small files. */
export function writeGitFolder(folder: string, { head, objects, ignored }: GitFolder): void {
  const files = {
    HEAD: `${head}\n`,
    config: CONFIG,
    'info/attributes': NO_CONVERSION,
    'info/exclude': ignored.map((pattern) => `${pattern}\n`).join(''),
    'objects/info/alternates': `${objects}\n`,
  };
  for (const name of ['refs', 'info', 'objects/info'])
    mkdirSync(join(folder, name), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    const file = join(folder, name);
    // ext4 starts writing a file to disk as soon as it has been overwritten.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
}

/** Adds what a command needs in order to read the history, and to compare with the target's branch. */
export async function addHistory(
  folder: string,
  mirror: Mirror,
  head: string,
  branch?: string,
): Promise<void> {
  const names = branch
    ? [`heads/${branch}`, 'remotes/origin/HEAD', `remotes/origin/${branch}`]
    : [];
  const branches = names.map((name) => `${head} refs/${name}\n`).join('');
  writeFileSync(join(folder, 'packed-refs'), branches + (await mirror.tags()));
  const shallow = join(mirror.folder, 'shallow');
  if (existsSync(shallow)) copyFileSync(shallow, join(folder, 'shallow'));
}
