import { type Checkpoint, childIdsOf } from '@coppice/core';
import { type Db, loadCheckpoints } from '@coppice/db';

/** For each plan below that was rebuilt since the time `at`, the version that has it as it was. Parents come first. */
export async function findVersionsBelow(
  db: Db,
  children: readonly string[],
  at: number,
): Promise<Checkpoint[]> {
  const found: Checkpoint[] = [];
  for (const id of children) {
    const saved = (await loadCheckpoints(db, id)).find((it) => it.version && it.at >= at);
    if (saved?.version)
      found.push(saved, ...(await findVersionsBelow(db, childIdsOf(saved.version), saved.at)));
  }
  return found;
}
