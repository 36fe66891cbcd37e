import type { Job } from '../job';

/** What of the tree's budget is used up, if anything is. */
export async function usedUp(job: Job): Promise<string | undefined> {
  const { budget, spent } = await job.spending();
  if (spent.model_calls >= budget.model_calls)
    return `${spent.model_calls} of ${budget.model_calls} model calls`;
  return spent.usd >= budget.usd ? `$${spent.usd.toFixed(2)} of $${budget.usd}` : undefined;
}

/** Returns false when the plan now waits for a larger budget. */
export async function isWithinBudget(job: Job): Promise<boolean> {
  const used = await usedUp(job);
  if (!used) return true;
  const reason = `The budget is used up: ${used}. Raise it to go on.`;
  await job.report({ type: 'parked', waiting: { for: 'budget', reason } });
  return false;
}
