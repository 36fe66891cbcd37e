import { CoppiceError, FENCED } from '@coppice/core/base';
import type { Claim, Db } from '@coppice/db';
import { renewLease } from '@coppice/db';
import { log } from '../process/log';

/** Renewing is also how a worker learns of a cancel, so this bounds how long one takes. */
const RENEW_MS = 300;

/** Renews a lease until told to stop, and aborts the job once the lease is, or may be, lost. */
export function keepLease(
  db: Db,
  { plan, settings }: Claim,
  controller: AbortController,
): () => void {
  const seconds = settings['worker.lease-seconds'];
  const lose = (): void => controller.abort(new CoppiceError(FENCED, 'The lease is lost.'));
  const expiry = setTimeout(lose, seconds * 1000);
  const renewal = setInterval(() => {
    renewLease(db, plan, seconds).then(
      (renewed) => (renewed ? expiry.refresh() : lose()),
      (error) => log.warn({ plan: plan.id, err: error }, 'Could not renew a lease'),
    );
  }, RENEW_MS);
  return () => {
    clearInterval(renewal);
    clearTimeout(expiry);
  };
}
