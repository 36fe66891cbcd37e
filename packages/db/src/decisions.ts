import {
  CoppiceError,
  type CorrectionAttempt,
  type Decision,
  DecisionTree,
  type Dependency,
  type Outcome,
  suggest,
  type VisibleProjects,
} from '@coppice/core';
import { storable, toJson } from './columns';
import { Prisma, type Decision as Row } from './generated/client';
import { findById } from './ids';
import { findPlanId, inProjects, loadPlan } from './plans';
import type { Db } from './store';

function toDecision(row: Row): Decision {
  return { ...row, created_at: row.created_at.toISOString() } as Decision;
}

function toRow(decision: Decision): Prisma.DecisionCreateManyInput {
  const clean = storable(decision);
  return { ...clean, work: clean.work ? toJson(clean.work) : Prisma.DbNull };
}

/** All of a plan's decisions, superseded ones too. */
export async function loadDecisions(db: Db, planId: string): Promise<Decision[]> {
  const where = { plan_id: planId };
  const rows = await db.decision.findMany({ where, orderBy: { sequence_number: 'asc' } });
  return rows.map(toDecision);
}

/** Those in force. All are loaded in the rare case that one hangs below a superseded decision. */
export async function loadDecisionsInForce(db: Db, planId: string): Promise<Decision[]> {
  const where = { plan_id: planId, superseded_by: null };
  const rows = await db.decision.findMany({ where, orderBy: { sequence_number: 'asc' } });
  const ids = new Set(rows.map((row) => row.decision_id));
  const isWhole = rows.every(
    ({ parent_decision_id: parent }) => parent === null || ids.has(parent),
  );
  return isWhole ? rows.map(toDecision) : loadDecisions(db, planId);
}

export async function loadTree(db: Db, planId: string): Promise<DecisionTree> {
  return new DecisionTree(await loadDecisions(db, planId));
}

export async function loadDependencies(db: Db, planId: string): Promise<Dependency[]> {
  const rows = await db.decisionDependency.findMany({
    where: { upstream: { plan_id: planId } },
    orderBy: [
      { upstream_decision_id: 'asc' },
      { downstream_decision_id: 'asc' },
      { downstream_ref: 'asc' },
    ],
  });
  return rows as Dependency[];
}

export async function loadCorrectionAttempts(db: Db, planId: string): Promise<CorrectionAttempt[]> {
  const where = { plan_id: planId };
  const rows = await db.correctionAttempt.findMany({ where, orderBy: { attempt_id: 'asc' } });
  return rows.map((row) => ({
    ...row,
    status: row.status as CorrectionAttempt['status'],
    created_at: row.created_at.toISOString(),
    completed_at: row.completed_at?.toISOString() ?? null,
  }));
}

/** Finds a key in a plan, or as `STEP/KEY` in the child plan of one of its steps. */
async function findByKey(db: Db, planId: string, key: string): Promise<Decision> {
  const plan = await loadPlan(db, planId);
  const tree = await loadTree(db, plan.id);
  const decision = tree.find(key);
  if (decision) return decision;
  const step = plan.steps.findLast((it) => it.child && key.startsWith(`${it.key}/`));
  if (step?.child) return findByKey(db, step.child.id, key.slice(step.key.length + 1));
  const hint = suggest(
    key,
    tree.all.map((it) => it.key),
  );
  throw new CoppiceError('not_found', `Plan ${plan.id} has no decision "${key}".${hint}`);
}

/** The decision that a person means by an id, the end of one, or `PLAN/KEY`. */
export async function findDecision(
  db: Db,
  reference: string,
  projects: VisibleProjects = 'all',
): Promise<Decision> {
  const [plan = '', ...key] = reference.split('/');
  if (key.length > 0) return findByKey(db, await findPlanId(db, plan, projects), key.join('/'));
  const query = (id: Prisma.StringFilter | string): Promise<Row[]> =>
    db.decision.findMany({ where: { decision_id: id, plan: inProjects(projects) }, take: 2 });
  return toDecision(await findById('decision', reference, query));
}

export async function saveDecisions(
  db: Db,
  outcome: Outcome,
  stored: ReadonlySet<string>,
): Promise<void> {
  const { decisions, newCorrections, correctionStatus, plan } = outcome;
  const added = decisions.filter((it) => !stored.has(it.decision_id));
  if (added.length > 0) await db.decision.createMany({ data: added.map(toRow) });
  for (const decision of decisions.filter((it) => stored.has(it.decision_id))) {
    const where = { decision_id: decision.decision_id };
    await db.decision.updateMany({ where, data: toRow(decision) });
  }
  if (newCorrections.length > 0)
    await db.correctionAttempt.createMany({ data: storable(newCorrections) });
  if (correctionStatus) {
    const { ids, status } = correctionStatus;
    const completed_at = ['completed', 'failed'].includes(status) ? new Date(plan.updatedAt) : null;
    await db.correctionAttempt.updateMany({
      where: { attempt_id: { in: ids } },
      data: { status, completed_at },
    });
  }
}
