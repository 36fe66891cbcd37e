import { CoppiceError, FENCED } from '@coppice/core/base';
import type { IssueAddress, IssueText, Project } from '@coppice/core/definitions';
import type { PullRecord } from '@coppice/core/plan';
import { storable } from './columns';
import type { Sql } from './sql';
import { query } from './sql';

// What workers look after on code hosts, since only they have the tokens. A watch holds no worker between two looks.

export interface WatchRecords {
  pull_request: PullRecord;
  /** A repository's labelled issues. */
  labels: { project: string; resource: string };
  /** A link to a plan, to post on its issue. The row stays, so that no label starts a second plan. */
  issue_link: IssueAddress;
  /** Someone waits for this issue's text. */
  issue_text: {
    project: string;
    resource: string;
    number: number;
    found?: IssueText;
  };
}
export type WatchKind = keyof WatchRecords;

/** By a hash of the request and its token. */
export type HostAnswers = Record<
  string,
  { etag: string; headers: Record<string, string>; text: string }
>;

export interface HostWatch<Kind extends WatchKind = WatchKind> {
  id: string;
  kind: Kind;
  planId: string | null;
  record: WatchRecords[Kind];
  answers: HostAnswers;
  epoch: number;
  problem: string | null;
}

const json = (value: unknown): string => JSON.stringify(storable(value));

/** A watch of that id starts again with the new plan and record. */
export async function addWatch<Kind extends WatchKind>(
  db: Sql,
  { id, kind, planId, record }: Omit<HostWatch<Kind>, 'answers' | 'epoch' | 'problem'>,
): Promise<void> {
  await query(
    db,
    `INSERT INTO host_watches (watch_id, kind, plan_id, record, is_asked) VALUES ($1, $2, $3, $4::text::json, true)
    ON CONFLICT (watch_id) DO UPDATE SET plan_id = $3, record = excluded.record, due_at = now(), epoch = host_watches.epoch + 1`,
    [id, kind, planId, json(record)],
  );
}

export async function watchLabels(db: Sql, { name: project, resources }: Project): Promise<void> {
  for (const { name: resource, watch } of resources) {
    if (!watch?.issues) continue;
    const id = `labels ${project} ${resource}`;
    await addWatch(db, { id, kind: 'labels', planId: null, record: { project, resource } });
  }
}

export function issueWatchId({ id, url }: Pick<IssueText, 'id' | 'url'>): string {
  return `issue ${new URL(url).host} ${id}`;
}

export async function findWatchIds(db: Sql, ids: readonly string[]): Promise<string[]> {
  const text = 'SELECT watch_id AS id FROM host_watches WHERE watch_id = ANY ($1)';
  return (await query<{ id: string }>(db, text, [ids])).map(({ id }) => id);
}

export async function deleteWatch(db: Sql, id: string): Promise<void> {
  await query(db, 'DELETE FROM host_watches WHERE watch_id = $1', [id]);
}

const CLAIM = `
  UPDATE host_watches SET epoch = epoch + 1, is_asked = false, held_until = now() + make_interval(secs => $1)
  WHERE watch_id = (
    SELECT watch_id FROM host_watches WHERE due_at <= now() AND (held_until > now()) IS NOT TRUE
    ORDER BY is_asked DESC, due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
  RETURNING watch_id AS id, kind, plan_id AS "planId", record, answers, epoch, problem`;

export async function claimWatch(db: Sql, seconds: number): Promise<HostWatch | undefined> {
  return (await query<HostWatch>(db, CLAIM, [seconds]))[0];
}

async function changeHeld(
  db: Sql,
  { id, epoch }: HostWatch,
  changes: string,
  values: unknown[],
): Promise<void> {
  const text = `UPDATE host_watches SET ${changes} WHERE watch_id = $1 AND epoch = $2 RETURNING epoch`;
  const rows = await query(db, text, [id, epoch, ...values]);
  if (rows.length === 0) throw new CoppiceError(FENCED, 'This worker no longer holds the watch.');
}

export function renewWatch(db: Sql, watch: HostWatch, seconds: number): Promise<void> {
  const changes =
    'held_until = CASE WHEN held_until IS NOT NULL THEN now() + make_interval(secs => $3) END';
  return changeHeld(db, watch, changes, [seconds]);
}

export function saveRecord<Kind extends WatchKind>(
  db: Sql,
  watch: HostWatch<Kind>,
  record: WatchRecords[Kind],
): Promise<void> {
  return changeHeld(db, watch, 'record = $3::text::json', [json(record)]);
}

export interface Look {
  /** Null to look no more. */
  againSeconds: number | null;
  problem: string | null;
  /** Only if they have changed. */
  answers?: HostAnswers;
}

export function releaseWatch(db: Sql, watch: HostWatch, look: Look): Promise<void> {
  const changes = `held_until = NULL, checked_epoch = epoch, checked_at = now(), problem = $3,
    due_at = CASE WHEN is_asked THEN now() ELSE now() + make_interval(secs => $4) END,
    answers = coalesce($5::text::json, answers)`;
  const { problem, againSeconds, answers } = look;
  return changeHeld(db, watch, changes, [
    storable(problem),
    againSeconds,
    answers ? json(answers) : null,
  ]);
}

/** Returns each watch's epoch. A look that began after this call has a higher one. */
export function askForLooks(db: Sql, planId: string): Promise<{ id: string; epoch: number }[]> {
  const text = `UPDATE host_watches SET is_asked = true, due_at = now()
    WHERE plan_id = $1 AND kind = 'pull_request' RETURNING watch_id AS id, epoch`;
  return query(db, text, [planId]);
}

export async function findLookAfter<Kind extends WatchKind>(
  db: Sql,
  { id, epoch }: Pick<HostWatch, 'id' | 'epoch'>,
): Promise<{ record: WatchRecords[Kind]; problem: string | null } | undefined> {
  const text =
    'SELECT record, problem FROM host_watches WHERE watch_id = $1 AND checked_epoch > $2';
  return (
    await query<{ record: WatchRecords[Kind]; problem: string | null }>(db, text, [id, epoch])
  )[0];
}

export function listLabelWatches(
  db: Sql,
  project: string,
): Promise<{ resource: string; problem: string | null; checkedAt: Date | null }[]> {
  const text = `SELECT record ->> 'resource' AS resource, problem, checked_at AS "checkedAt" FROM host_watches
    WHERE kind = 'labels' AND due_at IS NOT NULL AND record ->> 'project' = $1 ORDER BY watch_id`;
  return query(db, text, [project]);
}
