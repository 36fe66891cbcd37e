import type { Plan } from '@coppice/core/plan';
import { isFinal, unheardMessages } from '@coppice/core/plan';
import type { Claim, Db } from '@coppice/db';
import { loadPlan, renewLease } from '@coppice/db';
import { log } from '../process/log';
import { LeaseLost } from '../run/outcome';

/** Renewing is also how a worker learns of a cancel, so this bounds how long one takes. */
const RENEW_MS = 300;

/** After a correction or a message that interrupts, the unfinished runs that it is not expected to touch. */
async function findRunsGoingOn(db: Db, claimed: Plan): Promise<string[]> {
  const plan = await loadPlan(db, claimed.id);
  const interrupted = unheardMessages(plan.messages).flatMap(
    ({ isUrgent, step }) => (isUrgent && step) || [],
  );
  if (isFinal(plan) || (plan.attempt === claimed.attempt && interrupted.length === 0)) return [];
  return plan.steps.flatMap(({ key, run, summary, note }) =>
    run && summary === null && !note && !interrupted.includes(key) ? run.journal : [],
  );
}

/** Renews a lease until told to stop, and aborts the job once the lease is, or may be, lost. */
export function keepLease(
  db: Db,
  { plan, settings }: Claim,
  controller: AbortController,
): () => void {
  const seconds = settings['worker.lease-seconds'];
  const lose = (goingOn?: string[]): void => controller.abort(new LeaseLost(goingOn));
  const expiry = setTimeout(lose, seconds * 1000);
  const renewal = setInterval(() => {
    renewLease(db, plan, seconds)
      .then(async (renewed) => (renewed ? expiry.refresh() : lose(await findRunsGoingOn(db, plan))))
      .catch((error) => log.warn({ plan: plan.id, err: error }, 'Could not renew a lease'));
  }, RENEW_MS);
  return () => {
    clearInterval(renewal);
    clearTimeout(expiry);
  };
}
