import { type PlanView, toShellWord, type Verb } from '@coppice/core';
import { correctionDiffOffer } from './reuse';
import { type Offer, shortHash, shortId } from './words';

/** The command carries the gate's hash, so pasting it later approves nothing newer. */
export function approvalOffer(plan: PlanView): Offer | undefined {
  if (!plan.can.includes('approve')) return undefined;
  const { gate, hash } = plan.waiting ?? {};
  const verb = gate === 'execute' || gate === 'apply' ? gate : 'approve';
  const expect = hash ? ` --expect ${shortHash(hash)}` : '';
  return ['Approve', `plan ${verb} ${shortId(plan.plan_id)}${expect} --wait`];
}

/** Twice whichever limit was reached, or both where that cannot be told. */
export function raisedBudget({ budget, usage }: PlanView): { usd?: number; model_calls?: number } {
  const usd = Math.max(1, Math.ceil(budget.usd * 2));
  const model_calls = Math.max(10, budget.model_calls * 2);
  const isOutOfCalls = usage.model_calls >= budget.model_calls;
  const isOutOfMoney = (usage.cost_usd ?? 0) >= budget.usd;
  if (isOutOfCalls === isOutOfMoney) return { usd, model_calls };
  return isOutOfCalls ? { model_calls } : { usd };
}

function budgetOffer(plan: PlanView, id: string): Offer {
  const { usd, model_calls } = raisedBudget(plan);
  const flags = [usd && `--usd ${usd}`, model_calls && `--model-calls ${model_calls}`];
  return ['Raise the budget', `plan budget ${id} ${flags.filter(Boolean).join(' ')} --wait`];
}

function answerOffer(id: string): Offer {
  return ['Answer', `plan answer ${id} 'YOUR ANSWER' --wait`];
}

/** What a person would do next, out of what the server says is legal. */
export function nextActions(plan: PlanView): Offer[] {
  const id = shortId(plan.plan_id);
  if (!plan.settled) {
    // One step may ask while the others go on.
    const reply: Offer | undefined = plan.can.includes('answer')
      ? answerOffer(id)
      : approvalOffer(plan);
    return [...(reply ? [reply] : []), ['Follow it', `plan watch ${id}`]];
  }
  const hasFailed = plan.state === 'errored' || plan.state === 'constrained';
  const awaited = plan.waiting?.for;
  const offers: Offer[] = plan.blocked_on
    .slice(0, 5)
    .map((child) => ['A child plan waits', `plan status ${shortId(child)}`]);
  const offer = (verb: Verb, isApt: boolean, made: Offer | undefined): void => {
    if (made && isApt && plan.can.includes(verb)) offers.push(made);
  };
  if (hasFailed) offers.push(['See what happened', `plan log ${id}`]);
  const isAtApply = plan.waiting?.gate === 'apply';
  // Anyone may read, whether or not their role lets them approve.
  if (plan.waiting?.gate && !isAtApply) offers.push(['Read the decisions', `plan tree ${id}`]);
  if (isAtApply && !plan.read_only) offers.push(['Read the changes', `plan diff ${id}`]);
  const sinceCorrection = correctionDiffOffer(plan);
  if (sinceCorrection) offers.push(sinceCorrection);
  if (plan.can_also.includes('pick')) offers.push(['Compare its variants', `plan compare ${id}`]);
  offer('approve', true, approvalOffer(plan));
  offer('answer', true, answerOffer(id));
  offer('budget', awaited === 'budget', budgetOffer(plan, id));
  offer('resume', hasFailed || awaited === 'resume', ['Resume', `plan resume ${id} --wait`]);
  const waivable = plan.can_also.includes('waive') && plan.checks.find((it) => it.may_be_waived);
  if (waivable) {
    const command = `plan waive ${id} ${toShellWord(waivable.name)} --reason 'WHY' --wait`;
    offers.push(['Waive a check', command]);
  }
  if (hasFailed && plan.can_also.includes('recheck'))
    offers.push(['Check again', `plan recheck ${id} --wait`]);
  if ((isAtApply || hasFailed) && plan.can_also.includes('say'))
    offers.push(['Ask for more', `plan say ${id} 'WHAT' --wait`]);
  if ((isAtApply || hasFailed) && plan.can_also.includes('edit'))
    offers.push(['Run or edit it', `plan checkout ${id} DIR`]);
  offer('correct', hasFailed || isAtApply, ['Correct a decision', `plan tree ${id}`]);
  offer('reject', true, ['Send it back', `plan reject ${id} --reason 'WHY' --wait`]);
  offer('revert', hasFailed && !plan.can.includes('approve'), [
    'Strategize again',
    `plan revert ${id} --wait`,
  ]);
  if (plan.can_also.includes('undo'))
    offers.push(
      ['Build on it', `plan follow ${id} 'WHAT' --wait`],
      ['Take it back', `plan undo ${id} --dry-run`],
    );
  offer('abandon', true, ['Give up without knowing', `plan abandon ${id}`]);
  offer('cancel', hasFailed, ['Give up', `plan cancel ${id}`]);
  return offers;
}
