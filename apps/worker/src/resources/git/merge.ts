import type { Change } from '@coppice/core';
import type { Contents } from '@coppice/db';
import type { Edit } from '../../sandbox/edits';
import { type Git, GitError } from './git';
import { editBetweenTrees, writeTree } from './objects';

export type Merge = { kind: 'merged'; edit: Edit } | { kind: 'conflict'; paths: string[] };

/** Three contents, each as changes to one revision. */
export interface MergeSides {
  revision: string;
  base: Change[];
  ours: Change[];
  theirs: Change[];
  contents: Contents;
}

export const COPPICE_IDENTITY = {
  GIT_AUTHOR_NAME: 'Coppice',
  GIT_AUTHOR_EMAIL: 'coppice@localhost',
  GIT_COMMITTER_NAME: 'Coppice',
  GIT_COMMITTER_EMAIL: 'coppice@localhost',
};

/** Git's three-way merge, which follows renames. The edit turns `ours` into the result. */
export async function mergeThreeWay(git: Git, sides: MergeSides): Promise<Merge> {
  const commit = async (changes: Change[], parents: string[]): Promise<string> => {
    const tree = await writeTree(git, sides.revision, changes, sides.contents);
    return git.run(['commit-tree', tree, ...parents, '-m', 'merge'], { env: COPPICE_IDENTITY });
  };
  // Before 2.40, git takes the merge base from history alone, so each side gets it as its parent.
  const base = await commit(sides.base, []);
  const ours = await commit(sides.ours, ['-p', base]);
  const theirs = await commit(sides.theirs, ['-p', base]);

  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
  const { status, output, complaint } = await git.attempt(args);
  const [tree, ...paths] = output.toString().split('\0').filter(Boolean);
  if (!tree) throw new GitError(`git merge-tree: ${complaint}`);
  if (status !== 0) return { kind: 'conflict', paths };
  return { kind: 'merged', edit: await editBetweenTrees(git, ours, tree) };
}
