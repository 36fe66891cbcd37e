import {
  approversOf,
  CoppiceError,
  changesetHash,
  FENCED,
  firstLine,
  hashesOf,
  type Intent,
  type Plan,
  resourceOf,
  targetOf,
} from '@coppice/core';
import { faultPoint } from '../faults';
import type { Job } from '../job';
import { GitError } from '../resources/git/git';
import { GitLanding } from '../resources/git/landing';

const ADVICE: Record<string, string> = {
  dirty_checkout: 'Commit or stash them',
  checkout_busy: 'Finish or abort it',
};

function commitMessage(plan: Plan): string {
  const trailers = [
    `Coppice-Plan: ${plan.id}`,
    ...approversOf(plan).map(({ name }) => `Approved-by: ${firstLine(name)}`),
  ];
  const paragraphs = [plan.spec.title, plan.strategy, trailers.join('\n')];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** Lands the change, or returns what moved under it. The intent is on record before the target is touched. */
async function tryLanding(
  job: Job,
  landing: GitLanding,
): Promise<{ landed: Intent } | { drift: string }> {
  const open = job.plan.intent;
  if (open && (await landing.hasLanded(open))) return { landed: open };
  const drift = await landing.drift();
  if (drift) return { drift };
  const intent = open ?? (await landing.prepare());
  // Recording it again also proves that this worker still holds the lease.
  await job.report({ type: 'intent_recorded', intent });
  faultPoint('after_intent');
  await landing.land(intent);
  return { landed: intent };
}

async function withdraw(job: Job, landing: GitLanding): Promise<void> {
  const { intent } = job.plan;
  if (!intent) return;
  // The worker that took over may be landing these very files.
  await job.report({ type: 'intent_recorded', intent });
  await landing.undo(intent);
  await job.report({ type: 'intent_withdrawn' });
}

/** Any other error, such as a lost lease or database, leaves the intent open for the next worker. */
function isAboutTarget(error: unknown): error is Error {
  if (error instanceof CoppiceError) return error.code !== FENCED;
  return (
    error instanceof GitError || (error instanceof Error && 'syscall' in error && 'path' in error)
  );
}

async function recover(
  job: Job,
  landing: GitLanding,
  error: unknown,
): Promise<{ landed: Intent } | { drift: string }> {
  if (!isAboutTarget(error)) throw error;
  const { intent, id } = job.plan;
  // A retry of a swap that already succeeded fails like a conflict, so ask the branch first.
  if (intent && (await landing.hasLanded(intent))) return { landed: intent };
  await withdraw(job, landing);
  const drift = await landing.drift();
  if (drift) return { drift };
  const code = error instanceof CoppiceError ? error.code : 'apply_failed';
  const advice = ADVICE[code] ?? 'Mend the cause';
  throw new CoppiceError(
    code,
    `Apply stopped: ${error.message.replace(/\.?$/, '.')} Nothing was written.\n${advice}, then run: agents plan resume ${id}`,
  );
}

/** Lands exactly the changeset that was checked and approved, at most once. */
export async function apply(job: Job): Promise<void> {
  const { plan, changeset } = job;
  const resource = resourceOf(plan.spec);
  if (!plan.base || changesetHash(targetOf(plan.spec), changeset) !== plan.checked?.hash) {
    throw new CoppiceError(
      'unchecked',
      'The changes are not the ones that were checked. Revert the plan.',
    );
  }
  if (changeset.length === 0 || resource.apply === 'none') {
    await job.report({ type: 'landed', result: { resource: resource.name, status: 'unchanged' } });
    return;
  }

  const landing = new GitLanding(resource, {
    planId: plan.id,
    revision: plan.base.revision,
    changes: changeset,
    contents: await job.loadContents(hashesOf(changeset)),
    message: commitMessage(plan),
  });
  const outcome = await tryLanding(job, landing).catch((error) => recover(job, landing, error));
  if ('drift' in outcome) {
    await withdraw(job, landing);
    await job.report({ type: 'drifted', findings: outcome.drift });
    return;
  }
  const { commit, branch } = outcome.landed;
  await job.report({
    type: 'landed',
    result: { resource: resource.name, status: 'landed', commit, branch },
  });
}
