import type { Gate } from '../definitions/profile';
import type { ApprovalRules } from '../definitions/project';
import type { EffectiveInvariant } from '../policies/invariants';
import type { Objection, Steerer } from '../review/approvals';
import type { Cut } from './journal';
import type { Person } from './person';
import type { Budget, PlanSpec } from './spec';
import {
  type CheckResult,
  type Estimate,
  FINAL_STATES,
  type Phase,
  type PlanError,
  type Result,
  type State,
  type StepStatus,
  type Usage,
  type Waiting,
} from './status';

/** By each resource's name: a commit, a snapshot of a folder, or a hash of a database's schema. */
export type Revisions = Record<string, string>;

/** Some content: a revision of each resource, and the changes up to a checkpoint. */
export interface Base {
  revisions: Revisions;
  /** The root's attempt in which they were read. Rows of a database are as old as that. */
  attempt: number;
  checkpoint: string | null;
}

export interface ChildLink {
  id: string;
  /** A hash of what it inherited. */
  brief: string;
  /** It conflicted with a sibling, so from then on it starts once those before it are merged. */
  follows?: boolean;
  /** Its confidence, and the ids of its runs, when it was last merged. */
  confidence?: number | null;
  work?: string;
}

export interface Step {
  key: string;
  decisionId: string;
  status: StepStatus;
  runs: number;
  /** On a pending step, an earlier run that is kept if what it saw still holds. */
  run: string | null;
  /** Set once `run` has ended. */
  summary: string | null;
  note: string | null;
  child: ChildLink | null;
  startedSeq: number | null;
  endedSeq: number | null;
}

/** What the strategy actor is asked to do on this pass through Strategize. */
export interface Assignment {
  run: string;
  cause: 'start' | 'findings' | 'correction';
  findings: string | null;
  /** The decision that prompted it: a correction, or the record of a reversion. */
  decisionId: string | null;
  /** Where several decisions were corrected at once, the others. All are newer than that one. */
  alsoCorrected?: string[];
  /** Whether only that decision's subtree and `replaced` may change. */
  scoped: boolean;
  /** Decisions that a correction superseded. */
  replaced: string[];
  /** Those of them that only depended on it. They stand again unless the actor replaces them. */
  dependents: string[];
}

export function newAssignment(run: string): Assignment {
  return {
    run,
    cause: 'start',
    findings: null,
    decisionId: null,
    scoped: false,
    replaced: [],
    dependents: [],
  };
}

export function promptingDecisionIds(assignment: Assignment | null): string[] {
  return assignment?.decisionId ? [assignment.decisionId, ...(assignment.alsoCorrected ?? [])] : [];
}

/** A reversion that waits at its gate. */
export interface Setback {
  findings: string;
  /** `drift` needs no strategy actor: the same steps are rebuilt on a new base. */
  cause: 'findings' | 'drift';
  /** For a child, its parent's new content. */
  base?: Base;
}

/** A person's reply to a gate or a question. */
export interface Verdict {
  gate: Gate | 'question';
  hash: string;
  approved: boolean;
  text: string | null;
  by: Person;
  at: number;
}

/** Recorded before a resource is touched, and cleared when the outcome is known. */
export interface Intent {
  resource: string;
  /** With the commit's own text, from which any worker can make that very commit again. */
  commit?: { id: string; text: string };
  /** Paths that already had their new content. Undoing leaves them alone. */
  alreadyThere?: string[];
}

/** The changeset that passed its checks. */
export interface Checked {
  hash: string;
  files: number;
  /** A hash of what each resource will receive. */
  shares: Record<string, string>;
  /** The stored content that says what its SQL did to the copies. */
  databases?: string;
  /** How many of its statements can destroy data. */
  destructive?: number;
}

/** The part of a plan that a saved version holds and that restoring it puts back. */
export interface Course {
  goal: string;
  base: Base | null;
  head: string | null;
  cuts: Cut[];
  invariants: EffectiveInvariant[];
  /** Null when the strategy stands as it is. */
  assignment: Assignment | null;
  strategy: string | null;
  /** For a child, the runs of its strategy actor, and the base on which what they saw last held. */
  survey: { runs: string[]; base: Base } | null;
  estimate: Estimate | null;
  steps: Step[];
}

export interface Version extends Course, Pick<Plan, 'phase' | 'state' | 'checks' | 'checked'> {
  /** The decisions in force, each with its parent. */
  decisions: [id: string, parentId: string | null][];
}

export interface Plan extends Course {
  id: string;
  parentId: string | null;
  rootId: string;
  depth: number;
  key: string | null;
  spec: PlanSpec;
  attempt: number;
  createdBy: Person;
  createdAt: number;
  updatedAt: number;
  completedAt: number | null;

  phase: Phase;
  state: State;
  waiting: Waiting | null;
  error: PlanError | null;

  /** When a worker should next look at it. While `worker` is set, that is when the lease ends. */
  dueAt: number | null;
  worker: string | null;
  epoch: number;
  interrupted: boolean;
  /** What it is about to wait for may have happened since its worker looked. */
  nudged: boolean;
  /** Its place in the line of plans that are landing on one target. */
  turnAt: number | null;

  journalSeq: number;
  usage: Usage;
  budget: Budget;
  verdicts: Verdict[];
  /** On a root, those who shaped the content of any plan in its tree. */
  steerers: Steerer[];
  objections: Objection[];
  /** On a root, the rules and the approvals with which it last passed its apply gate. */
  passed: { rules?: ApprovalRules; approvers: Person[] } | null;
  setback: Setback | null;
  /** How the current rebuild treats steps whose reads are not fully known. */
  strict: boolean;
  openCorrections: string[];
  counts: Counts;

  checks: CheckResult[];
  /** The hash of the changeset that `checks` ran on. */
  checksFor: string | null;
  checked: Checked | null;
  isolated: boolean;
  intent: Intent | null;
  /** Those that have landed stay, whatever else happens to the plan. */
  results: Result[];
}

/** The counts behind each bound on automatic repetition. */
export interface Counts {
  reversions: number;
  drifts: number;
  /** Whether the current rebuild follows drift and has needed no actor so far. */
  drifting: boolean;
  fixRounds: number;
  crashes: number;
  retries: number;
  /** The journal's length at the last crash or retry. Anything recorded since is progress. */
  stalledAt: number;
}

export function isFinal(plan: Pick<Plan, 'state'>): boolean {
  return FINAL_STATES.includes(plan.state);
}

export function isFinished(step: Step): boolean {
  return step.status === 'done' || step.status === 'kept';
}

export function isLeased(plan: Pick<Plan, 'worker' | 'dueAt'>, now: number): boolean {
  return plan.worker !== null && (plan.dueAt ?? 0) > now;
}

export function childIdsOf(plan: Pick<Plan, 'steps'>): string[] {
  return plan.steps.flatMap((step) => step.child?.id ?? []);
}

export function verdictOn(plan: Plan, hash: string): Verdict | undefined {
  return plan.verdicts.findLast((verdict) => verdict.hash === hash);
}

/** The plan's content now. Only a plan that has entered Strategize has any. */
export function contentOf(plan: Course): Base {
  if (!plan.base) throw new Error('The plan has no base yet.');
  return { ...plan.base, checkpoint: plan.head ?? plan.base.checkpoint };
}

/** What the steps said of their work. */
export function reportOf(plan: Plan): string {
  const [only] = plan.steps;
  if (only && plan.steps.length === 1) return only.summary ?? '';
  return plan.steps.map((step) => `${step.key}: ${step.summary ?? ''}`).join('\n\n');
}

export function landedOf({ results }: Pick<Plan, 'results'>): Result[] {
  return results.filter(({ status }) => status === 'landed');
}
