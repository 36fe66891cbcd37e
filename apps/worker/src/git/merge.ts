import type { Change } from '@coppice/core/content';
import type { Contents, Edit } from '../files/edits';
import { type Git, GitError } from './git';
import { commitOf, editBetweenTrees, writeTree } from './objects';
import type { View } from './view';
import { fromDisk, toDisk } from './view';

export type Merge = { kind: 'merged'; edit: Edit } | { kind: 'conflict'; paths: string[] };

/** Three contents, each as changes to one view. */
export interface MergeSides {
  view: View;
  base: Change[];
  ours: Change[];
  theirs: Change[];
  contents: Contents;
}

/** Git's three-way merge, which follows renames. The edit turns `ours` into the result. */
export async function mergeThreeWay(git: Git, sides: MergeSides): Promise<Merge> {
  const { view, contents } = sides;
  const commit = async (changes: Change[], parents: string[]): Promise<string> => {
    const placed = changes.map((change) => ({ ...change, path: toDisk(view, change.path) }));
    return commitOf(git, await writeTree(git, view.commit, placed, contents), parents, 'merge');
  };
  // Before 2.40, git takes the merge base from history alone, so each side gets it as its parent.
  const base = await commit(sides.base, []);
  const ours = await commit(sides.ours, [base]);
  const theirs = await commit(sides.theirs, [base]);

  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
  const { status, output, complaint } = await git.attempt(args);
  const [tree, ...paths] = output.toString().split('\0').filter(Boolean);
  if (!tree) throw new GitError(`git merge-tree: ${complaint}`);
  if (status !== 0) return { kind: 'conflict', paths: paths.map((path) => fromDisk(view, path)) };
  const edit = await editBetweenTrees(git, ours, tree);
  const changes = edit.changes.map((change) => ({ ...change, path: fromDisk(view, change.path) }));
  return { kind: 'merged', edit: { ...edit, changes } };
}
