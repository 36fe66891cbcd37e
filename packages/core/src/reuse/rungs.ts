import type { StepDecision } from '../decisions/decision';
import { isCarry, isCommand, isHandEdit } from '../decisions/work';
import { actorTraits } from '../definitions/actor-kinds';
import type { Plan } from '../plan/plan';
import { actorOfStep } from '../plan/plan';
import type { Rung } from '../plan/status';
import type { Judgement, StaleCause } from './judge';

/** How the work of a step can be done again. A playbook's command can only be run anew, and a hand edit only be fitted in. */
export type Redoing = 'replay' | 'merge' | 'rerun' | 'refit';

export function redoingOf(plan: Plan, { key, work }: StepDecision): Redoing {
  if (isCommand(work) || isCarry(work)) return 'rerun';
  if (isHandEdit(work)) return 'refit';
  // An outside agent makes its calls itself, so all that is left of them is its changes.
  return actorTraits(actorOfStep(plan, key)).isReplayable ? 'replay' : 'merge';
}

/** Whether a cause is in what the actor was told or may write, which no replay or merge can put right. */
export function needsActor({ kind }: StaleCause): boolean {
  return ['inputs', 'needs', 'limits', 'sent_back'].includes(kind);
}

/**
 * The cheapest rung that a judgement leaves open. Only making the calls again can show whether
 * `replayed` holds; if it does not, the step is merged or amended.
 */
export function lowestRung({ causes, isUncertain }: Judgement, redoing: Redoing): Rung {
  if (causes.length === 0) return isUncertain && redoing === 'replay' ? 'replayed' : 'kept';
  if (redoing === 'rerun') return 'fresh';
  if (redoing === 'refit') return 'merged';
  return causes.some(needsActor) ? 'amended' : 'replayed';
}
