import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PASSED, writeFiles } from './tasks.mjs';

const MAX_QUESTIONS = 2;
const ANSWER = 'Nobody is here to ask. Use your own judgement.';
const GIT = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

/** Runs a hidden check as a plan of its own, so that an actor's code runs only in a sandbox. */
export async function defineGrader(coppice) {
  const steps = [{ key: 'check', run: 'node --input-type=module --eval "$ARG_CHECK"' }];
  await coppice.create('actor', { name: 'eval/grader', kind: 'playbook', steps });
  await coppice.create('action', {
    name: 'eval/grade',
    short_description: 'Run the hidden check',
    definition_of_done: 'The check has run',
    strategy_actor: 'eval/grader',
    execution_actor: 'eval/grader',
    read_only: true,
    inputs_schema: { type: 'object', properties: { check: { type: 'string' } } },
  });
}

async function define(coppice, task, { actor, calls }) {
  const name = `eval/task-${task.name}`;
  const location = join(coppice.folder, task.name);
  writeFiles(location, task.files);
  const git = (...args) => execFileSync('git', args, { cwd: location, env: GIT });
  git('init', '--quiet', '--initial-branch=main');
  git('config', 'user.name', 'Coppice');
  git('config', 'user.email', 'coppice@localhost');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Start');
  const resources = [{ name: 'app', type: 'git-checkout', location }];
  await coppice.create('project', { name, resources });
  await coppice.create('action', {
    name,
    short_description: task.intent,
    definition_of_done: 'All of the request is carried out, and nothing else is changed.',
    strategy_actor: actor,
    execution_actor: actor,
    checks: task.checks,
    protected: task.protected,
    budget: { model_calls: calls },
  });
  return name;
}

/** Plays a reviewer who approves whatever comes, after making the task's one correction. */
async function review({ agents }, id, task, deadline) {
  let { correction } = task;
  let questions = 0;
  for (;;) {
    const seconds = Math.max(Math.ceil((deadline - Date.now()) / 1000), 1);
    const plan = await agents('plan', 'wait', id, '--timeout', String(seconds));
    if (plan.waiting?.for === 'answer' && ++questions <= MAX_QUESTIONS) {
      await agents('plan', 'answer', id, ANSWER);
    } else if (plan.waiting?.gate !== 'apply') {
      return plan;
    } else if (correction) {
      await agents('plan', 'correct', plan.steps[0].decision_id, '--guidance', correction);
      correction = undefined;
    } else {
      await agents('plan', 'apply', id);
    }
  }
}

/** Why the task counts as failed, or null if it passed. */
async function grade({ agents }, plan, task, project) {
  if (plan.error) return plan.error.message.split('\n')[0];
  if (plan.state !== 'applied') return plan.waiting?.reason ?? `Out of time in ${plan.phase}.`;
  const diffs = await Promise.all(plan.children.map((id) => agents('plan', 'diff', id)));
  const workers = diffs.filter(({ files }) => files.length > 0).length;
  if (workers < (task.children ?? 0)) {
    return `${workers} child plans changed a file, and ${task.children} were asked for.`;
  }
  const how = ['--arg', `check=${task.check}`, '--profile', 'full-auto', '--wait'];
  const { plan_id } = await agents('plan', 'use', 'eval/grade', project, ...how);
  const { entries } = await agents('plan', 'log', plan_id);
  const run = entries.find(({ kind }) => kind === 'command');
  if (!run) throw new Error(`The hidden check of ${task.name} could not run.`);
  if (!run.failed && run.body.includes(PASSED)) return null;
  return `The hidden check failed. ${/^\w*Error.*/m.exec(run.body)?.[0] ?? ''}`.trim();
}

export async function attempt(coppice, task, options) {
  const { agents } = coppice;
  const name = await define(coppice, task, options);
  const started = Date.now();
  const { plan_id } = await agents('plan', 'use', name, name, '--profile', 'trusted');
  const plan = await review(coppice, plan_id, task, started + options.seconds * 1000);
  const seconds = Math.round((Date.now() - started) / 1000);
  // One that ran out of time as it was landing refuses, and needs no cancelling.
  if (plan.state !== 'applied') await agents('plan', 'cancel', plan_id).catch(() => {});
  const failure = await grade(coppice, plan, task, name);
  return { task: task.name, passed: failure === null, failure, ...plan.usage, seconds, plan_id };
}
