import {
  databaseNow,
  expireSideJobs,
  loadSettings,
  pruneDeliveries,
  pruneOneTree,
} from '@coppice/db';
import type { Machine } from '../phases/machine';
import { log } from '../process/log';
import { expireOtherFolders } from './worker-folder';

const DAY_MS = 24 * 3_600_000;

/** Removes what the `retention` settings no longer keep. Several workers may do it at once. */
export async function enforceRetention({ store, pool, setups }: Machine): Promise<void> {
  const settings = await loadSettings(store.db);
  const now = await databaseNow(store.db);
  // No days means for ever: nothing is older than the start of the clock.
  const cutoff = (days: number, from: number): Date =>
    new Date(days > 0 ? Math.max(0, from - days * DAY_MS) : 0);

  // Files have this machine's times.
  const unusedSince = cutoff(settings['retention.cache-days'], Date.now());
  await pool.expire(unusedSince);
  await setups.expire(unusedSince);
  await expireOtherFolders(pool.folder, unusedSince);

  await expireSideJobs(store.db);
  await pruneDeliveries(store.db, cutoff(settings['retention.delivery-days'], now));
  let trees = 0;
  while (await pruneOneTree(store, cutoff(settings['retention.journal-days'], now))) trees += 1;
  if (trees > 0) log.info({ trees }, 'Pruned old journals');
}
