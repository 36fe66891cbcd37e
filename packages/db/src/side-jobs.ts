import { CoppiceError, FENCED } from '@coppice/core/base';
import type { Entry } from '@coppice/core/plan';
import { encodeTime } from 'ulid';
import { storable, toJson } from './columns';
import type { Prisma } from './generated/client';
import { notify } from './notices';
import type { ProjectJobInput } from './project-jobs';
import { query } from './sql';
import type { Db, Store } from './store';
import { databaseNow, newId } from './store';

// Work that changes nothing in any plan, and so needs none of their leases.

export type SideJobKind = 'question' | 'checkout';

export interface SideJob {
  id: string;
  planId: string;
  kind: SideJobKind;
  threadId: string | null;
  tries: number;
  entries: Entry[];
}

/** A side job that is about a project, and no plan. */
export interface ProjectJob extends Pick<SideJob, 'id' | 'tries'> {
  planId: null;
  kind: 'proposal' | 'project_test';
  input: ProjectJobInput;
}

type HeldJob = Pick<SideJob, 'id' | 'tries'>;

export interface SideJobState {
  hasEnded: boolean;
  result: unknown;
  error: string | null;
}

export async function addSideJob(
  db: Db,
  job: Pick<SideJob, 'planId' | 'kind'> & { threadId?: string },
): Promise<string> {
  const id = newId();
  await db.sideJob.createMany({ data: { id, ...job } });
  return id;
}

const CLAIM = `
  UPDATE side_jobs SET tries = tries + 1,
    due_at = now() + make_interval(secs => $1)
  WHERE side_job_id = (
    SELECT side_job_id FROM side_jobs WHERE due_at <= now() ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
  RETURNING side_job_id AS id, plan_id AS "planId", kind, thread_id AS "threadId", tries, entries, input`;

export async function claimSideJob(
  db: Db,
  seconds: number,
): Promise<SideJob | ProjectJob | undefined> {
  return (await query<SideJob | ProjectJob>(db, CLAIM, [seconds]))[0];
}

async function changeHeld(
  db: Db,
  { id, tries }: HeldJob,
  data: Prisma.SideJobUpdateManyMutationInput,
): Promise<void> {
  const { count } = await db.sideJob.updateMany({
    where: { id, tries, dueAt: { not: null } },
    data,
  });
  if (count === 0) throw new CoppiceError(FENCED, 'This worker no longer holds the job.');
}

/** Renews the lease, or hands the job to whichever worker looks after that time. */
export async function putOffSideJob(db: Db, job: HeldJob, ms: number): Promise<void> {
  await changeHeld(db, job, { dueAt: new Date((await databaseNow(db)) + ms) });
}

/** Records the job's entries, and charges the plan for the last one. */
export function saveSideJobEntries({ db }: Store, job: SideJob): Promise<void> {
  const last = job.entries.at(-1);
  return db.$transaction(async (tx) => {
    await changeHeld(tx, job, { entries: toJson(storable(job.entries)) });
    if (last?.kind !== 'reply') return;
    const { model_calls, input_tokens, output_tokens, cost_usd } = last.usage;
    const data = {
      modelCalls: { increment: model_calls },
      inputTokens: { increment: input_tokens },
      outputTokens: { increment: output_tokens },
      costUsd: { increment: cost_usd ?? 0 },
      unpriced: cost_usd === null || undefined,
    };
    const { id, rootId } = await tx.plan.update({
      where: { id: job.planId },
      data,
      select: { id: true, rootId: true },
    });
    await notify(tx, { type: 'plan', plan_id: id, root_plan_id: rootId });
  });
}

/** Shows how far a job has come. */
export function saveSideJobResult(db: Db, job: HeldJob, result: object): Promise<void> {
  return changeHeld(db, job, { result: toJson(storable(result)) });
}

export function endSideJob(
  db: Db,
  job: HeldJob,
  { result, error }: { result?: object; error?: string },
): Promise<void> {
  return changeHeld(db, job, {
    dueAt: null,
    entries: [],
    result: result && toJson(storable(result)),
    error: error && storable(error),
  });
}

function toState({
  dueAt,
  result,
  error,
}: {
  dueAt: Date | null;
  result: unknown;
  error: string | null;
}): SideJobState {
  return { hasEnded: dueAt === null, result, error };
}

const STATE = { dueAt: true, result: true, error: true };

export async function findCheckout(db: Db, planId: string, id: string): Promise<SideJobState> {
  const row = await db.sideJob.findFirst({
    where: { id, planId, kind: 'checkout' },
    select: STATE,
  });
  if (!row)
    throw new CoppiceError('not_found', 'The plan has no such checkout. One is kept for an hour.');
  return toState(row);
}

/** The latest question in a thread. */
export async function findQuestion(db: Db, threadId: string): Promise<SideJobState | undefined> {
  const row = await db.sideJob.findFirst({
    where: { threadId },
    orderBy: { id: 'desc' },
    select: STATE,
  });
  return row ? toState(row) : undefined;
}

export async function savePart(
  db: Db,
  job: SideJob,
  position: number,
  bytes: Buffer,
): Promise<void> {
  const content = new Uint8Array(bytes);
  await db.$executeRaw`
    INSERT INTO side_job_parts (side_job_id, position, content)
    SELECT side_job_id, ${position}, ${content} FROM side_jobs WHERE side_job_id = ${job.id} AND tries = ${job.tries}
    ON CONFLICT (side_job_id, position) DO UPDATE SET content = excluded.content`;
}

export async function loadPart(db: Db, sideJobId: string, position: number): Promise<Buffer> {
  const row = await db.sideJobPart.findFirst({ where: { sideJobId, position } });
  if (!row) throw new CoppiceError('not_found', `The checkout has no part ${position}.`);
  return Buffer.from(row.content);
}

const KEPT_MS = 3_600_000;

export async function expireSideJobs(db: Db): Promise<void> {
  // An id starts with the time at which it was made.
  await query(
    db,
    "DELETE FROM side_jobs WHERE kind IN ('checkout', 'proposal') AND side_job_id < $1",
    [encodeTime(Date.now() - KEPT_MS)],
  );
}
