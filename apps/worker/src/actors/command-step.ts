import {
  CoppiceError,
  clip,
  hashOf,
  lastLines,
  limitsOf,
  listSome,
  type NewJournalRow,
  pathsOf,
  verdictOn,
  type Work,
} from '@coppice/core';
import { saveBlobs } from '@coppice/db';
import { faultPoint } from '../faults';
import type { Job } from '../job';
import { BAD_SQL } from '../resources/postgres/statements';
import type { Attempt, Sandbox } from '../sandbox/sandbox';

const MAX_REPORT_LENGTH = 20_000;

function summaryOf({ result, edit }: Attempt, readOnly: boolean): string {
  if (readOnly) return clip(result.output.trim(), MAX_REPORT_LENGTH) || 'It printed nothing.';
  const changed = edit?.changes.length
    ? `Changed ${listSome(pathsOf(edit.changes))}.`
    : 'Changed nothing.';
  return [changed, ...result.notes].join(' ');
}

async function attemptSql(
  sandbox: Sandbox,
  name: string,
  command: string,
  readOnly: boolean,
): Promise<Attempt> {
  const database = sandbox.databaseNamed(name);
  const started = performance.now();
  const ran = (output: string, failure: string | null): Attempt['result'] => ({
    ...{ command, output, failure, ms: Math.round(performance.now() - started), stopped: false },
    ...{ observed: [{ kind: 'file', path: database.path }], notes: [] },
  });
  try {
    const { output, edit } = await sandbox.runSql(database, command, { readOnly });
    return { result: ran(output, null), edit };
  } catch (error) {
    if (!(error instanceof CoppiceError && error.code === BAD_SQL)) throw error;
    return { result: ran(error.message, 'was refused') };
  }
}

async function attemptWork(
  job: Job,
  { command, database, writes }: Extract<Work, { kind: 'command' }>,
): Promise<Attempt> {
  const { plan } = job;
  const sandbox = await job.sandbox();
  if (database) return attemptSql(sandbox, database, command, plan.spec.readOnly);
  return plan.spec.readOnly
    ? { result: await sandbox.inspect(command) }
    : sandbox.attempt(command, limitsOf(plan, writes));
}

/** Runs a playbook step. Its changes are kept only if it succeeds within its limits. */
export async function runCommandStep(
  job: Job,
  key: string,
  work: Extract<Work, { kind: 'command' }>,
): Promise<void> {
  const { plan } = job;
  const { run } = job.step(key);
  const hash = hashOf(run);
  const declined = verdictOn(plan, hash);
  if (declined) {
    throw new CoppiceError(
      'revision_declined',
      `The step "${key}" wrote outside its paths, and a reviewer declined to revise the strategy: ${declined.text}`,
    );
  }
  const attempt = await attemptWork(job, work);
  faultPoint('after_tool_ran');
  const { result, edit, refusal } = attempt;
  const { command, output, ms } = result;
  const failure = result.failure ?? (refusal ? 'had its changes undone' : null);
  const row: NewJournalRow = {
    run,
    step: key,
    entry: { kind: 'command', command, output, ms, failure },
    observed: [{ kind: 'reads', globs: work.reads ?? null }, ...result.observed],
  };

  if (failure === null) {
    if (edit) await saveBlobs(job.db, edit.contents);
    const changes = edit?.changes ?? [];
    const summary = summaryOf(attempt, plan.spec.readOnly);
    await job.report({
      type: 'step_finished',
      key,
      summary,
      sources: job.sourcesOf(pathsOf(changes)),
      command: { row, changes },
    });
    return;
  }
  await job.append(row);
  if (result.failure || !refusal) {
    const last = lastLines(output, 10);
    throw new CoppiceError(
      'command_failed',
      `The step "${key}" ${failure}, and its changes were not kept.\n${clip(last, 1500)}`.trim(),
    );
  }
  if (refusal.kind !== 'outside') {
    throw new CoppiceError(
      refusal.kind === 'protected' ? 'protected_path' : 'unusable_change',
      `The step "${key}" was undone: ${refusal.message}`,
    );
  }
  await job.report({
    type: 'revision_requested',
    hash,
    findings: `The step "${key}" was undone: ${refusal.message}`,
  });
}
