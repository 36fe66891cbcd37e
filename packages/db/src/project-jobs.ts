import type { ErrorView, Project, Proposal, TestProgress } from '@coppice/core';
import { fromJson, storable, toJson } from './columns';
import { query } from './sql';
import { type Db, newId } from './store';

// Side jobs about a project: reading its manifests, and testing its commands on the base.

export interface ProjectJobInput {
  project: Project;
  /** For a test, `hashTested` of the project as it was stored. */
  hash?: string;
}

export interface ProjectJobResult {
  proposal?: Proposal;
  progress?: TestProgress;
  error?: ErrorView;
}

export interface ProjectJobState extends ProjectJobResult, Pick<ProjectJobInput, 'hash'> {
  hasEnded: boolean;
}

export async function requestProposal(db: Db, project: Project): Promise<string> {
  const id = newId();
  await db.sideJob.createMany({ data: { id, kind: 'proposal', input: toJson({ project }) } });
  return id;
}

/** A project has one test. The worker of an earlier one finds its row gone, and stops. */
const REPLACE_TEST = `
  INSERT INTO side_jobs (side_job_id, kind, project, input) VALUES ($1, 'project_test', $2, $3::json)
  ON CONFLICT (project) DO UPDATE SET side_job_id = excluded.side_job_id, input = excluded.input,
    due_at = now(), tries = 0, result = NULL`;

export async function requestProjectTest(db: Db, input: ProjectJobInput): Promise<void> {
  await query(db, REPLACE_TEST, [newId(), input.project.name, JSON.stringify(storable(input))]);
}

export async function forgetProjectTest(db: Db, project: string): Promise<void> {
  await db.sideJob.deleteMany({ where: { project } });
}

export async function findProjectJob(
  db: Db,
  where: { id: string } | { project: string },
): Promise<ProjectJobState | undefined> {
  const row = await db.sideJob.findUnique({ where });
  if (!row) return undefined;
  const { hash } = fromJson<ProjectJobInput>(row.input);
  return { ...fromJson<ProjectJobResult | null>(row.result), hash, hasEnded: row.dueAt === null };
}
