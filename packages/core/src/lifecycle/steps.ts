import { SYSTEM } from '../base/person';
import { firstLine } from '../base/text';
import { isResumable } from '../decisions/work';
import { noChecks } from '../plan/checks';
import { landedResults } from '../plan/landing';
import { hasLanded } from '../plan/links';
import type { Plan } from '../plan/plan';
import type { Step } from '../plan/step';
import type { StrategyRequest } from '../plan/strategy';
import { firstStrategyRequest } from '../plan/strategy';
import type { TransitionBuilder } from './transition-builder';

// Bookkeeping on a plan's list of steps, shared by the phases, reversion and rollback.

export function abandonChild(transition: TransitionBuilder, step: Step): void {
  if (step.child) transition.send(step.child.id, { type: 'cancel', by: SYSTEM });
  step.child = null;
}

/** Makes a step run afresh, whatever it saw. */
export function discardRun(transition: TransitionBuilder, step: Step, note: string | null): void {
  abandonChild(transition, step);
  step.status = 'pending';
  step.run = null;
  step.summary = null;
  step.incomplete = null;
  step.note = note;
  step.effect = null;
  step.ignored = [];
  step.isSentBack = false;
  step.isAhead = false;
  step.stop = null;
  step.startedSeq = null;
  step.endedSeq = null;
}

/** Has a step that is ahead wait for its turn, with as much of its run as can be used then. */
export function setAside(transition: TransitionBuilder, step: Step): void {
  if (step.summary === null && !isResumable(transition.tree.find(step.key)?.work)) step.run = null;
  step.status = 'pending';
  step.stop = null;
}

/** What was said to a step that has left the plan still holds, and becomes a step of its own. */
export function releaseMessages({ messages, steps }: Plan): void {
  for (const message of messages) {
    if (message.step === null || steps.some(({ key }) => key === message.step)) continue;
    message.step = null;
    message.isHeard = false;
  }
}

/** A fix for failing checks was made for content that is now changing, so it goes. */
export function dropFixesFrom(transition: TransitionBuilder, index: number, by: string): void {
  const { plan, tree } = transition;
  plan.steps = plan.steps.filter((step, at) => {
    const decision = tree.find(step.key);
    const isFix = decision?.decision_type === 'validation_response' && !decision.is_correction;
    // One that has landed is by now work like any other.
    if (at < index || !isFix || hasLanded(plan, decision)) return true;
    transition.supersede(tree.subtree(decision), by);
    return false;
  });
  releaseMessages(plan);
}

export function voidChecks({ plan }: TransitionBuilder): void {
  plan.checks = noChecks();
  plan.landing.results = landedResults(plan);
}

/** Keeps the strategy's text true after a correction that no strategy actor has worked in. */
export function noteInStrategy({ strategy }: Plan, key: string, news: string): void {
  if (!strategy.summary) return;
  const opening = `Since corrected, in "${key}": `;
  const others = strategy.summary
    .split('\n\n')
    .filter((paragraph) => !paragraph.startsWith(opening));
  strategy.summary = [...others, opening + firstLine(news.replace(/\s+/g, ' '), 300)].join('\n\n');
}

export function markHeard({ messages }: Plan, keys: readonly string[] = []): void {
  for (const message of messages) if (keys.includes(message.key)) message.isHeard = true;
}

/** Asks the strategy's actor to work in what a person has said. It is told the message like any other. */
export function requestForMessage({ situation }: TransitionBuilder): StrategyRequest {
  const findings = 'A person has sent a message about the strategy.';
  return { ...firstStrategyRequest(situation.newId()), cause: 'findings', findings };
}
