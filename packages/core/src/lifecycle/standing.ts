import { adviseInWords } from '../base/terminal-wording';
import { takesTasks } from '../definitions/actor-kinds';
import { landedResults } from '../plan/landing';
import { isLeased } from '../plan/lease';
import { isUndecided } from '../plan/links';
import { isFinal, type Plan } from '../plan/plan';
import { findAnswerer, resolvesConflicts } from '../plan/spec';
import type { MoreVerb, Verb, Waiting } from '../plan/status';
import { MORE_VERBS } from '../plan/status';
import { isFinished, isPaused } from '../plan/step';
import { whyNotWaivable } from '../plan/waivers';
import type { TransitionBuilder } from './transition-builder';

const AWAITED: Record<Exclude<Waiting['for'], 'approval'>, string> = {
  answer: 'an answer',
  children: 'its child plans',
  budget: 'a larger budget',
  retry: 'a retry',
  resume: 'resume',
  freeze: 'the freeze to be lifted',
  parent: 'its parent to merge it',
};

/** Where a plan stands, to end a sentence that refuses something. */
export function describeStanding(plan: Plan): string {
  const { phase } = plan;
  const { state, waiting } = plan.status;
  if (isFinal(plan)) return `the plan is ${state}`;
  if (!waiting) return `the plan is ${state} in ${phase}`;
  if (waiting.for === 'approval') return `the plan is waiting at its ${waiting.gate} gate`;
  return `the plan is waiting for ${AWAITED[waiting.for]}`;
}

/** Refuses to change a plan that has ended, or whose change may already be landing. */
export function requireOpen(transition: TransitionBuilder, done: string): void {
  const { id, status, landing } = transition.plan;
  const { state } = status;
  if (isFinal(transition.plan)) {
    const advice = state === 'applied' ? ' Start a follow-up plan to change what it did.' : '';
    const message = `Plan ${id} is in terminal state '${state}' and cannot be ${done}.${advice}`;
    transition.refuse(message, 'terminal_state');
  }
  if (landing.intent) {
    const summary = `Plan ${id} is landing its change and cannot be ${done}.`;
    if (state !== 'errored') transition.refuse(`${summary} Wait for the outcome.`);
    const when = 'If its resource is gone for good';
    transition.refuse(
      adviseInWords(
        summary,
        [
          { do: 'resume', plan_id: id },
          { do: 'abandon', plan_id: id, when },
        ],
        (resume, abandon) => `Run: ${resume}. ${when}, an admin can run: ${abandon}`,
      ),
    );
  }
}

/** Whether `resume` would set the plan going, as opposed to only reporting on it. */
export function needsResume(plan: Plan, now: number): boolean {
  if (plan.status.state === 'errored' || plan.steps.some(isPaused)) return true;
  if (plan.status.waiting)
    return plan.status.waiting.for === 'resume' || plan.status.waiting.for === 'retry';
  return plan.lease.interrupted || (plan.lease.worker !== null && !isLeased(plan, now));
}

/** Apply has stopped, and its resource could not say whether the change is there. */
export function isStranded({ status, landing }: Plan): boolean {
  return status.state === 'errored' && landing.intent !== null;
}

export function mayRevert(plan: Plan): boolean {
  return (
    plan.phase !== 'strategize' ||
    plan.status.state === 'complete' ||
    plan.status.state === 'errored'
  );
}

export function verbsFor(plan: Plan, now: number): Verb[] {
  const open = !isFinal(plan) && !plan.landing.intent;
  const merged = plan.status.state === 'applied' && plan.parentId !== null;
  const allowed: Record<Verb, boolean> = {
    approve: plan.status.waiting?.for === 'approval',
    reject: plan.status.waiting?.for === 'approval',
    answer: plan.status.waiting?.for === 'answer',
    budget: !isFinal(plan),
    resume: needsResume(plan, now),
    revert: open && mayRevert(plan),
    correct: open || merged,
    rollback: open,
    cancel: open,
    abandon: isStranded(plan),
  };
  return (Object.keys(allowed) as Verb[]).filter((verb) => allowed[verb]);
}

export function mayRecheck({ phase, status, checks }: Plan): boolean {
  const hasEnded = status.state === 'complete' || status.error?.code === 'checks_failed';
  return phase === 'execute' && hasEnded && checks.results.length > 0;
}

export function moreVerbsFor(plan: Plan): MoreVerb[] {
  const { parentId, phase, spec, checks } = plan;
  const open = !isFinal(plan) && !plan.landing.intent;
  const isExtensible = open && !(parentId && phase === 'apply');
  const allowed: Record<MoreVerb, boolean> = {
    say: isExtensible && takesTasks(spec.actors.execution),
    ask: findAnswerer(spec.actors) !== undefined,
    edit: isExtensible && !spec.readOnly && phase !== 'strategize' && plan.steps.every(isFinished),
    checkout: plan.content.base !== null,
    setMessage: open && !parentId && !spec.readOnly,
    waive: open && checks.results.some(({ name }) => !whyNotWaivable(plan, name)),
    recheck: open && mayRecheck(plan),
    try: !parentId && open && !plan.strategy.request && landedResults(plan).length === 0,
    pick: open && isUndecided(plan),
    follow: !parentId && plan.status.state === 'applied' && takesTasks(spec.actors.strategy),
    undo:
      !parentId &&
      plan.status.state === 'applied' &&
      landedResults(plan).length > 0 &&
      !resolvesConflicts(spec),
  };
  return MORE_VERBS.filter((verb) => allowed[verb]);
}
