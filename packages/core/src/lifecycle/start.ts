import type { Person } from '../base/person';
import type { Base } from '../content/base';
import { ROOT_KEY } from '../definitions/names';
import { noBaseChecks, noChecks } from '../plan/checks';
import { idleLease, noStalls } from '../plan/lease';
import { noLinks } from '../plan/links';
import type { Attachment, Message } from '../plan/messages';
import type { Plan } from '../plan/plan';
import type { RoundLink } from '../plan/pull-request';
import { noRebuild, noReversions } from '../plan/rebuild';
import { emptyReview } from '../plan/review';
import type { Budget, PlanSpec } from '../plan/spec';
import { NO_USAGE } from '../plan/status';
import { firstStrategyRequest } from '../plan/strategy';
import { type Outcome, type Surroundings, TransitionBuilder } from './transition-builder';

export interface Origin {
  spec: PlanSpec;
  by: Person;
  budget: Budget;
  key?: string;
  parent?: Plan;
  base?: Base;
  attachments?: Attachment[];
  follows?: string;
  round?: RoundLink | null;
}

function attachedToGoal(by: Person, at: number, attachments: Attachment[]): Message {
  return {
    key: ROOT_KEY,
    by,
    at,
    text: '',
    attachments,
    threads: [],
    paths: [],
    audience: 'everyone',
    step: null,
    isUrgent: false,
    isApproved: true,
    isHeard: true,
  };
}

export function newPlan({ now, newId }: Surroundings, origin: Origin): Plan {
  const { spec, parent, by } = origin;
  const id = newId();
  return {
    id,
    parentId: parent?.id ?? null,
    rootId: parent?.rootId ?? id,
    groupId: null,
    depth: parent ? parent.depth + 1 : 0,
    key: origin.key ?? null,
    spec,
    attempt: 1,
    createdBy: by,
    createdAt: now,
    updatedAt: now,
    completedAt: null,
    phase: 'strategize',
    status: { state: 'queued', waiting: null, error: null },
    journalSeq: 0,
    decisionSeq: 0,
    usage: NO_USAGE,
    budget: origin.budget,
    isolated: true,
    lease: { ...idleLease(0), dueAt: now },
    stalls: noStalls(),
    review: emptyReview(),
    rebuild: noRebuild(),
    reversions: noReversions(),
    checks: noChecks(),
    baseChecks: noBaseChecks(),
    messages: origin.attachments?.length ? [attachedToGoal(by, now, origin.attachments)] : [],
    landing: { intent: null, results: [] },
    links: { ...noLinks(), follows: origin.follows ?? null, round: origin.round ?? null },
    stepActors: {},
    goal: spec.goal,
    invariants: [],
    content: { base: origin.base ?? null, head: null, undone: [] },
    strategy: {
      request: firstStrategyRequest(newId()),
      summary: null,
      reads: null,
      estimate: null,
    },
    steps: [],
  };
}

/** The `use` verb: an action becomes a plan, which enters Strategize. */
export function startPlan(surroundings: Surroundings, origin: Origin): Outcome {
  const { spec, parent, by } = origin;
  const plan = newPlan(surroundings, origin);
  const transition = new TransitionBuilder({ ...surroundings, plan, decisions: [] });
  const message = parent
    ? 'Spawned by its parent'
    : `Used ${spec.action.name} on ${spec.project.name}`;
  transition.announce('created', message, { by: parent ? undefined : by });
  transition.record(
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
  return transition.finish();
}
