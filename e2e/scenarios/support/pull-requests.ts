import { onTestFinished } from 'vitest';
import { startModel } from '../../support/model-server';
import { obliging } from '../../support/obliging-model';
import { drive } from './plan';
import { makeRemote } from './resources';

/** A project on the host, and a model for its plans. `watch` is given the actor's name. */
export async function hostedProject(
  world,
  host,
  { name = 'github', watch = undefined, respond = obliging, ...fields } = {},
) {
  const model = await startModel(respond);
  onTestFinished(() => model.stop());
  const actor = world.name('actor');
  await world.define(model.actor(actor));
  const remote = makeRemote(
    world,
    host,
    { 'README.md': 'A shop\n' },
    { apply: 'pull-request', host: name, watch: watch?.(actor) },
  );
  const project = await world.projectOf([remote.resource], {
    automation_profile: 'full-auto',
    ...fields,
  });
  return { model, actor, remote, project: project.name };
}

/** An applied plan, and its open pull request. `meanwhile` is called once the plan has started. */
export async function openedPull(
  world,
  host,
  { profile = 'full-auto', meanwhile = undefined, ...options } = {},
) {
  const scene = await hostedProject(world, host, options);
  const { plan_id } = await world.api.plans.do({
    intent: 'Greet people',
    project: scene.project,
    actor: scene.actor,
    profile,
  });
  const plan = drive(world, plan_id);
  await meanwhile?.(scene);
  await plan.settled();
  const look = async () => (await world.api.plans.refresh({ plan: plan_id })).pull_requests[0];
  return {
    ...scene,
    plan,
    pull: scene.remote.hosted.pulls[0],
    look,
    /** Asks the host, and waits for the last round. */
    async round() {
      const round = drive(world, (await look()).rounds.at(-1).plan_id);
      return { ...round, ended: await round.settled() };
    },
  };
}
