import { setTimeout as pause } from 'node:timers/promises';
import { CoppiceError } from '@coppice/core/base';
import type { IssueText } from '@coppice/core/definitions';
import type { Db, HostWatch, WatchKind, WatchRecords } from '@coppice/db';
import { addWatch, deleteWatch, findLookAfter, listWorkers, newId } from '@coppice/db';

// Only workers have the tokens of code hosts, so the server asks one and waits.

const POLL_MS = 100;
const PATIENCE_MS = 70_000;

export async function waitForLook<Kind extends WatchKind>(
  db: Db,
  watch: Pick<HostWatch, 'id' | 'epoch'>,
): Promise<WatchRecords[Kind]> {
  if ((await listWorkers(db)).length === 0)
    throw new CoppiceError(
      'conflict',
      'No worker is running, and only a worker can ask the code host.',
    );
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    const look = await findLookAfter<Kind>(db, watch);
    if (look?.problem) throw new CoppiceError('conflict', look.problem);
    if (look) return look.record;
    await pause(POLL_MS);
  }
  throw new CoppiceError('conflict', 'No worker has asked the code host in time. Try again.');
}

export async function readIssue(db: Db, record: WatchRecords['issue_text']): Promise<IssueText> {
  const id = newId();
  await addWatch(db, { id, kind: 'issue_text', planId: null, record });
  try {
    const { found } = await waitForLook<'issue_text'>(db, { id, epoch: 0 });
    if (!found) throw new Error('The worker recorded no issue.');
    return found;
  } finally {
    await deleteWatch(db, id);
  }
}
