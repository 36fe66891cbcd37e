import { type Plan, type PlanSpec, targetOf, type Usage } from '@coppice/core';
import type { Phase, Status } from '@coppice/core/plan';
import { fromJson, toDate, toJson } from './columns';
import type { Prisma, Plan as Row } from './generated/client';
import type { Progress } from './plan-codec';
import { decode, encode } from './plan-codec';
import { toStep } from './steps';
import { PLANS, STEPS } from './tables';

// A plan's row has a column for all that is searched, fenced or counted, and JSON for the rest.

function toProgress(plan: Plan): Progress {
  return {
    goal: plan.goal,
    invariants: plan.invariants,
    strategy: plan.strategy,
    budget: plan.budget,
    isolated: plan.isolated,
    stalls: plan.stalls,
    review: plan.review,
    rebuild: plan.rebuild,
    reversions: plan.reversions,
    checks: plan.checks,
    baseChecks: plan.baseChecks,
    messages: plan.messages,
    landing: plan.landing,
    links: plan.links,
    stepActors: plan.stepActors,
    lastCorrection: plan.lastCorrection,
    waiting: plan.status.waiting,
    error: plan.status.error,
    lease: { interrupted: plan.lease.interrupted, nudged: plan.lease.nudged },
    content: {
      base: plan.content.base,
      undone: plan.content.undone,
      carried: plan.content.carried,
    },
  };
}

export function changedColumns(plan: Plan, stamp?: string) {
  const { attempt, phase, status, lease, journalSeq, decisionSeq } = plan;
  return {
    attempt,
    phase,
    journalSeq,
    decisionSeq,
    groupId: plan.groupId,
    state: status.state,
    waitingFor: status.waiting?.for ?? null,
    worker: lease.worker,
    epoch: lease.epoch,
    dueAt: toDate(lease.dueAt),
    turnAt: toDate(lease.turnAt),
    head: plan.content.head,
    updatedAt: new Date(plan.updatedAt),
    completedAt: toDate(plan.completedAt),
    progress: encode('progress', { ...toProgress(plan), stamp }),
  };
}

export function newRow(plan: Plan, stamp?: string): Prisma.PlanUncheckedCreateInput {
  const { id, parentId, rootId, depth, key, spec, createdBy } = plan;
  return {
    id,
    parentId,
    rootId,
    depth,
    key,
    createdBy: createdBy.name,
    createdById: createdBy.id,
    createdAt: new Date(plan.createdAt),
    title: spec.title,
    action: spec.action.name,
    project: spec.project.name,
    actor: spec.actors.execution.name,
    target: targetOf(spec),
    roundOf: plan.links.round?.openedBy ?? null,
    spec: toJson(spec),
    ...changedColumns(plan, stamp),
  };
}

export const USAGE_FIELDS = PLANS.only(
  'modelCalls',
  'inputTokens',
  'outputTokens',
  'costUsd',
  'unpriced',
);

export type UsageColumns = Pick<
  Row,
  'modelCalls' | 'inputTokens' | 'outputTokens' | 'costUsd' | 'unpriced'
>;

export function usageOf(row: UsageColumns): Usage {
  return {
    model_calls: row.modelCalls,
    // 0.1.0 stored the fractions that some servers report.
    input_tokens: Math.round(row.inputTokens),
    output_tokens: Math.round(row.outputTokens),
    cost_usd: row.unpriced ? null : row.costUsd,
  };
}

export const WITH_STEPS = { steps: { orderBy: { position: 'asc' } } } as const;

export type PlanRow = Prisma.PlanGetPayload<{ include: typeof WITH_STEPS }>;

/** For a SELECT from `plans`: a plan's steps, in order, as one value. */
export const STEPS_OF_PLAN = `(
  SELECT coalesce(json_agg(step ORDER BY position), '[]')
  FROM (SELECT ${STEPS.fields} FROM steps WHERE steps.plan_id = plans.plan_id) AS step)`;

/** For a SELECT from `plans`: the fields of a `PlanRow`, all of one moment. */
export const PLAN_FIELDS = `${PLANS.fields}, ${STEPS_OF_PLAN} AS steps`;

/** Access, approval rules and webhooks go by a project's name, so a plan has the present one. */
function withPresentProject(spec: PlanSpec, name: string): PlanSpec {
  return spec.project.name === name ? spec : { ...spec, project: { ...spec.project, name } };
}

export function toPlan(row: PlanRow): Plan {
  return toPlanWithSpec(row, fromJson<PlanSpec>(row.spec));
}

export function toPlanWithSpec(row: PlanRow, spec: PlanSpec): Plan {
  const { id, parentId, rootId, depth, key, attempt, journalSeq, decisionSeq } = row;
  const {
    waiting,
    error,
    lease,
    content,
    stamp: _stamp,
    ...progress
  } = decode('progress', row.progress);
  return {
    ...progress,
    id,
    parentId,
    rootId,
    depth,
    key,
    attempt,
    journalSeq,
    decisionSeq,
    groupId: row.groupId,
    spec: withPresentProject(spec, row.project),
    createdBy: { id: row.createdById, name: row.createdBy },
    createdAt: row.createdAt.getTime(),
    updatedAt: row.updatedAt.getTime(),
    completedAt: row.completedAt?.getTime() ?? null,
    phase: row.phase as Phase,
    status: { state: row.state, waiting, error } as Status,
    lease: {
      ...lease,
      worker: row.worker,
      epoch: row.epoch,
      dueAt: row.dueAt?.getTime() ?? null,
      turnAt: row.turnAt?.getTime() ?? null,
    },
    content: { ...content, head: row.head },
    steps: row.steps.map(toStep),
    usage: usageOf(row),
  };
}
