import { grade } from './grader.mjs';
import { git, makeRepository } from './repository.mjs';
import { ANSWER, DEFINITION_OF_DONE, decisionToCorrect, MAX_QUESTIONS } from './reviewer.mjs';
import { Rounds } from './rounds.mjs';

async function start(coppice, task, location, { actor, calls }) {
  const name = `eval/task-${task.name}`;
  await coppice.create('action', {
    name,
    short_description: task.intent,
    definition_of_done: DEFINITION_OF_DONE,
    strategy_actor: actor,
    execution_actor: actor,
    checks: task.checks,
    protected: task.protected,
    budget: { model_calls: calls },
  });
  const project = await coppice.projectAt(location);
  return (await coppice.agents('plan', 'use', name, project, '--profile', 'trusted')).plan_id;
}

/** Returns what plays a reviewer until the plan reaches the `apply` gate, or with `lands`, passes it. */
function reviewerOf({ agents }, id) {
  let questions = 0;
  return async (seconds, lands) => {
    for (const deadline = Date.now() + seconds * 1000; ; ) {
      const left = Math.max(Math.ceil((deadline - Date.now()) / 1000), 1);
      const plan = await agents('plan', 'wait', id, '--timeout', String(left));
      if (plan.waiting?.for === 'answer' && ++questions <= MAX_QUESTIONS)
        await agents('plan', 'answer', id, ANSWER);
      else if (lands && plan.waiting?.gate === 'apply') await agents('plan', 'apply', id);
      else return plan;
    }
  };
}

async function correct({ agents }, id, guidance, about) {
  const { decisions } = await agents('plan', 'tree', id);
  await agents(
    'plan',
    'correct',
    decisionToCorrect(decisions, about).decision_id,
    '--guidance',
    guidance,
  );
}

function whyStopped({ state, phase, error, waiting }) {
  if (state === 'applied' || waiting?.gate === 'apply') return null;
  return error?.message.split('\n')[0] ?? waiting?.reason ?? `Out of time in ${phase}.`;
}

async function gradePlan(coppice, plan, task, location, check) {
  const diffOf = (id) => coppice.agents('plan', 'diff', id);
  const diffs = await Promise.all(plan.children.map(diffOf));
  const workers = diffs.filter(({ files }) => files.length > 0).length;
  if (workers < (task.children ?? 0))
    return `${workers} child plans changed a file, and ${task.children} were asked for.`;
  if (plan.state === 'applied') return grade(coppice, location, check);
  const { patch } = await diffOf(plan.plan_id);
  const change = (folder) => git(folder, ['apply', '--allow-empty'], patch);
  return grade(coppice, await makeRepository(coppice.folder, task, change), check);
}

/** Gives a task to a plan. Its correction comes at the `apply` gate, and only the end result lands. */
export async function attempt(coppice, task, options) {
  const { agents } = coppice;
  const location = await makeRepository(coppice.folder, task);
  const id = await start(coppice, task, location, options);
  const review = reviewerOf(coppice, id);
  const rounds = new Rounds(task, options.seconds);
  for (const { check, guidance, about } of rounds) {
    // A plan that changed nothing has ended, and refuses. That must not lose the other results.
    const refusal =
      guidance && (await correct(coppice, id, guidance, about).catch(({ message }) => message));
    const plan = await review(rounds.secondsLeft, guidance || !task.correction);
    const stop = refusal?.split('\n')[0] ?? whyStopped(plan);
    // One that ran out of time as it was landing refuses, and needs no cancelling.
    if (stop) await agents('plan', 'cancel', id).catch(() => {});
    await rounds.end(plan.usage, stop, () => gradePlan(coppice, plan, task, location, check));
  }
  return { ...rounds.result(), plan_id: id };
}
