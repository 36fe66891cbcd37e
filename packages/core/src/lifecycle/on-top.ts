import { findWriteViolation } from '../base/paths';
import type { Person } from '../base/person';
import { firstLine, listSome } from '../base/text';
import { pathsOf } from '../content/changeset';
import { isScriptPath, resourceAt } from '../content/layout';
import type { Draft } from '../decisions/decision';
import { isHandEdit } from '../decisions/work';
import { noStalls } from '../plan/lease';
import { writeLimits } from '../plan/plan';
import { endCarrying } from '../plan/review';
import type { Step } from '../plan/step';
import { isFinished, newStep } from '../plan/step';
import type { CommandOf } from './commands';
import { ask, executeRequest, isCleared } from './gates';
import { describeStanding, requireOpen } from './standing';
import { voidChecks } from './steps';
import type { TransitionBuilder } from './transition-builder';
import { saveVersion } from './versions';

// A step that a person adds after the others. No strategy is revised for it, and nothing is rebuilt.

/** Refuses where the plan could take no further step. */
export function requireExtensible(transition: TransitionBuilder, done: string): void {
  const { plan } = transition;
  if (plan.parentId && plan.phase === 'apply')
    transition.refuse(`This child plan has finished. Turn to its root plan, ${plan.rootId}.`);
  requireOpen(transition, done);
}

/**
 * Adds the step, and sets the plan going. `approver` is its
 * author if they may approve the execute gate, which then does not ask them again.
 */
export function addStepOnTop(
  transition: TransitionBuilder,
  draft: Draft,
  by: Person,
  approver?: Person,
): void {
  const { plan } = transition;
  saveVersion(transition, 'before_addition');
  const { key, decision_id } = transition.record(draft, {
    origin: 'strategy',
    actor: `user:${by.name}`,
  });
  plan.steps.push(newStep(key, decision_id));
  voidChecks(transition);
  plan.stalls = noStalls();
  plan.rebuild.pendingReversion = null;
  plan.rebuild.isFreeDrift = false;
  plan.review.passed = null;
  endCarrying(plan.review);
  plan.lease.turnAt = null;

  const request = executeRequest(transition, `${by.name} has added the step "${key}".`);
  if (approver) {
    const { gate, hash } = request;
    plan.review.verdicts.push({
      gate,
      hash,
      approved: true,
      text: null,
      by: approver,
      at: transition.now,
    });
  }
  if (isCleared(plan, request)) {
    transition.makeDue('queued', 'execute');
    return;
  }
  plan.phase = 'strategize';
  ask(transition, 'complete', { ...request, detail: draft.rationale ?? undefined });
}

/** A person's edit becomes a step. Its worker merges it onto the files as they are by then. */
export function addHandEdit(
  transition: TransitionBuilder,
  { by, changes, summary, isApproved }: CommandOf<'edit'>,
): void {
  const { plan, tree } = transition;
  requireExtensible(transition, 'edited');
  if (plan.spec.readOnly)
    transition.refuse('The plan is read-only, so it takes no edits.', 'invalid');
  // Edits may follow each other at once, since none of them needs an actor.
  const isSettled = (step: Step): boolean =>
    isFinished(step) || isHandEdit(tree.find(step.key)?.work);
  if (plan.phase === 'strategize' || !plan.steps.every(isSettled))
    transition.refuse(
      `The plan takes edits once its steps are done, and ${describeStanding(plan)}. Nothing was changed.`,
    );
  if (changes.length === 0) transition.refuse('That changes nothing.', 'invalid');

  const paths = pathsOf(changes);
  const stray = paths.filter(
    (path) => !resourceAt(plan.spec.project, path) || isScriptPath(plan.spec.project, path),
  );
  if (stray.length > 0)
    transition.refuse(
      `${listSome(stray)} is no file of the plan's resources. Nothing was changed.`,
      'invalid',
    );
  const violation = findWriteViolation(writeLimits(plan), paths);
  if (violation) {
    const why = violation.kind === 'protected' ? 'Protected' : 'Outside what this plan may write';
    transition.refuse(`${why}: ${listSome(violation.paths)}. Nothing was changed.`, 'forbidden');
  }

  transition.announce('edited', `Edited ${listSome(paths)} by hand`, { by, detail: summary });
  const draft: Draft = {
    key: transition.freshKey('edit'),
    type: 'user_intervention',
    question: `What did ${by.name} edit by hand?`,
    chosen: firstLine(summary, 120),
    confidence: 1,
    rationale: summary,
    work: { kind: 'patch', changes, writes: paths },
  };
  addStepOnTop(transition, draft, by, isApproved ? by : undefined);
}

/** Takes out a message or an edit that was refused at the gate, if that is what the gate was for. The rest stands. */
export function dropAddition(transition: TransitionBuilder): boolean {
  const { plan, tree } = transition;
  const last = plan.steps.at(-1);
  // After a rebuild no step is finished.
  if (!last || !plan.steps.some(isFinished) || last.runs > 0) return false;
  transition.supersede([tree.get(last.key)], tree.root.decision_id);
  plan.steps.pop();
  plan.messages = plan.messages.filter(({ step }) => step !== last.key);
  transition.makeDue('queued', 'execute');
  return true;
}
