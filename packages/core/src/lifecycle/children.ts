import { SYSTEM } from '../base/person';
import { listSome } from '../base/text';
import { isChildWork, isGroup } from '../decisions/work';
import { currentContent } from '../plan/checkpoint';
import { gatherStepInputs } from '../plan/gather-inputs';
import { mayMerge } from '../plan/plan';
import type { ChildLink } from '../plan/step';
import { digestInputs } from '../reuse/compare-inputs';
import type { CommandOf } from './commands';
import { noteNewWork, UNKNOWN_READS } from './execute';
import { ask, confidenceOf, isCleared } from './gates';
import { describeStanding } from './standing';
import { startPlan } from './start';
import { abandonChild } from './steps';
import type { TransitionBuilder } from './transition-builder';

/** Returns false when the plan now waits at the `child_plans` gate. */
function passGate(transition: TransitionBuilder): boolean {
  const { plan, tree } = transition;
  const blueprints = tree.all.filter((it) => isChildWork(it.work) || isGroup(it.work));
  const keys = blueprints.filter((it) => isChildWork(it.work)).map((it) => it.key);
  const request = {
    gate: 'child_plans' as const,
    hash: tree.hash(blueprints),
    confidence: confidenceOf(blueprints),
    reason: `The plan wants to start its child plans: ${listSome(keys)}.`,
  };
  if (isCleared(plan, request)) return true;
  ask(transition, 'processing', request);
  return false;
}

export function startChildren(
  transition: TransitionBuilder,
  { launches }: CommandOf<'children_started'>,
): void {
  const { plan } = transition;
  if (!passGate(transition)) return;
  for (const { key, spec, inherits, moved } of launches) {
    const step = transition.step(key);
    if (spec) transition.checkpoint('on_subplan_spawn', step);
    const base = currentContent(plan);
    const inherited = digestInputs(gatherStepInputs(plan, transition.tree, key));
    if (spec) {
      const origin = {
        // The project may have been renamed since the worker read the parent.
        spec: { ...spec, project: plan.spec.project },
        base,
        parent: plan,
        by: plan.createdBy,
        budget: plan.budget,
        attachments: plan.messages.find(({ audience }) => audience === 'everyone')?.attachments,
      };
      const child = startPlan(transition.situation, origin);
      transition.outcome.spawned.push(child);
      transition.link(
        step.decisionId,
        child.decisions[0]?.decision_id ?? '',
        'plan',
        child.plan.id,
      );
      abandonChild(transition, step);
      step.child = { id: child.plan.id, inherited };
      step.reuse = step.runs > 0 ? 'fresh' : null;
      step.runs += 1;
      step.summary = null;
    } else if (step.child && (moved || inherits)) {
      const how = { strict: plan.rebuild.strict, mayMerge: mayMerge(plan) };
      transition.send(step.child.id, { type: 'rebase', base, spec: inherits, ...how });
      step.child.inherited = inherited;
    } else if (step.child) {
      transition.send(step.child.id, { type: 'resume', by: SYSTEM });
    }
    const message = spec
      ? `Started the child plan "${key}"`
      : `Returned to the child plan "${key}"`;
    transition.announce('child_started', message);
    step.status = 'running';
    step.startedSeq = plan.journalSeq;
  }
}

/** The child plan that a step is waiting on. */
function awaitedChild(transition: TransitionBuilder, key: string): ChildLink {
  const { child, status } = transition.step(key);
  return child && status === 'running'
    ? child
    : transition.refuse(`The step "${key}" is waiting on no child plan.`);
}

export function mergeChild(
  transition: TransitionBuilder,
  command: CommandOf<'child_merged'>,
): void {
  const { key, hash, changes, summary, confidence, work, effect, uncertain } = command;
  const step = transition.step(key);
  const child = awaitedChild(transition, key);
  transition.send(child.id, { type: 'merge', hash }, true);
  const kept = child.work === work;
  const entry = kept ? { kind: 'kept' as const, note: null } : { kind: 'done' as const, summary };
  step.endedSeq = transition.journal({ run: null, step: key, entry });
  step.status = kept ? 'kept' : 'done';
  step.summary = summary;
  step.incomplete = command.incomplete ?? null;
  step.effect = effect;
  if (kept) step.note = uncertain ? UNKNOWN_READS : null;
  if (child.work !== undefined) step.reuse = kept ? 'kept' : 'amended';
  if (step.reuse === 'amended') step.runs += 1;
  step.child = { ...child, confidence, work };
  transition.checkpoint('on_tool_write_complete', step, { changes });
  if (!kept) noteNewWork(transition, step);
}

export function conflictChild(
  transition: TransitionBuilder,
  { key, paths }: CommandOf<'child_conflicted'>,
): void {
  const child = awaitedChild(transition, key);
  child.follows = true;
  const findings = `Its changes to ${listSome(paths)} conflict with those of a sibling.`;
  transition.send(
    child.id,
    { type: 'conflict', base: currentContent(transition.plan), findings },
    true,
  );
  transition.announce('child_conflicted', `The child plan "${key}" conflicts with a sibling`, {
    detail: findings,
  });
}

export function failChild(transition: TransitionBuilder, { key }: CommandOf<'child_failed'>): void {
  transition.step(key).status = 'failed';
  transition.announce('child_failed', `The child plan "${key}" failed`);
}

/** A child's Apply: its parent has taken in exactly the changeset that the child checked. */
export function acceptMerge(transition: TransitionBuilder, { hash }: CommandOf<'merge'>): void {
  const { plan } = transition;
  if (plan.status.state === 'applied') return;
  if (plan.status.waiting?.for !== 'parent' || plan.checks.checked?.hash !== hash) {
    transition.refuse(`The child cannot be merged: ${describeStanding(plan)}.`);
  }
  transition.announce('applied', 'Merged into its parent');
  transition.end('applied');
}
