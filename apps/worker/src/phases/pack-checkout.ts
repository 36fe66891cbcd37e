import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { PackedCheckout } from '@coppice/core/api';
import { fileChanges } from '@coppice/core/content';
import { commitMessageOf } from '@coppice/core/plan';
import { endSideJob, loadBlobs, savePart } from '@coppice/db';
import { withScratchFolder } from '../files/folder';
import { commitOf, writeTree } from '../git/objects';
import { toDisk } from '../git/view';
import type { SideWork } from './side-work';

/** Enough for `git log` and `git blame` to be of use, and not a large repository's whole past. */
const HISTORY = 50;
const PART_BYTES = 4 * 2 ** 20;

/** Stores the plan's result as a pack of git's, from which any machine can make a clone. */
export async function packCheckout({
  machine,
  job,
  plan,
  resources,
  view,
  content,
}: SideWork): Promise<void> {
  const { db } = machine.store;
  const { git } = resources.mirror;
  const changes = fileChanges(plan.spec.project, content);
  const placed = changes.map((change) => ({ ...change, path: toDisk(view, change.path) }));
  const tree = await writeTree(
    git,
    view.commit,
    placed,
    await loadBlobs(
      db,
      changes.flatMap((it) => it.new?.hash ?? []),
    ),
  );
  const commit = await commitOf(git, tree, [view.commit], commitMessageOf(plan) ?? plan.spec.title);

  const range = [`--max-count=${HISTORY}`, commit, '--'];
  const lines = (await git.run(['log', '--format=%H %P', ...range]))
    .split('\n')
    .map((line) => line.trim().split(' '));
  const included = new Set(lines.map(([id]) => id));
  // A commit whose parents git does not show may be where the mirror's own history is cut off.
  const isEdge = (parents: string[]): boolean =>
    parents.length === 0 || parents.some((it) => !included.has(it));
  const shallow = lines.flatMap(([id = '', ...parents]) => (isEdge(parents) ? id : []));
  const objects = await git.bytes(['rev-list', '--objects', ...range]);

  let parts = 0;
  await withScratchFolder(async (folder) => {
    const name = await git.run(['pack-objects', '--quiet', join(folder, 'pack')], {
      input: objects,
    });
    for await (const bytes of createReadStream(join(folder, `pack-${name}.pack`), {
      highWaterMark: PART_BYTES,
    }))
      await savePart(db, job, parts++, bytes);
  });
  const result: PackedCheckout = {
    commit,
    shallow,
    parts,
    folder: view.folder,
    ignored: view.ignored,
  };
  await endSideJob(db, job, { result });
}
