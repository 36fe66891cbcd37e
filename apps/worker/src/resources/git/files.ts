import { CoppiceError, messageOf } from '@coppice/core/base';
import type { Git } from '../../git/git';
import type { Mirror } from '../../git/mirror';
import { commitOf, listIndex, updateIndex, withIndex } from '../../git/objects';
import { type Files, unavailable } from '../resource';
import { readFilters, revealedFilters, smudge } from './conversions';
import { resolvePointers, usesLfs } from './lfs';
import type { GitSource, Submodule } from './source';

/** The submodules that `git submodule update` would check out. */
async function declaredSubmodules(git: Git, commit: string): Promise<Submodule[]> {
  const listing = await git.ask(['config', '-z', '--list', '--blob', `${commit}:.gitmodules`]);
  const declared = new Map<string, Record<string, string>>();
  for (const setting of listing?.split('\0') ?? []) {
    const [, name, key = '', value = ''] = /^submodule\.(.+?)\.(\w+)\n(.*)$/s.exec(setting) ?? [];
    if (name) declared.set(name, { ...declared.get(name), [key]: value });
  }
  return [...declared].flatMap(([name, { path, url, update }]) =>
    path && url && update !== 'none' && !name.split('/').includes('..')
      ? [{ name, path, url }]
      : [],
  );
}

async function submoduleFiles(
  source: GitSource,
  submodule: Submodule,
  commit: string,
  mirror: Mirror,
): Promise<Files> {
  let cause = '';
  for (const candidate of await source.sourcesOf(submodule)) {
    try {
      const files = await filesOf(candidate, commit, mirror);
      if (files) return files;
    } catch (error) {
      if (!(error instanceof CoppiceError)) throw error;
      cause ||= ` ${messageOf(error)}`;
    }
  }
  throw unavailable(
    source.resource,
    `its submodule ${submodule.path} cannot be had at ${commit.slice(0, 12)}.${cause} Run "git submodule update --init" there, or start a new plan with "submodules: false" on the resource`,
  );
}

/**
 * A commit as a full checkout has it. Where submodules, LFS or filters make that differ from the commit's
 * own tree, it is one more commit on top, which exists only in the mirror.
 */
export async function filesOf(
  source: GitSource,
  commit: string,
  mirror: Mirror,
): Promise<Files | undefined> {
  if (!(await source.obtain(commit))) return undefined;
  const { git } = mirror;
  const [hasLfs, filters, declared] = await Promise.all([
    usesLfs(git, commit),
    readFilters(source.configuredGit).then(revealedFilters),
    source.resource.submodules === false ? [] : declaredSubmodules(git, commit),
  ]);
  let differs = hasLfs || declared.length > 0;
  if (!differs && filters.size === 0) return { commit, submodules: [] };

  const submodules: string[] = [];
  const tree = await withIndex(git, commit, async (index) => {
    if (hasLfs) await resolvePointers(index, commit, source, mirror);
    if (filters.size > 0 && (await smudge(index, commit, source.configuredGit, filters)))
      differs = true;
    const entries = await listIndex(index);
    for (const submodule of declared) {
      const { path } = submodule;
      const link = entries.get(path);
      if (link?.mode !== '160000' || submodules.includes(path)) continue;
      const inner = await submoduleFiles(source, submodule, link.oid, mirror);
      await updateIndex(index, [{ path, new: null }]);
      await index.run(['read-tree', '-i', `--prefix=${path}/`, inner.commit]);
      submodules.push(path);
    }
    return index.run(['write-tree']);
  });
  if (!differs) return { commit, submodules };
  return {
    commit: await commitOf(
      git,
      tree,
      [commit],
      'Check out submodules, LFS files and filtered files',
    ),
    submodules,
  };
}
