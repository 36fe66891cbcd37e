import type { Verb } from '../api/views';
import { isFinal, isLeased, type Plan } from '../plan/plan';
import type { Waiting } from '../plan/status';
import type { Move } from './move';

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
export function describeStanding({ phase, state, waiting }: Plan): string {
  if (isFinal({ state })) return `the plan is ${state}`;
  if (!waiting) return `the plan is ${state} in ${phase}`;
  if (waiting.for === 'approval') return `the plan is waiting at its ${waiting.gate} gate`;
  return `the plan is waiting for ${AWAITED[waiting.for]}`;
}

/** Refuses to change a plan that has ended, or whose change may already be landing. */
export function requireOpen(move: Move, done: string): void {
  const { id, state, intent } = move.plan;
  if (isFinal(move.plan)) {
    const advice = state === 'applied' ? ' Start a follow-up plan to change what it did.' : '';
    const message = `Plan ${id} is in terminal state '${state}' and cannot be ${done}.${advice}`;
    move.refuse(message, 'terminal_state');
  }
  if (intent) {
    const advice =
      state === 'errored'
        ? `Run: agents plan resume ${id}. If its resource is gone for good, an admin can run: agents plan abandon ${id}`
        : 'Wait for the outcome.';
    move.refuse(`Plan ${id} is landing its change and cannot be ${done}. ${advice}`);
  }
}

/** Whether `resume` would set the plan going, as opposed to only reporting on it. */
export function needsResume(plan: Plan, now: number): boolean {
  if (plan.state === 'errored') return true;
  if (plan.waiting) return plan.waiting.for === 'resume' || plan.waiting.for === 'retry';
  return plan.interrupted || (plan.worker !== null && !isLeased(plan, now));
}

/** Apply has stopped, and its resource could not say whether the change is there. */
export function isStranded({ state, intent }: Plan): boolean {
  return state === 'errored' && intent !== null;
}

export function mayRevert(plan: Plan): boolean {
  return plan.phase !== 'strategize' || plan.state === 'complete' || plan.state === 'errored';
}

export function verbsFor(plan: Plan, now: number): Verb[] {
  const open = !isFinal(plan) && !plan.intent;
  const merged = plan.state === 'applied' && plan.parentId !== null;
  const allowed: Record<Verb, boolean> = {
    approve: plan.waiting?.for === 'approval',
    reject: plan.waiting?.for === 'approval',
    answer: plan.waiting?.for === 'answer',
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
