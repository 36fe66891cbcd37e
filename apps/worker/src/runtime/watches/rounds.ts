import { clip, SYSTEM } from '@coppice/core/base';
import type { Watch } from '@coppice/core/definitions';
import { takesTasks } from '@coppice/core/definitions';
import type { Budget, Plan, PullRecord, PullRequest, Round } from '@coppice/core/plan';
import { chooseRound, isUnderWay, joinSummaries, numberOf, totalUsage } from '@coppice/core/plan';
import type { Db, Store, Transition } from '@coppice/db';
import {
  addActorComment,
  dispatch,
  loadPlan,
  loadServerOrigin,
  loadThreads,
  loadTreeUsage,
  noteDiscussion,
  peopleWhoSee,
  saveRecord,
  startRound,
} from '@coppice/db';
import { faultPoint } from '../../process/faults';
import type { CodeHost, HostComment } from '../../resources/hosts/code-host';
import { inert, linkTo, sign, signerOf } from '../../resources/hosts/description';
import type { Watching } from './watching';

/** A plan and all of its rounds spend from one budget. */
async function budgetLeft(db: Db, opener: Plan, rounds: readonly Round[]): Promise<Budget> {
  const usages = [];
  for (const id of [opener.id, ...rounds.map(({ planId }) => planId)])
    usages.push(await loadTreeUsage(db, id));
  return {
    usd: usages.reduce((left, { cost_usd }) => left - (cost_usd ?? 0), opener.budget.usd),
    model_calls: opener.budget.model_calls - totalUsage(usages).model_calls,
  };
}

/** Starts the round that `watch` calls for, if any. Otherwise it may say why a person is needed. */
export async function startNextRound(
  transition: Transition,
  opener: Plan,
  {
    pull,
    rounds,
    watch,
    host,
  }: { pull: PullRequest; rounds: readonly Round[]; watch: Watch | undefined; host: string },
): Promise<string | null> {
  const next = chooseRound(pull, rounds, watch);
  if ('needsPerson' in next) return next.needsPerson;
  if (!takesTasks(opener.spec.actors.strategy)) return 'A playbook made it, and cannot mend it.';
  const budget = await budgetLeft(transition.db, opener, rounds);
  const isSpent = budget.model_calls <= 0 || (budget.usd <= 0 && opener.budget.usd > 0);
  if (isSpent) return "The plan and its rounds have used up the plan's budget.";

  // Whoever started the plan answers for its rounds, with the role that they have today.
  const { id, name } = opener.createdBy;
  const person = (await peopleWhoSee(transition.db, opener.spec.project.name)).find(
    (it) => it.id === id,
  );
  const starter = {
    by: { id, name: `${host}, for ${name}` },
    rights: person ? { role: person.role, projects: 'all' as const, token: null } : null,
    audited: null,
  };
  await startRound(transition, opener, starter, {
    pull,
    budget,
    work: next.work,
    isAutomatic: true,
  });
  return null;
}

/** Nobody would see what a round lands on the branch of a pull request that has ended. */
export async function cancelRounds(
  store: Store,
  rounds: readonly Round[],
  pull: PullRecord,
): Promise<void> {
  for (const { planId } of rounds.filter(isUnderWay)) {
    const { spec, landing } = await loadPlan(store.db, planId);
    const isOnBranch = spec.project.resources.some(
      ({ name, branch }) => name === pull.resource && branch === pull.branch,
    );
    if (isOnBranch && !landing.intent)
      await dispatch(store, planId, { type: 'cancel', by: SYSTEM });
  }
}

/** Posts what each round that has landed did about its comments. The host is asked what has been posted already. */
export async function answerRemarks(
  { store: { db }, watch }: Watching<'pull_request'>,
  {
    host,
    opener,
    rounds,
    comments,
  }: { host: CodeHost; opener: Plan; rounds: readonly Round[]; comments: readonly HostComment[] },
  record: PullRecord,
): Promise<void> {
  const answered = [...record.answered];
  for (const { planId, state, cause, results } of rounds) {
    const remarks = record.remarks.filter(
      ({ id }) => cause?.pullId === watch.id && cause.remarks.includes(id),
    );
    if (state !== 'applied' || remarks.length === 0 || answered.includes(planId)) continue;
    const round = await loadPlan(db, planId);
    const commit = results.find(({ resource }) => resource === record.resource)?.commit;
    const opening = commit ? `Pushed ${commit}.` : 'No change was made here.';
    const report = clip(joinSummaries(round), 3000);
    const body = sign(
      [opening, inert(report), linkTo(planId, await loadServerOrigin(db))].join('\n\n'),
      planId,
    );
    for (const replyTo of new Set(remarks.map((it) => it.replyTo))) {
      const there = comments.filter((it) => it.replyTo === replyTo);
      if (there.length === 0 || there.some((it) => signerOf(it.body) === planId)) continue;
      await host.reply(numberOf(record), replyTo, body);
      faultPoint('after_host_comment');
    }
    answered.push(planId);
    await db.$transaction(async (tx) => {
      await saveRecord(tx, watch, { ...record, answered });
      for (const { id } of await loadThreads(tx, opener))
        if (remarks.some(({ threadId }) => threadId === id))
          await addActorComment(
            tx,
            id,
            round.spec.actors.execution.name,
            `${opening}\n\n${report}`,
          );
      await noteDiscussion(tx, opener);
    });
  }
}
