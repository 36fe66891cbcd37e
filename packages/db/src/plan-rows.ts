import { type Plan, type PlanSpec, targetOf, type Usage } from '@coppice/core';
import { fromJson, storable, toDate, toJson } from './columns';
import type { Prisma, Plan as Row } from './generated/client';

// A plan's row has a column for all that is searched, fenced or counted, and JSON for the rest.

export type Progress = ReturnType<typeof split>['progress'];

function split(plan: Plan) {
  const { id, parentId, rootId, depth, key, spec, createdBy, createdAt, usage, ...changing } = plan;
  const { attempt, phase, state, worker, epoch, journalSeq, head, ...others } = changing;
  const { updatedAt, completedAt, dueAt, turnAt, ...progress } = others;
  const columns = {
    attempt,
    phase,
    state,
    worker,
    epoch,
    journalSeq,
    head,
    waitingFor: plan.waiting?.for ?? null,
    updatedAt: new Date(updatedAt),
    completedAt: toDate(completedAt),
    dueAt: toDate(dueAt),
    turnAt: toDate(turnAt),
  };
  return { columns, progress };
}

export function changedColumns(plan: Plan) {
  const { columns, progress } = split(plan);
  return { ...columns, progress: toJson(storable(progress)) };
}

export function newRow(plan: Plan): Prisma.PlanUncheckedCreateInput {
  const { id, parentId, rootId, depth, key, spec, createdBy } = storable(plan);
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
    target: targetOf(spec),
    spec: toJson(spec),
    ...changedColumns(plan),
  };
}

type UsageColumns = Pick<
  Row,
  'modelCalls' | 'inputTokens' | 'outputTokens' | 'costUsd' | 'unpriced'
>;

export function usageOf(row: UsageColumns): Usage {
  return {
    model_calls: row.modelCalls,
    input_tokens: row.inputTokens,
    output_tokens: row.outputTokens,
    cost_usd: row.unpriced ? null : row.costUsd,
  };
}

export function planOf(row: Row): Plan {
  const { id, parentId, rootId, depth, key, attempt, worker, epoch, journalSeq, head } = row;
  return {
    ...fromJson<Progress>(row.progress),
    ...{ id, parentId, rootId, depth, key, attempt, worker, epoch, journalSeq, head },
    createdBy: { id: row.createdById, name: row.createdBy },
    spec: fromJson<PlanSpec>(row.spec),
    phase: row.phase as Plan['phase'],
    state: row.state as Plan['state'],
    createdAt: row.createdAt.getTime(),
    updatedAt: row.updatedAt.getTime(),
    completedAt: row.completedAt?.getTime() ?? null,
    dueAt: row.dueAt?.getTime() ?? null,
    turnAt: row.turnAt?.getTime() ?? null,
    usage: usageOf(row),
  };
}
