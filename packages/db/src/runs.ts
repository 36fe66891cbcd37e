import type { Base } from '@coppice/core/content';
import type { Outcome } from '@coppice/core/lifecycle';
import type {
  Amendment,
  Carryover,
  Checkpoint,
  Plan,
  Run,
  RunChange,
  RunResult,
} from '@coppice/core/plan';
import { isUndone, prunedObservation, readsOfScript, sumUpRun } from '@coppice/core/plan';
import type { PlanHistory } from '@coppice/core/reuse';
import { fromJson, toJson } from './columns';
import { loadTree } from './decisions';
import { Prisma, type Run as Row } from './generated/client';
import { loadEntriesFrom } from './journal';
import { countPlans, loadChildren } from './plans';
import { query, queryOne, type Write } from './sql';
import type { Db } from './store';
import { RUNS } from './tables';

const SELECT = `SELECT ${RUNS.fields} FROM runs`;

/** The entries and the edits under one name, less what a rollback undid. A shared run's are in the plan that made it. */
export async function loadRunRecord(db: Db, plan: Plan, journal: string) {
  const own = {
    planId: plan.id,
    journalSeq: Number.POSITIVE_INFINITY,
    undone: plan.content.undone,
  };
  for (const source of [own, ...plan.links.sources]) {
    const counts = ({ seq }: { seq: number }): boolean =>
      seq <= source.journalSeq && !isUndone(source.undone, seq);
    const rows = (await loadEntriesFrom(db, source, journal)).filter(counts);
    if (rows.length === 0) continue;
    const checkpoints = await query<Pick<Checkpoint, 'seq' | 'changes'>>(
      db,
      'SELECT seq, changes FROM checkpoints WHERE plan_id = $1 AND run = $2 ORDER BY seq, checkpoint_id',
      [source.planId, journal],
    );
    return { rows, edits: checkpoints.filter(counts) };
  }
  return { rows: [], edits: [] };
}

/** Whether retention has taken the calls of any plan whose runs this one shares. */
export async function hasPrunedSource(db: Db, { links }: Plan): Promise<boolean> {
  const ids = links.sources.map(({ planId }) => planId);
  return (
    ids.length > 0 &&
    (await countPlans(db, 'plan_id = ANY ($1) AND pruned_at IS NOT NULL', [ids])) > 0
  );
}

async function sumUpJournal(db: Db, plan: Plan, journal: string, base: Base): Promise<RunResult> {
  const { rows, edits } = await loadRunRecord(db, plan, journal);
  return sumUpRun(
    base,
    rows,
    edits.flatMap(({ changes }) => changes),
  );
}

async function toRun(db: Db, plan: Plan, row: Row): Promise<Run> {
  const { id, planId, step, journal, continues, summary } = row;
  const carryover = fromJson<Carryover | null>(row.carryover);
  const start = {
    planId,
    id,
    step,
    journal,
    continues,
    summary,
    carryover,
    inputs: fromJson<Run['inputs']>(row.inputs),
  };
  if (row.result) return { ...start, ...fromJson<RunResult>(row.result) };
  const own = await sumUpJournal(db, plan, journal, fromJson<Base>(row.base));
  return { ...start, ...own, reads: [...readsOfScript(carryover?.script ?? []), ...own.reads] };
}

export async function loadRun(db: Db, plan: Plan, id: string): Promise<Run> {
  return toRun(db, plan, await queryOne<Row>(db, `${SELECT} WHERE run_id = $1`, [id]));
}

/** The runs of a plan's steps, by their ids. */
export async function loadRuns(db: Db, plan: Plan): Promise<Map<string, Run>> {
  const ids = plan.steps.flatMap((step) => step.run?.id ?? []);
  const runs = new Map<string, Run>();
  for (const row of await query<Row>(db, `${SELECT} WHERE run_id = ANY ($1)`, [ids]))
    runs.set(row.id, await toRun(db, plan, row));
  return runs;
}

/** What a child's strategy actor saw and cost, on each of its passes. */
export async function loadStrategyRuns(db: Db, plan: Plan): Promise<RunResult[]> {
  const { reads } = plan.strategy;
  if (!reads) return [];
  return Promise.all(reads.runs.map((run) => sumUpJournal(db, plan, run, reads.base)));
}

/** Without `withRuns` it has only the plans and their decisions, which is far less to read. */
export async function loadHistory(
  db: Db,
  plan: Plan,
  { withRuns = true } = {},
): Promise<PlanHistory> {
  const children = new Map<string, PlanHistory>();
  for (const child of await loadChildren(db, plan))
    children.set(child.id, await loadHistory(db, child, { withRuns }));
  return {
    plan,
    tree: await loadTree(db, plan.id),
    runs: withRuns ? await loadRuns(db, plan) : new Map(),
    strategyRuns: withRuns ? await loadStrategyRuns(db, plan) : [],
    children,
  };
}

const CONTINUE = `
  INSERT INTO runs (run_id, plan_id, step, journal, continues, inputs, base, carryover)
  SELECT given.id, "planId", step, journal, given.continues, inputs, base, carryover
  FROM json_to_recordset($1::json) AS given (id text, "planId" text, continues text),
    LATERAL (SELECT * FROM runs WHERE run_id = given.continues LIMIT 1) AS earlier`;

function writesOfRound(planId: string, changes: RunChange[]): Write[] {
  const started = changes.flatMap((it) => (it.kind === 'started' ? { ...it.run, planId } : []));
  const continued = changes.flatMap((it) => (it.kind === 'continued' ? { ...it, planId } : []));
  const ended = changes.filter((it) => it.kind === 'ended');
  return [
    ...RUNS.insert(started),
    ...(continued.length > 0 ? [{ text: CONTINUE, value: JSON.stringify(continued) }] : []),
    ...RUNS.update(ended, 'runs.summary IS NULL'),
  ];
}

/** The writes of each round can be made together, and need those of the rounds before. */
export function runWrites({ plan, runs }: Outcome): Write[][] {
  const rounds: RunChange[][] = [];
  const nextRound = new Map<string, number>();
  for (const change of runs) {
    const id = change.kind === 'started' ? change.run.id : change.id;
    const round = nextRound.get(change.kind === 'continued' ? change.continues : id) ?? 0;
    rounds[round] ??= [];
    rounds[round].push(change);
    nextRound.set(id, round + 1);
  }
  return rounds.map((changes) => writesOfRound(plan.id, changes));
}

/** A run's reads quote what its commands printed, so they go with the journal. */
export async function pruneRuns(db: Db, planId: string): Promise<void> {
  await db.run.updateMany({ where: { planId }, data: { carryover: Prisma.DbNull } });
  const where = { planId, summary: { not: null } };
  for (const row of await db.run.findMany({ where, select: { id: true, result: true } })) {
    const result = fromJson<RunResult>(row.result);
    const pruned = { ...result, reads: result.reads.map(prunedObservation) };
    await db.run.updateMany({ where: { id: row.id }, data: { result: toJson(pruned) } });
  }
}

export async function loadAmendment(db: Db, runId: string): Promise<Amendment | null> {
  const { carryover } = await queryOne<Pick<Row, 'carryover'>>(
    db,
    'SELECT carryover FROM runs WHERE run_id = $1',
    [runId],
  );
  return fromJson<Carryover | null>(carryover)?.amendment ?? null;
}
