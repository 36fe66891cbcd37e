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
import type { Prisma, Decision as Row } from './generated/client';
import { findById } from './ids';
import { findPlanId, inProjects, loadPlan } from './plans';
import { query, queryOne, type Sql, type Write } from './sql';
import type { Db } from './store';
import { CORRECTIONS, DECISIONS, DEPENDENCIES } from './tables';

/** In JSON its time is text. */
export type DecisionRow = Omit<Row, 'created_at'> & { created_at: Date | string };

export function toDecision(row: DecisionRow): Decision {
  return { ...row, created_at: new Date(row.created_at).toISOString() } as Decision;
}

/** For a SELECT: the decisions that meet a condition, in order, as one value. */
function decisionsWhere(condition: string): string {
  return `(SELECT coalesce(json_agg(decisions ORDER BY sequence_number), '[]')
    FROM decisions WHERE ${condition})`;
}

export const IN_FORCE = decisionsWhere('plan_id = $1 AND superseded_by IS NULL');

/** All of a plan's decisions, superseded ones too. */
export async function loadDecisions(db: Sql, planId: string): Promise<Decision[]> {
  const text = `SELECT ${decisionsWhere('plan_id = $1')} AS rows`;
  return (await queryOne<{ rows: DecisionRow[] }>(db, text, [planId])).rows.map(toDecision);
}

/** Most transitions hand on the very list that they were given. */
const wholeTrees = new WeakSet<readonly Decision[]>();

/** False in the rare case that a decision in force hangs below a superseded one. */
export function isWholeTree(inForce: readonly Decision[]): boolean {
  if (wholeTrees.has(inForce)) return true;
  const ids = new Set(inForce.map((it) => it.decision_id));
  const isWhole = inForce.every(
    ({ parent_decision_id: parent }) => parent === null || ids.has(parent),
  );
  if (isWhole) wholeTrees.add(inForce);
  return isWhole;
}

export async function loadTree(db: Sql, planId: string): Promise<DecisionTree> {
  return new DecisionTree(await loadDecisions(db, planId));
}

const DEPENDENCIES_OF_PLAN = `
  SELECT ${DEPENDENCIES.fields} FROM decision_dependencies JOIN decisions ON decision_id = upstream_decision_id
  WHERE plan_id = $1 ORDER BY upstream_decision_id, downstream_decision_id, downstream_ref`;

export function loadDependencies(db: Sql, planId: string): Promise<Dependency[]> {
  return query(db, DEPENDENCIES_OF_PLAN, [planId]);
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
  const lookUp = (id: Prisma.StringFilter | string): Promise<Row[]> =>
    db.decision.findMany({ where: { decision_id: id, plan: inProjects(projects) }, take: 2 });
  return toDecision(await findById('decision', reference, lookUp));
}

export function decisionWrites({ decisions, newCorrections }: Outcome): Write[] {
  const latest = new Map(decisions.map((it) => [it.decision_id, it]));
  return [
    ...DECISIONS.insert([...latest.values()], 'replace'),
    ...CORRECTIONS.insert(newCorrections),
  ];
}

/** A correction may be one that the same outcome adds, so these come after `decisionWrites`. */
export function correctionStatusWrites({ correctionStatus, plan }: Outcome): Write[] {
  if (!correctionStatus) return [];
  const { ids, status } = correctionStatus;
  const completed_at = ['completed', 'failed'].includes(status) ? new Date(plan.updatedAt) : null;
  return CORRECTIONS.update(ids.map((attempt_id) => ({ attempt_id, status, completed_at })));
}
