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
import type { Check } from '@coppice/core/definitions';
import type { CheckResult } from '@coppice/core/plan';
import {
  blockingChecks,
  type Checked,
  type CommandRecord,
  checksToRun,
  failsAtBase,
  targetOf,
  writeLimits,
} from '@coppice/core/plan';
import { loadJournal, loadMoves, saveBlobs } from '@coppice/db';
import { hashBytes } from '../files/edits';
import { faultPoint } from '../process/faults';
import { describeWriteViolation } from '../workspace/write-policy';
import { describeAfterDrift } from './after-drift';
import { findGeneratedFiles } from './generated-files';
import type { Job } from './job';
import { obtainOpinion } from './opinion';

const FINDINGS_LENGTH = 4000;

async function loadCheck({ db, plan }: Job, seq: number): Promise<CommandRecord | undefined> {
  const [row] = await loadJournal(db, plan.id, seq - 1, 1);
  return row?.entry.kind === 'check' ? row.entry : undefined;
}

/** A check that was broken already may now fail for a second reason, which only its output can show. */
async function describeBase(job: Job, name: string, now: string): Promise<string> {
  const seq = job.plan.baseChecks.results.find((it) => it.name === name)?.seq ?? 0;
  const then = (await loadCheck(job, seq))?.output ?? '';
  const output =
    then === now ? 'in the same way.' : `with:\n${clip(then.trim(), FINDINGS_LENGTH / 4)}`;
  return `It also fails without this plan's changes, ${output}\nMend only what the changes broke, or what the goal asks for. If that is nothing, change nothing and finish.`;
}

/** Runs each failing check on the base, unless that has been done for this base. */
async function checkBase(job: Job): Promise<void> {
  const { plan } = job;
  const failed = plan.checks.results.filter(
    ({ name, passed }) => !passed && failsAtBase(plan, name) === null,
  );
  const checks = checksToRun(plan);
  const isDue = ({ name }: Check): boolean => failed.some((it) => it.name === name);
  if (!checks.some(isDue)) return;
  await job.withBase(async (sandbox) => {
    if (await job.setUp(sandbox)) return;
    // An earlier check runs too, since a later one may use what it built.
    for (const check of checks.slice(0, checks.findLastIndex(isDue) + 1)) {
      const { command, output, failure, ms } = await sandbox.runAndDiscard(check.run);
      if (isDue(check))
        await job.report({
          type: 'base_check_ran',
          name: check.name,
          record: { command, output, failure, ms },
        });
    }
  });
}

async function describeFailures(job: Job): Promise<string> {
  const { plan } = job;
  const failed = blockingChecks(plan);
  const reports = [
    'All steps are done, but the checks fail. Find the cause in the changes and mend it.',
  ];
  for (const { seq, name } of failed) {
    const entry = await loadCheck(job, seq);
    if (!entry) continue;
    const output = clip(entry.output.trim(), FINDINGS_LENGTH / failed.length);
    reports.push(`The check "${name}" ${entry.failure}.\n$ ${entry.command}\n${output}`);
    if (failsAtBase(plan, name)) reports.push(await describeBase(job, name, entry.output));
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
    { command, output, failure, ms, stopped }: CommandRecord & { stopped?: boolean },
  ): Promise<void> => {
    await job.report({
      type: 'check_ran',
      hash,
      name,
      required,
      record: { command, output, failure, ms },
      wasStopped: stopped,
    });
    faultPoint('after_check');
  };
  const checks = checksToRun(job.plan);
  const isRecorded = (name: string): boolean => results().some((it) => it.name === name);
  const due = checks.slice(0, checks.findLastIndex(({ name }) => !isRecorded(name)) + 1);
  if (due.length > 0) {
    const sandbox = await job.sandbox({ forChecks: true });
    const broken = await job.setUp(sandbox, { insist: true });
    if (broken) await record('setup', true, broken);
    for (const { name, required, run } of broken ? [] : due) {
      // After a restart an earlier check runs again, since a later one may use what it built.
      const result = await sandbox.runAndDiscard(run);
      if (!isRecorded(name)) await record(name, required, result);
    }
  }

  await checkBase(job);

  if (blockingChecks(job.plan).length > 0) {
    await job.report({ type: 'checks_failed', findings: await describeFailures(job) });
  } else {
    await obtainOpinion(job);
    if (!job.held) return;
    const checked = {
      hash,
      files: (await loadMoves(job.db, changeset)).length,
      shares: hashShares(project, changeset),
      generated: await findGeneratedFiles(job),
    };
    const afterDrift = await describeAfterDrift(job);
    await job.report({
      type: 'execution_finished',
      afterDrift,
      ...checked,
      ...(await reviewSql(job)),
    });
  }
}
