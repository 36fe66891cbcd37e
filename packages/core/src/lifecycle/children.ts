import { isChildWork } from '../decisions/decision';
import { hashOf } from '../hash';
import { inheritanceOf } from '../plan/child-spec';
import { SYSTEM } from '../plan/person';
import { type ChildLink, contentOf } from '../plan/plan';
import { listSome } from '../text';
import type { CommandOf } from './commands';
import { noteNewWork, UNKNOWN_READS } from './execute';
import { ask, confidenceOf, isCleared } from './gates';
import type { Move } from './move';
import { describeStanding } from './standing';
import { startPlan } from './start';
import { abandonChild } from './steps';

/** Returns false when the plan now waits at the `child_plans` gate. */
function passGate(move: Move): boolean {
  const { plan, tree } = move;
  const blueprints = tree.all.filter((it) => isChildWork(it.work) || it.work?.kind === 'group');
  const keys = blueprints.filter((it) => isChildWork(it.work)).map((it) => it.key);
  const request = {
    gate: 'child_plans' as const,
    hash: tree.hash(blueprints),
    confidence: confidenceOf(blueprints),
    reason: `The plan wants to start its child plans: ${listSome(keys)}.`,
  };
  if (isCleared(plan, request)) return true;
  ask(move, 'processing', request);
  return false;
}

export function startChildren(move: Move, { launches }: CommandOf<'children_started'>): void {
  const { plan } = move;
  if (!passGate(move)) return;
  for (const { key, spec, moved } of launches) {
    const step = move.step(key);
    if (spec) move.checkpoint('on_subplan_spawn', step);
    const base = contentOf(plan);
    if (spec) {
      const origin = { spec, base, parent: plan, by: plan.createdBy, budget: plan.budget };
      const child = startPlan(move.situation, origin);
      move.outcome.spawned.push(child);
      move.link(step.decisionId, child.decisions[0]?.decision_id ?? '', 'plan', child.plan.id);
      abandonChild(move, step);
      const brief = hashOf(inheritanceOf(plan, move.tree, key));
      Object.assign(step, {
        child: { id: child.plan.id, brief },
        runs: step.runs + 1,
        summary: null,
      });
    } else if (step.child && moved) {
      move.send(step.child.id, { type: 'rebase', base, strict: plan.strict });
    } else if (step.child) {
      move.send(step.child.id, { type: 'resume', by: SYSTEM });
    }
    const message = spec
      ? `Started the child plan "${key}"`
      : `Returned to the child plan "${key}"`;
    move.announce('child_started', message);
    Object.assign(step, { status: 'running', startedSeq: plan.journalSeq });
  }
}

/** The child plan that a step is waiting on. */
function awaitedChild(move: Move, key: string): ChildLink {
  const { child, status } = move.step(key);
  return child && status === 'running'
    ? child
    : move.refuse(`The step "${key}" is waiting on no child plan.`);
}

export function mergeChild(move: Move, command: CommandOf<'child_merged'>): void {
  const { key, hash, changes, summary, confidence, work, uncertain } = command;
  const step = move.step(key);
  const child = awaitedChild(move, key);
  move.send(child.id, { type: 'merge', hash }, true);
  const kept = child.work === work;
  const entry = kept ? { kind: 'kept' as const, note: null } : { kind: 'done' as const, summary };
  const endedSeq = move.journal({ run: null, step: key, entry });
  Object.assign(step, { status: kept ? 'kept' : 'done', summary, endedSeq });
  if (kept) step.note = uncertain ? UNKNOWN_READS : null;
  Object.assign(child, { confidence, work });
  move.checkpoint('on_tool_write_complete', step, { changes });
  if (!kept) noteNewWork(move, step);
}

export function conflictChild(move: Move, { key, paths }: CommandOf<'child_conflicted'>): void {
  const child = awaitedChild(move, key);
  child.follows = true;
  const findings = `Its changes to ${listSome(paths)} conflict with those of a sibling.`;
  move.send(child.id, { type: 'conflict', base: contentOf(move.plan), findings }, true);
  move.announce('child_conflicted', `The child plan "${key}" conflicts with a sibling`, {
    detail: findings,
  });
}

export function failChild(move: Move, { key }: CommandOf<'child_failed'>): void {
  move.step(key).status = 'failed';
  move.announce('child_failed', `The child plan "${key}" failed`);
}

/** A child's Apply: its parent has taken in exactly the changeset that the child checked. */
export function acceptMerge(move: Move, { hash }: CommandOf<'merge'>): void {
  const { plan } = move;
  if (plan.state === 'applied') return;
  if (plan.waiting?.for !== 'parent' || plan.checked?.hash !== hash) {
    move.refuse(`The child cannot be merged: ${describeStanding(plan)}.`);
  }
  move.announce('applied', 'Merged into its parent');
  move.rest('applied');
}
