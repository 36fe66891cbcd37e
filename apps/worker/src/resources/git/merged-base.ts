import { CoppiceError, listSome } from '@coppice/core/base';
import { CONFLICT_MARKER } from '@coppice/core/plan';
import type { Git } from '../../git/git';
import { GitError } from '../../git/git';
import type { Mirror } from '../../git/mirror';
import { commitOf } from '../../git/objects';
import type { RemoteRepository } from './remote';

// A round that resolves conflicts is built on a merge, markers and all. Its revision is the two commits,
// from which any worker makes the same merge. What lands has those two as its parents.

export function parentsOf(revision: string): [tip: string, ...merged: string[]] {
  const [tip = '', ...merged] = revision.split('+');
  return [tip, ...merged];
}

export async function readMergeRevision(remote: RemoteRepository, branch: string): Promise<string> {
  const [tip, other] = [await remote.tip(), await remote.tipOf(branch)];
  return other ? `${tip}+${other}` : tip;
}

async function listMarked(git: Git, tree: string): Promise<string[]> {
  const found = await git.ask(['grep', '-lIzE', CONFLICT_MARKER, tree]);
  return found?.split('\0').flatMap((name) => name.slice(tree.length + 1) || []) ?? [];
}

/** Brings a revision into the mirror, as a commit. Undefined if the remote no longer has it. */
export async function obtainRevision(
  remote: RemoteRepository,
  mirror: Mirror,
  revision: string,
): Promise<string | undefined> {
  const parents = parentsOf(revision);
  for (const parent of parents) if (!(await remote.obtain(parent))) return undefined;
  if (parents.length === 1) return revision;
  const { output, complaint } = await mirror.git.attempt([
    'merge-tree',
    '--write-tree',
    '--name-only',
    '--no-messages',
    '-z',
    ...parents,
  ]);
  const [tree, ...conflicted] = output.toString().split('\0');
  if (!tree) throw new GitError(`git merge-tree: ${complaint}`);
  const { name, folder } = remote.resource;
  const marked = (await listMarked(mirror.git, tree)).filter(
    (path) => !folder || path.startsWith(`${folder}/`),
  );
  // Git takes one side of those unasked, and no diff would show what the other side loses.
  const beyond = conflicted.filter((path) => path && !marked.includes(path));
  if (beyond.length > 0)
    throw new CoppiceError(
      'conflict',
      `A round cannot resolve the conflicts in ${listSome(beyond)} of "${name}", which have no markers or lie outside the project. Merge by hand, and cancel this round.`,
    );
  const commit = await commitOf(mirror.git, tree, parents, 'Merge, with its conflicts marked');
  await mirror.pin(commit);
  return commit;
}

/** The round's own check for them fails on its base too, and so can be waived. */
export async function requireNoMarkers(git: Git, tree: string): Promise<void> {
  const paths = await listMarked(git, tree);
  if (paths.length > 0)
    throw new CoppiceError('apply_failed', `Conflict markers are left in ${listSome(paths)}.`);
}
