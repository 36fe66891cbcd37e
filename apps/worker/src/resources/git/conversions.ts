import { join } from 'node:path';
import { Folder, withScratchFolder } from '../../files/folder';
import { type Git, nulSeparated } from '../../git/git';
import { attributesOf, listIndex, storeFiles, updateIndex, withIndex } from '../../git/objects';

// Git converts a file on its way in and out: by a filter, and for its encoding, line ends and `$Id$`.
// Git itself does that here too, in a scratch work tree, under the repository's own settings.

/** A filter's commands, by the name of their setting. */
export type Filter = Partial<Record<'clean' | 'smudge' | 'process', string>>;
export type Filters = Map<string, Filter>;

/** What such a filter hides must reach no model and no database. */
const ENCRYPTING = /crypt|cipher|secret|sops|vault|gpg|openssl|\br?age\b/i;

/** A scratch work tree holds a plan's files, so git must find no program to run there. */
const IN_SCRATCH: [string, string][] = [
  ['core.hooksPath', '/dev/null'],
  ['core.fsmonitor', 'false'],
  ['core.sparseCheckout', 'false'],
  ['core.splitIndex', 'false'],
  ['core.ignoreStat', 'false'],
  // A sandbox has the stored line ends, which this setting would take for a loss.
  ['core.safecrlf', 'false'],
];
/** A filter's command may name a script by its relative path, which must be the repository's own. */
const AT_HOME = 'cd "$COPPICE_REPOSITORY" || exit; unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE; ';

/** The filters that a repository is set up with, apart from that of Git LFS. */
export async function readFilters(git: Git): Promise<Filters> {
  const listing = await git.ask([
    'config',
    '-z',
    '--get-regexp',
    '^filter[.].*[.](clean|smudge|process)$',
  ]);
  const filters: Filters = new Map();
  for (const setting of listing?.split('\0') ?? []) {
    const [, name, kind = '', command] = /^filter\.(.+?)\.(\w+)\n(.*)$/s.exec(setting) ?? [];
    if (name && name !== 'lfs') filters.set(name, { ...filters.get(name), [kind]: command });
  }
  return filters;
}

/** Works in an empty work tree, with an index that holds `treeish`. */
export async function withScratchTree<Result>(
  git: Git,
  treeish: string,
  filters: Filters,
  use: (git: Git, files: Folder) => Promise<Result>,
): Promise<Result> {
  const commands = [...filters].flatMap(([name, filter]) =>
    Object.entries(filter).flatMap(([kind, command]): [string, string][] =>
      command ? [[`filter.${name}.${kind}`, AT_HOME + command]] : [],
    ),
  );
  const gitDir = await git.run(['rev-parse', '--absolute-git-dir']);
  return withScratchFolder((folder) => {
    const scratch = git
      .at(folder)
      .with({ GIT_DIR: gitDir, GIT_WORK_TREE: folder, COPPICE_REPOSITORY: git.folder })
      .configured([...IN_SCRATCH, ...commands]);
    return withIndex(scratch, treeish, (index) => use(index, new Folder(folder)));
  });
}

/** Writes paths of the index to its scratch work tree. */
export async function checkOut(index: Git, paths: readonly string[]): Promise<void> {
  await index.run(['checkout-index', '-f', '-z', '--stdin'], { input: nulSeparated(paths) });
}

/** The filters whose files a sandbox gets as a checkout has them. */
export function revealedFilters(filters: Filters): Filters {
  const isRevealed = ([name, filter]: [string, Filter]): boolean =>
    Boolean(filter.smudge || filter.process) &&
    !ENCRYPTING.test([name, ...Object.values(filter)].join(' '));
  return new Map([...filters].filter(isRevealed));
}

/** Puts what a checkout has in place of each filtered file, in an index of the mirror that holds `commit`. */
export function smudge(
  index: Git,
  commit: string,
  source: Git,
  filters: Filters,
): Promise<boolean> {
  return withScratchTree(source, commit, filters, async (scratch, files) => {
    const entries = await listIndex(scratch);
    const attributes = await attributesOf(scratch, [...entries.keys()], ['filter']);
    const filtered = [...entries].filter(
      ([path, { mode }]) =>
        filters.has(attributes.get(path)?.filter ?? '') && mode.startsWith('100'),
    );
    if (filtered.length === 0) return false;
    const paths = filtered.map(([path]) => path);
    // A broken filter stops only a plan that changes one of its files, and does so at Apply.
    const hasWorked = await checkOut(scratch, paths).then(
      () => true,
      () => false,
    );
    if (!hasWorked) return false;
    const oids = await storeFiles(
      index,
      paths.map((path) => join(files.root, path)),
    );
    await updateIndex(
      index,
      filtered.map(([path, { mode }], at) => ({ path, new: { mode, oid: oids[at] ?? '' } })),
    );
    return filtered.some(([, { oid }], at) => oid !== oids[at]);
  });
}
