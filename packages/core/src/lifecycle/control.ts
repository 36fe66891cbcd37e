import type { Person } from '../base/person';
import { isResumable } from '../decisions/work';
import { noChecks } from '../plan/checks';
import { landedResults } from '../plan/landing';
import { isLeased, noStalls } from '../plan/lease';
import { isFinal } from '../plan/plan';
import { noRebuild } from '../plan/rebuild';
import { RESUMABLE_STATES } from '../plan/status';
import { childIdsOf, isPaused, listAsks } from '../plan/step';
import type { CommandOf } from './commands';
import { describeStanding, isStranded, needsResume, requireOpen } from './standing';
import type { TransitionBuilder } from './transition-builder';

// Commands that apply to a plan and to the plans below it.

export function resume(transition: TransitionBuilder, command: CommandOf<'resume'>): void {
  const { plan } = transition;
  if (!RESUMABLE_STATES.includes(plan.status.state)) {
    const message = `Plan ${plan.id} is in terminal state '${plan.status.state}' and cannot be resumed.`;
    transition.refuse(message, 'terminal_state');
  }
  for (const step of plan.steps) {
    if (step.child && step.status === 'running') transition.send(step.child.id, command);
  }
  if (!needsResume(plan, transition.now)) return;

  for (const step of plan.steps.filter(isPaused)) step.stop = null;
  for (const step of plan.steps.filter(({ status }) => status === 'failed')) {
    // A conversation goes on from its journal. A command or a child starts over.
    const continues = isResumable(transition.tree.find(step.key)?.work);
    step.status = continues ? 'running' : 'pending';
    if (!continues) step.run = null;
  }
  if (plan.status.state === 'errored' && plan.phase === 'execute') plan.checks = noChecks();
  for (const result of plan.landing.results)
    if (result.status === 'failed') result.status = 'pending';
  plan.stalls = noStalls();
  plan.checks.fixRounds = 0;
  transition.announce('resumed', 'Resumed', { by: command.by });
  // A worker that has the plan, for its other steps, finds the resumed ones by itself.
  if (!isLeased(plan, transition.now)) transition.makeDue('processing');
}

export function cancel(transition: TransitionBuilder, command: CommandOf<'cancel'>): void {
  const { plan } = transition;
  requireOpen(transition, 'cancelled');
  for (const id of childIdsOf(plan)) transition.send(id, command);
  for (const step of plan.steps) {
    if (step.status === 'running') step.status = 'pending';
    step.stop = null;
  }
  transition.announce('cancelled', 'Cancelled', { by: command.by });
  transition.end('cancelled');
  transition.markCorrections('failed');
  plan.rebuild = noRebuild();
  plan.landing.results = landedResults(plan);
  transition.wakeParent();
}

export function passOverVariants(
  transition: TransitionBuilder,
  by: Person,
  required = false,
): void {
  for (const id of transition.plan.links.variants)
    transition.send(id, { type: 'passed_over', by }, required);
}

/** The way out for a plan whose resource will never answer. */
export function abandon(transition: TransitionBuilder, { by }: CommandOf<'abandon'>): void {
  const { plan } = transition;
  if (!isStranded(plan))
    transition.refuse(`No Apply has stopped with its outcome unknown: ${describeStanding(plan)}.`);
  transition.announce(
    'abandoned',
    `Gave up on learning whether the change landed in ${plan.landing.intent?.resource}`,
    { by },
  );
  const { results } = plan.landing;
  plan.landing.intent = null;
  cancel(transition, { type: 'cancel', by });
  plan.landing.results = results.filter(({ status }) => status !== 'pending');
  // It may have landed, so none of its variants may.
  passOverVariants(transition, by);
}

export function setBudget(transition: TransitionBuilder, command: CommandOf<'budget'>): void {
  const { plan } = transition;
  if (plan.parentId) {
    transition.send(plan.rootId, command, true);
    return;
  }
  if (isFinal(plan))
    transition.refuse(`The plan is ${plan.status.state} and spends no more.`, 'terminal_state');
  const { usd = plan.budget.usd, model_calls = plan.budget.model_calls, by } = command;
  plan.budget = { usd, model_calls };
  transition.announce('budget_set', `Set the budget to $${usd} and ${model_calls} model calls`, {
    by,
  });
  wake(transition, { type: 'wake', for: 'budget' });
  for (const id of plan.links.variants)
    transition.send(id, { type: 'share_budget', budget: plan.budget });
}

/** Variants spend from one budget, and each keeps its figure. */
export function shareBudget(
  transition: TransitionBuilder,
  { budget }: CommandOf<'share_budget'>,
): void {
  if (isFinal(transition.plan)) return;
  transition.plan.budget = budget;
  wake(transition, { type: 'wake', for: 'budget' });
}

export function wake(transition: TransitionBuilder, command: CommandOf<'wake'>): void {
  const { plan } = transition;
  if (command.for === 'budget') for (const id of childIdsOf(plan)) transition.send(id, command);
  // A step's question may stand in front of another step's wait for the budget.
  const isHidden = command.for === 'budget' && !plan.lease.worker && listAsks(plan).length > 0;
  if (plan.status.waiting?.for === command.for || isHidden) transition.makeDue('processing');
  else if (plan.lease.worker) plan.lease.nudged = true;
}
