import { webhookEvent } from '@coppice/core/api';
import { CoppiceError, clip } from '@coppice/core/base';
import { diffChanges, fileChanges } from '@coppice/core/content';
import type { Settings, TaskActor } from '@coppice/core/definitions';
import { ROOT_KEY } from '@coppice/core/definitions';
import { describeStanding } from '@coppice/core/lifecycle';
import type { Plan } from '@coppice/core/plan';
import { findAnswerer, gatherPlanFacts } from '@coppice/core/plan';
import type { Thread } from '@coppice/db';
import {
  addActorComment,
  addNotifications,
  databaseNow,
  endSideJob,
  findThreadForActor,
  loadSettings,
  loadSpending,
  loadTexts,
  loadTree,
  noteDiscussion,
  publish,
} from '@coppice/db';
import { act } from '../actors/kinds';
import { questionTask } from '../actors/question';
import { NOBODY_WATCHING } from '../isolation/live-text';
import type { RunOutcome } from '../run/outcome';
import type { Finish } from '../tools/finish';
import { runApart } from './confinement';
import { findBudgetWait } from './open-run';
import { giveBackSandbox, takeSandbox } from './plan-sandbox';
import { SideLog } from './side-log';
import type { SideWork } from './side-work';
import { TryLater } from './side-work';

const MAX_ANSWER = 10_000;

function describeThread({ anchor, comments }: Thread): string {
  const said = comments
    .map(({ author, by_actor, body }) => `${by_actor ? 'You' : author.name}: ${body}`)
    .join('\n');
  if (anchor.kind === 'plan') return said;
  if (anchor.kind === 'decision') return `On the decision "${anchor.key}":\n${said}`;
  const which = anchor.side === 'old' ? ', which the plan removes' : '';
  return `On line ${anchor.line} of ${anchor.path}${which}:\n> ${anchor.excerpt.at(-1)}\n${said}`;
}

function describeState(plan: Plan): string {
  const checks = plan.checks.results.map(
    ({ name, passed }) => `The check "${name}" ${passed ? 'passed' : 'failed'}.`,
  );
  return [`Now ${describeStanding(plan)}.`, ...checks, plan.status.error?.message]
    .filter(Boolean)
    .join('\n');
}

async function askActor(
  work: SideWork,
  actor: TaskActor,
  thread: Thread,
  settings: Settings,
): Promise<RunOutcome<Finish>> {
  const { machine, job, plan, resources, view, content, changeset, signal } = work;
  const { store } = machine;
  const tree = await loadTree(store.db, plan.id);
  const showing = {
    signal,
    live: NOBODY_WATCHING,
    shownChanges: () => content,
    ownChanges: () => changeset,
  };
  const sandbox = await takeSandbox(machine, plan, settings, resources, showing);
  try {
    const log = new SideLog(store, job);
    await sandbox.tree.reset(view, fileChanges(plan.spec.project, content), (hashes) =>
      log.loadContents(hashes),
    );
    await sandbox.setUp();
    const task = questionTask(actor, {
      plan: gatherPlanFacts(plan, tree),
      standing: describeState(plan),
      decisions: tree.all.filter(({ key }) => key !== ROOT_KEY),
      steps: plan.steps,
      patch: diffChanges(changeset, await loadTexts(store.db, changeset))
        .map(({ patch }) => patch)
        .join(''),
      thread: describeThread(thread),
    });
    return await act(task, {
      log,
      signal,
      workspace: sandbox,
      live: NOBODY_WATCHING,
      inbox: { replyTo: () => undefined, unread: async () => [] },
      checkBudget: async () => findBudgetWait(await loadSpending(store, plan.rootId)),
      runApart: (program) => runApart(machine, program),
    });
  } finally {
    await giveBackSandbox(machine, plan, sandbox);
  }
}

/** Answers the question in a thread, from the plan's decisions and its result. Nothing of the plan changes. */
export async function answerQuestion(work: SideWork): Promise<void> {
  const { machine, job, plan } = work;
  const { db } = machine.store;
  const settings = await loadSettings(db);
  const actor = findAnswerer(plan.spec.actors);
  if (!actor) throw new CoppiceError('invalid', 'The plan has no model or agent to ask.');
  const thread = await findThreadForActor(db, plan, job.threadId ?? '');
  const outcome = await askActor(work, actor, thread, settings);
  if (outcome.kind === 'unavailable') throw new TryLater(outcome.error.message, outcome.afterMs);
  if (outcome.kind === 'failed') throw outcome.error;
  if (outcome.kind !== 'done')
    throw new CoppiceError(
      'agent_stopped',
      outcome.kind === 'waiting' ? outcome.wait.reason : 'It gave no answer.',
    );

  const answer = clip(outcome.ending.summary, MAX_ANSWER);
  await db.$transaction(async (transaction) => {
    const commentId = await addActorComment(transaction, thread.id, actor.name, answer);
    await endSideJob(transaction, job, { result: { commentId } });
    const userId = thread.comments.findLast(({ by_actor }) => !by_actor)?.author.id;
    await addNotifications(
      transaction,
      userId ? [{ userId, kind: 'reply', planId: plan.id, commentId, by: actor.name }] : [],
    );
    await noteDiscussion(transaction, plan);
    const facts = {
      summary: 'Answered a question',
      detail: answer,
      by: actor.name,
      plan,
      thread_id: thread.id,
    };
    await publish(transaction, [
      webhookEvent('comment.added', await databaseNow(transaction), facts),
    ]);
  });
}
