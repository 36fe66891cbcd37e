import { advise, CoppiceError, type ErrorCode, FENCED } from '@coppice/core/base';
import { changesetHash, changesTo, hashesOf } from '@coppice/core/content';
import { APPLY_HELD } from '@coppice/core/lifecycle';
import {
  type Intent,
  landedResults,
  type Plan,
  type PlanError,
  targetOf,
} from '@coppice/core/plan';
import { GitError } from '../git/git';
import { faultPoint } from '../process/faults';
import { Busy, type Landed, type Landing, Unanswered } from '../resources/resource';
import { describeReviewed } from './after-drift';
import { planCommits } from './commits';
import type { Job } from './job';

const ADVICE: Partial<Record<ErrorCode, string>> = {
  dirty_checkout: 'Commit or stash them',
  dirty_folder: 'Move that away',
  checkout_busy: 'Finish or abort it',
};

/** A resource that is still to land. */
interface Target {
  name: string;
  landing: Landing;
}

/** Any other error, such as a lost lease or database, leaves the intent open for the next worker. */
function isAboutTarget(error: unknown): error is Error {
  if (error instanceof CoppiceError) return error.code !== FENCED && error.code !== APPLY_HELD;
  if (!(error instanceof Error)) return false;
  // A write to an open file that finds no room names no path.
  const isFull = 'code' in error && ['ENOSPC', 'EDQUOT'].includes(String(error.code));
  return error instanceof GitError || isFull || ('syscall' in error && 'path' in error);
}

function describeStop(plan: Plan, name: string, error: Error, left?: string): PlanError {
  const code = error instanceof CoppiceError ? error.code : 'apply_failed';
  const landed = landedResults(plan).map(({ resource }) => resource);
  const isAlone = plan.spec.project.resources.length === 1;
  const cause = error.message.replace(/(?<![.!?])$/, '.');
  const aftermath = plan.landing.intent
    ? ['It is not known whether the change landed there.']
    : [left ?? `Nothing was written${landed.length > 0 ? ' there' : ''}.`];
  if (landed.length > 0) aftermath.push(`Already landed: ${landed.join(', ')}.`);
  const summary = `Apply stopped${isAlone ? '' : ` at "${name}"`}: ${cause}${cause.includes('\n') ? '\n' : ' '}${aftermath.join(' ')}`;
  const after = ADVICE[code] ?? 'Mend the cause';
  const text = advise(summary, { do: 'resume', plan_id: plan.id, after }, '\n');
  if (code !== 'dirty_checkout') return { code, ...text };
  const edit = advise(
    text.message,
    {
      do: 'edit_by_hand',
      plan_id: plan.id,
      when: 'To make those edits part of the plan, move them into a checkout and push that. To get one',
    },
    '\n',
  );
  return { code, summary, message: edit.message, next: [...text.next, ...edit.next] };
}

/** One pass through Apply: ask after an open intent, check every target, then land each in order. */
class ApplyPass {
  /** The target that is being dealt with, which an error is therefore about. */
  private current: Target | undefined;

  constructor(
    private readonly job: Job,
    private readonly targets: Target[],
  ) {}

  private openIntentOf({ name }: Target): Intent | undefined {
    const { intent } = this.job.plan.landing;
    return intent?.resource === name ? intent : undefined;
  }

  /** Recording an intent again also proves that this worker still holds the lease. */
  private async record(intent: Intent): Promise<void> {
    await this.job.report({ type: 'intent_recorded', intent });
  }

  private async markLanded(target: Target, landed: Landed, next?: Intent): Promise<void> {
    const { base } = this.job.plan.content;
    const { checked } = this.job.plan.checks;
    const { name } = target;
    const facts = { base: base?.revisions[name], hash: checked?.shares[name] };
    await this.job.report({
      type: 'landed',
      result: { resource: name, status: 'landed', ...landed, ...facts },
      next,
    });
    this.targets.splice(this.targets.indexOf(target), 1);
  }

  /** Says whether the open intent turns out to have landed. */
  private async settle(): Promise<boolean> {
    const [target] = this.targets;
    const intent = target && this.openIntentOf(target);
    if (!target || !intent) return false;
    this.current = target;
    const landed = await target.landing.outcome(intent);
    if (landed) await this.markLanded(target, landed);
    return landed !== undefined;
  }

  private async withdraw(): Promise<string | undefined> {
    const { intent } = this.job.plan.landing;
    if (!intent) return undefined;
    // The worker that took over may be landing these very files.
    await this.record(intent);
    const left = await this.targets[0]?.landing.undo(intent);
    await this.job.report({ type: 'intent_withdrawn' });
    return left;
  }

  private async reportDrift(findings: string): Promise<void> {
    await this.job.report({
      type: 'drifted',
      findings,
      reviewed: await describeReviewed(this.job),
    });
  }

  private async landAll(): Promise<void> {
    await this.settle();
    for (const target of this.targets) {
      this.current = target;
      const findings = await target.landing.drift(this.openIntentOf(target));
      if (!findings) continue;
      await this.withdraw();
      await this.reportDrift(findings);
      return;
    }
    const turns: [Target, Intent][] = [];
    for (const target of this.targets) {
      this.current = target;
      turns.push([
        target,
        this.openIntentOf(target) ?? { resource: target.name, ...(await target.landing.prepare()) },
      ]);
    }
    for (const [at, [target, intent]] of turns.entries()) {
      this.current = target;
      if (at === 0) await this.record(intent);
      faultPoint('after_intent');
      const landed = await target.landing.land(intent);
      faultPoint('after_landing');
      await this.markLanded(target, landed, turns[at + 1]?.[1]);
    }
  }

  private async recover(target: Target, error: Error): Promise<void> {
    const { job } = this;
    let left: string | undefined;
    try {
      // A retry of a swap that already succeeded fails like a conflict, so ask the resource first.
      if (await this.settle()) return await this.run();
      // With the intent open, a retry makes the very same commit, and knows it if it has landed.
      if (error instanceof Unanswered) throw error;
      left = await this.withdraw();
      const findings = await target.landing.drift();
      if (findings) return await this.reportDrift(findings);
    } catch (further) {
      // The first error is the one to tell. If the resource cannot say, its intent stays open.
      if (!isAboutTarget(further)) throw further;
    }
    await job.report({
      type: 'failed',
      resource: target.name,
      error: describeStop(job.plan, target.name, error, left),
    });
  }

  async run(): Promise<void> {
    try {
      await this.landAll();
    } catch (error) {
      this.job.signal.throwIfAborted();
      if (!this.current || this.job.hold.hasLostMirror || !isAboutTarget(error)) throw error;
      if (!(error instanceof Busy)) return this.recover(this.current, error);
      const { code, message, afterMs } = error;
      await this.job.report({ type: 'postponed', error: { code, message }, afterMs });
    }
  }
}

/** Lands exactly the changeset that was checked and approved, at most once in each resource. */
export async function apply(job: Job): Promise<void> {
  const { plan, changeset } = job;
  const { project } = plan.spec;
  if (
    !plan.content.base ||
    changesetHash(targetOf(plan.spec), changeset) !== plan.checks.checked?.hash
  ) {
    throw new CoppiceError(
      'unchecked',
      'The changes are not the ones that were checked. Revert the plan.',
    );
  }
  const { revisions } = plan.content.base;
  const pending = project.resources.filter(({ name }) =>
    plan.landing.results.some(({ resource, status }) => resource === name && status === 'pending'),
  );
  if (pending.length === 0) {
    await job.report({ type: 'landed' });
    return;
  }
  const shares = await Promise.all(
    pending.map(async (resource) => ({ resource, commits: await planCommits(job, resource) })),
  );
  const contents = await job.loadContents(
    hashesOf(shares.flatMap(({ commits }) => commits.flatMap(({ changes }) => changes))),
  );
  const targets = shares.map(({ resource, commits }) => {
    const { name } = resource;
    const changes = changesTo(project, resource, changeset);
    const delivery = { plan, revision: revisions[name] ?? '', changes, contents, commits };
    return { name, landing: job.resources.driverOf(resource).landing(delivery) };
  });
  await new ApplyPass(job, targets).run();
}
