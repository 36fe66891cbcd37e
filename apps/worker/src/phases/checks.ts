import { destructiveStatements } from '@coppice/core/api';
import { CoppiceError, clip, findWriteViolation } from '@coppice/core/base';
import {
  changesetHash,
  fileChanges,
  hashShares,
  isScriptPath,
  MAX_CHANGED_FILES,
  pathsOf,
} from '@coppice/core/content';
import type { CheckResult } from '@coppice/core/plan';
import {
  type Checked,
  type CommandRecord,
  checksToRun,
  targetOf,
  writeLimits,
} from '@coppice/core/plan';
import { loadJournal, saveBlobs } from '@coppice/db';
import { hashBytes } from '../files/edits';
import { faultPoint } from '../process/faults';
import { describeWriteViolation } from '../workspace/write-policy';
import { describeAfterDrift } from './after-drift';
import type { Job } from './job';

const FINDINGS_LENGTH = 4000;

async function describeFailures({ db, plan }: Job): Promise<string> {
  const failed = plan.checks.results.filter(({ required, passed }) => required && !passed);
  const reports = [
    'All steps are done, but the checks fail. Find the cause in the changes and mend it.',
  ];
  for (const { seq } of failed) {
    const [{ entry } = { entry: undefined }] = await loadJournal(db, plan.id, seq - 1, 1);
    if (entry?.kind !== 'check') continue;
    const output = clip(entry.output.trim(), FINDINGS_LENGTH / failed.length);
    reports.push(`The check "${entry.name}" ${entry.failure}.\n$ ${entry.command}\n${output}`);
  }
  return reports.join('\n\n');
}

/** Stores what the plan's SQL does to fresh copies, for its reviewers. */
async function reviewSql(job: Job): Promise<Pick<Checked, 'databases' | 'destructive'>> {
  const scripts = pathsOf(job.changeset).filter((path) =>
    isScriptPath(job.plan.spec.project, path),
  );
  if (scripts.length === 0) return {};
  const changed = (await job.sandbox()).databases.filter(({ path }) => scripts.includes(path));
  const reviews = await Promise.all(changed.map((database) => database.review()));
  const stored = Buffer.from(JSON.stringify(reviews));
  await saveBlobs(job.db, new Map([[hashBytes(stored), stored]]));
  return { databases: hashBytes(stored), destructive: destructiveStatements(reviews).length };
}

/** Runs the checks on exactly what would land, and ends Execute or answers their failure. */
export async function runChecks(job: Job): Promise<void> {
  const { changeset } = job;
  const { project } = job.plan.spec;
  const limits = writeLimits(job.plan);
  // A child, or a merge, may have reached a path that has been protected since it started.
  const violation = findWriteViolation(limits, pathsOf(fileChanges(project, changeset)));
  if (violation)
    throw new CoppiceError('protected_path', describeWriteViolation(violation, limits));
  if (changeset.length > MAX_CHANGED_FILES) {
    throw new CoppiceError(
      'too_large',
      `The plan changes more than ${MAX_CHANGED_FILES} files. Split the work into several plans.`,
    );
  }

  const hash = changesetHash(targetOf(job.plan.spec), changeset);
  const results = (): CheckResult[] =>
    job.plan.checks.forHash === hash ? job.plan.checks.results : [];
  const record = async (
    name: string,
    required: boolean,
    { command, output, failure, ms }: CommandRecord,
  ): Promise<void> => {
    await job.report({
      type: 'check_ran',
      hash,
      name,
      required,
      record: { command, output, failure, ms },
    });
    faultPoint('after_check');
  };
  const checks = checksToRun(job.plan);
  const isRecorded = (name: string): boolean => results().some((it) => it.name === name);
  if (!checks.every(({ name }) => isRecorded(name))) {
    const sandbox = await job.sandbox({ forChecks: true });
    const broken = await job.setUp(sandbox, { insist: true });
    if (broken) await record('setup', true, broken);
    for (const { name, required, run } of broken ? [] : checks) {
      // After a restart an earlier check runs again, since a later one may use what it built.
      const result = await sandbox.runAndDiscard(run);
      if (!isRecorded(name)) await record(name, required, result);
    }
  }

  if (results().some(({ required, passed }) => required && !passed)) {
    await job.report({ type: 'checks_failed', findings: await describeFailures(job) });
  } else {
    const checked = { hash, files: changeset.length, shares: hashShares(project, changeset) };
    const afterDrift = await describeAfterDrift(job);
    await job.report({
      type: 'execution_finished',
      afterDrift,
      ...checked,
      ...(await reviewSql(job)),
    });
  }
}
