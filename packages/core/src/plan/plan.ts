import type { WriteLimits } from '../base/paths';
import type { Person } from '../base/person';
import { pathsOf } from '../content/changeset';
import type { StepDecision } from '../decisions/decision';
import { isStep } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import { isHandEdit } from '../decisions/work';
import type { Actor } from '../definitions/actor';
import type { Check } from '../definitions/safeguards';
import type { RestorableState } from './checkpoint';
import type { BaseChecks, Checks } from './checks';
import type { LandingState } from './landing';
import type { Lease, Stalls } from './lease';
import type { Links } from './links';
import { hasLanded, isUndoing } from './links';
import type { Message } from './messages';
import type { LastCorrection, Rebuild, Reversions } from './rebuild';
import type { Review, Verdict } from './review';
import type { Budget, PlanSpec } from './spec';
import { distinctChecks } from './spec';
import type { Wait } from './status';
import { FINAL_STATES, type Phase, type Status, type Usage } from './status';
import { listAsks } from './step';

export interface Plan extends RestorableState {
  id: string;
  parentId: string | null;
  rootId: string;
  /** On a root that has variants, the first plan of its group. That plan's row is the lock of them all. */
  groupId: string | null;
  depth: number;
  key: string | null;
  spec: PlanSpec;
  attempt: number;
  createdBy: Person;
  createdAt: number;
  updatedAt: number;
  completedAt: number | null;
  phase: Phase;
  status: Status;
  /** The numbers of its last journal entry and its last decision. */
  journalSeq: number;
  decisionSeq: number;
  usage: Usage;
  budget: Budget;
  /** False once a command has run without isolation. */
  isolated: boolean;

  lease: Lease;
  stalls: Stalls;
  review: Review;
  rebuild: Rebuild;
  reversions: Reversions;
  lastCorrection?: LastCorrection;
  checks: Checks;
  baseChecks: BaseChecks;
  messages: Message[];
  landing: LandingState;
  links: Links;
}

export function isFinal(plan: Pick<Plan, 'status'>): boolean {
  return FINAL_STATES.includes(plan.status.state);
}

export function actorOfStep({ stepActors, spec }: Plan, key: string): Actor {
  return (Object.hasOwn(stepActors, key) && stepActors[key]) || spec.actors.execution;
}

/** A copy of a child plan, which rests until its parent comes to its step. */
export function isDormant({ phase, status }: Plan): boolean {
  return phase === 'strategize' && status.waiting?.for === 'parent';
}

export function verdictOn(plan: Plan, hash: string): Verdict | undefined {
  return plan.review.verdicts.findLast((verdict) => verdict.hash === hash);
}

/** What the steps said of their work. */
export function joinSummaries(plan: Plan): string {
  const [only] = plan.steps;
  if (only && plan.steps.length === 1) return only.summary ?? '';
  return plan.steps.map((step) => `${step.key}: ${step.summary ?? ''}`).join('\n\n');
}

/** The checks that must run at the end of Execute. A child leaves all but its own to the root. */
export function checksToRun(plan: Plan): Check[] {
  const enforced = plan.spec.readOnly ? [] : plan.invariants;
  const own = plan.spec.action.invariants.map((invariant) => invariant.name);
  const ofInvariants = enforced
    .filter(({ name }) => plan.parentId === null || own.includes(name))
    .flatMap(({ name, checks, scope }) =>
      checks.map((run) => ({
        name,
        run,
        required: !(isUndoing(plan) && (scope === 'plan' || scope === 'action')),
      })),
    );
  // The action's checks test the very work that an undo takes back. They come last in the spec.
  const { checks, action } = plan.spec;
  const kept = isUndoing(plan) ? checks.length - action.checks.length : checks.length;
  return distinctChecks([
    ...checks.map((check, at) => (at < kept ? check : { ...check, required: false })),
    ...ofInvariants,
  ]);
}

export function writeLimits(plan: Plan, writes?: readonly string[]): WriteLimits {
  const { limits } = plan.spec;
  return {
    protected: [...limits.protected, ...plan.invariants.flatMap((it) => it.protected)],
    writes: writes ? [...limits.writes, writes] : limits.writes,
  };
}

/** Whether only the target has moved, and a required check will judge work that is merged onto it. */
export function mayMerge(plan: Plan): boolean {
  const { strict, isFreeDrift, isCheckedAbove = false } = plan.rebuild;
  const isJudge = ({ name, required }: Check): boolean =>
    required && !plan.review.waivers.some((it) => it.name === name);
  return isFreeDrift && !strict && (isCheckedAbove || checksToRun(plan).some(isJudge));
}

/** What a step may write, with what it has been granted since. Undefined means anything. */
export function writesOfStep({ steps }: Plan, { key, work }: StepDecision): string[] | undefined {
  const granted = steps.find((step) => step.key === key)?.granted ?? [];
  return work.writes && [...work.writes, ...granted];
}

/** A round of fixes could pass the checks by taking a person's edit back, so it may not touch those files. */
export function limitsOfStep(plan: Plan, tree: DecisionTree, key: string): WriteLimits {
  const step = tree.step(key);
  const limits = writeLimits(plan, writesOfStep(plan, step));
  if (step.decision_type !== 'validation_response') return limits;
  return { ...limits, protected: [...limits.protected, ...listHandEdited(plan, tree)] };
}

/** The files that people have edited in the plan. An edit that has landed is by now work like any other. */
export function listHandEdited(plan: Plan, tree: DecisionTree): string[] {
  return tree.all.flatMap((it) =>
    isHandEdit(it.work) && !hasLanded(plan, it) ? pathsOf(it.work.changes) : [],
  );
}

/** What a step on top of the others may write: whatever any of them may. */
export function writesOfAllSteps(plan: Plan, tree: DecisionTree): string[] | undefined {
  const scopes = tree.all.filter(isStep).map((step) => writesOfStep(plan, step));
  return scopes.every((it) => it !== undefined) ? [...new Set(scopes.flat())] : undefined;
}

/** What a reply is for. Of several steps that wait, `expect` picks one by its hash, and otherwise it is the first. */
export function findOpenWait(
  plan: Plan,
  isWanted: (wait: Wait) => boolean,
  expect?: string,
): Wait | undefined {
  const ofSteps = plan.rebuild.pendingReversion ? [] : listAsks(plan);
  const open = [plan.status.waiting ?? [], ofSteps].flat().filter(isWanted);
  return open.find(({ hash }) => hash === expect) ?? open[0];
}
