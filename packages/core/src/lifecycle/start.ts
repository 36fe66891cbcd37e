import { ROOT_KEY } from '../decisions/decision';
import type { Person } from '../plan/person';
import { type Base, newAssignment, type Plan } from '../plan/plan';
import type { Budget, PlanSpec } from '../plan/spec';
import { NO_USAGE } from '../plan/status';
import { Move, type Outcome, type Surroundings } from './move';

export interface Origin {
  spec: PlanSpec;
  by: Person;
  budget: Budget;
  key?: string;
  parent?: Plan;
  base?: Base;
}

/** The `use` verb: an action becomes a plan, which enters Strategize. */
export function startPlan(surroundings: Surroundings, origin: Origin): Outcome {
  const { now, newId } = surroundings;
  const { spec, parent, by } = origin;
  const id = newId();
  const plan: Plan = {
    id,
    parentId: parent?.id ?? null,
    rootId: parent?.rootId ?? id,
    depth: parent ? parent.depth + 1 : 0,
    key: origin.key ?? null,
    spec,
    attempt: 1,
    createdBy: by,
    createdAt: now,
    updatedAt: now,
    completedAt: null,
    phase: 'strategize',
    state: 'queued',
    waiting: null,
    error: null,
    dueAt: now,
    worker: null,
    epoch: 0,
    interrupted: false,
    nudged: false,
    turnAt: null,
    journalSeq: 0,
    usage: NO_USAGE,
    budget: origin.budget,
    verdicts: [],
    steerers: [],
    objections: [],
    passed: null,
    setback: null,
    strict: false,
    openCorrections: [],
    counts: {
      reversions: 0,
      drifts: 0,
      drifting: false,
      fixRounds: 0,
      crashes: 0,
      retries: 0,
      stalledAt: 0,
    },
    checks: [],
    checksFor: null,
    checked: null,
    isolated: true,
    intent: null,
    results: [],
    goal: spec.goal,
    base: origin.base ?? null,
    head: null,
    cuts: [],
    invariants: [],
    assignment: newAssignment(newId()),
    strategy: null,
    survey: null,
    estimate: null,
    steps: [],
  };
  const move = new Move({ ...surroundings, plan, decisions: [] });
  const message = parent
    ? 'Spawned by its parent'
    : `Used ${spec.action.name} on ${spec.project.name}`;
  move.announce('created', message, { by: parent ? undefined : by });
  move.record(
    {
      key: ROOT_KEY,
      type: 'prompt_definition',
      question: 'What is the goal?',
      chosen: spec.goal,
      confidence: 1,
      rationale: `Done when: ${spec.definitionOfDone}`,
    },
    { origin: 'strategy', actor: parent ? 'system' : `user:${by.name}` },
  );
  return move.finish();
}
