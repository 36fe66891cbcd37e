import { CoppiceError, firstLine, hashOf } from '@coppice/core/base';
import type { Failure, Plan, PullRecord } from '@coppice/core/plan';
import { numberOf } from '@coppice/core/plan';
import { loadPlan, loadPullRequests, loadRounds, saveRecord, transact } from '@coppice/db';
import { Secrets } from '../../isolation/secrets';
import { faultPoint } from '../../process/faults';
import { hasVariable } from '../../process/variables';
import type { FailedJob, HostComment } from '../../resources/hosts/code-host';
import { webUrl } from '../../resources/hosts/code-host';
import { clipLog, signatureOf } from '../../resources/hosts/job-log';
import { tellNews } from './news';
import type { Arrival, Discussed } from './remarks';
import { readArrivals, storeArrivals } from './remarks';
import { answerRemarks, cancelRounds, startNextRound } from './rounds';
import type { Looker } from './watching';
import { findResource } from './watching';

/** A matrix that fails whole fails for one reason. */
const MAX_FAILURES = 10;

async function readFailures(
  plan: Plan,
  jobs: readonly FailedJob[],
  known: readonly Failure[],
): Promise<Failure[]> {
  const secrets = new Secrets(plan.spec.project.secrets.filter(hasVariable));
  const read = async ({ id, name, url, readLog }: FailedJob): Promise<Failure> => {
    const log = clipLog(secrets.redact(await readLog())) || '(The host has no log of it.)';
    return {
      id,
      name: firstLine(name),
      url: webUrl.safeParse(url).data ?? null,
      log,
      signature: signatureOf(name, log),
    };
  };
  const failures = [];
  for (const job of [...jobs].sort((a, b) => a.name.localeCompare(b.name)).slice(0, MAX_FAILURES))
    failures.push(known.find(({ id }) => id === job.id) ?? (await read(job)));
  return failures;
}

interface Sight {
  record: PullRecord;
  comments: HostComment[];
  arrivals: Arrival[];
  /** Why its CI could not be read. The rest is still worth knowing. */
  refusal?: CoppiceError;
}

async function lookAtHost(
  discussed: Discussed,
  { isOld: _, ...before }: PullRecord,
): Promise<Sight> {
  const { host, plan } = discussed;
  const { readCi, ...seen } = await host.readPull(numberOf(before));
  const pull = {
    ...seen,
    hasConflict: seen.hasConflict ?? (before.hasConflict && seen.head === before.head),
  };
  if (pull.state !== 'open')
    return {
      record: { ...before, ...pull, hasConflict: false, failures: [], needsPerson: null },
      comments: [],
      arrivals: [],
    };

  const { reviews, comments } = await host.readDiscussion(numberOf(before));
  const asking = new Set(comments.filter((it) => it.asksForWork).map(({ id }) => id));
  const remarks = before.remarks.map((it) => ({ ...it, asksForWork: asking.has(it.id) }));
  const record: PullRecord = {
    ...before,
    ...pull,
    reviews,
    remarks,
    ci: 'none',
    isCiRunning: false,
    failures: [],
  };
  const sight = { record, comments, arrivals: await readArrivals(discussed, comments, remarks) };
  try {
    const { failed, ...ci } = await readCi();
    // GitLab may name the pipeline of the commit before, and one of merged results does not say whose it is.
    if (
      before.failedAt?.head !== pull.head &&
      failed.some(({ id }) => before.failedAt?.jobs.includes(id))
    )
      return sight;
    const failures = await readFailures(plan, failed, before.failures);
    const failedAt =
      failures.length > 0
        ? { head: pull.head, jobs: failures.map(({ id }) => id) }
        : before.failedAt;
    return { ...sight, record: { ...record, ...ci, failures, failedAt } };
  } catch (error) {
    if (error instanceof CoppiceError && error.code === 'host_refused')
      return { ...sight, refusal: error };
    throw error;
  }
}

/** One look at a pull request. What it finds, the news of that, and any round that it starts are stored together. */
export const followPullRequest: Looker<'pull_request'> = async (watching) => {
  const { store, watch } = watching;
  const { db } = store;
  const opener = await loadPlan(db, watch.planId ?? '');
  const resource = await findResource(db, opener, watch.record.resource);
  const { host, title } = await watching.connect(resource);
  // Before the host is asked, so that a round which ends meanwhile is not judged by what came before it.
  const rounds = await loadRounds(db, [opener.id]);
  const { record, comments, arrivals, refusal } = await lookAtHost(
    { db, host, title, plan: opener, resource },
    watch.record,
  );

  const stored = await transact(store, opener.id, async (transition) => {
    const { db } = transition;
    const seen = { ...record, remarks: await storeArrivals(db, opener, record.remarks, arrivals) };
    await saveRecord(db, watch, seen);
    const pull = (await loadPullRequests(db, [opener.id])).find(({ id }) => id === watch.id);
    const isOnlyStarter = (await loadRounds(db, [opener.id])).length === rounds.length;
    if (pull && isOnlyStarter)
      seen.needsPerson = await startNextRound(transition, opener, {
        pull,
        rounds,
        watch: resource.watch,
        host: title,
      });
    if (seen.needsPerson !== record.needsPerson) await saveRecord(db, watch, seen);
    if (hashOf(seen) === hashOf(watch.record)) return seen;
    await tellNews(transition, opener, title, watch.record, seen);
    if (arrivals.length > 0) faultPoint('before_news_stored');
    return seen;
  });
  if (arrivals.length > 0) faultPoint('after_news_stored');

  if (stored.state !== 'open') {
    await cancelRounds(store, await loadRounds(db, [opener.id]), stored);
    return 'done';
  }
  await answerRemarks(watching, { host, opener, rounds, comments }, stored);
  if (refusal) throw refusal;
  return 'again';
};
