import { PASSED } from './tasks.mjs';

/** A hidden check runs as a plan of its own, so that an actor's code runs only in a sandbox. */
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

/** Why the repository's last commit fails the check, or null if it passes. */
export async function grade({ agents, projectAt }, location, check) {
  const how = ['--arg', `check=${check}`, '--profile', 'full-auto', '--wait'];
  const { plan_id } = await agents('plan', 'use', 'eval/grade', await projectAt(location), ...how);
  const { entries } = await agents('plan', 'log', plan_id);
  const run = entries.find(({ kind }) => kind === 'command');
  if (!run) throw new Error(`The hidden check could not run in ${location}.`);
  if (!run.failed && run.body.includes(PASSED)) return null;
  return `The hidden check failed. ${/^\w*Error.*/m.exec(run.body)?.[0] ?? ''}`.trim();
}
