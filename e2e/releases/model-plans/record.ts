import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { version } from '../../../package.json';
import { deferred, eventually, standing } from '../../scenarios/support/plan';
import { makeRepository } from '../../scenarios/support/repository';
import { startWorld } from '../../scenarios/support/world';
import { startModel } from '../../support/model-server';
import { dump, hideHostName } from '../dump';
import { isRecorded, RELEASES } from '../release';
import { askAbout, driveByApi, MODEL_PLANS, MODEL_URL } from './recording';
import { claimRepositories, repositoryOf } from './repositories';
import { SCENES } from './scenes';
import { ACTION, FILES, inFolder, labelOf, PROJECT, scriptOf, USE } from './work';

/** The request at which a worker is stopped, and how many replies a plan has had with that one. */
const MID_STEP = { label: 'notes 2', replies: 13 };

const scenesWith = (stop?: string) =>
  Object.keys(SCENES).filter((name) => SCENES[name].stop === stop);

async function start(world, model, name: string) {
  const { gates = {}, project, folder } = SCENES[name];
  const repository = repositoryOf(name);
  const original = makeRepository(world.folder, inFolder(folder, FILES));
  repository.import(`${original.git('fast-export', 'main')}\n`);
  const resources = [{ name: 'app', type: 'git-checkout', location: repository.path, folder }];
  await world.define(
    model.actor(name, { model: name }),
    { name, extends: 'trusted', gates },
    { name, resources, ...PROJECT, ...project },
    { name, strategy_actor: name, execution_actor: name, ...ACTION },
  );
  const use = { action: name, project: name, profile: name, ...USE };
  return driveByApi(world, (await world.api.plans.use(use)).plan_id);
}

/** Plays every scene up to the moment that is recorded, and leaves no worker running. */
async function play(world, model) {
  const plans = {};
  const reviewer = (await world.person('reviewer', 'Ada')).api;
  const castOf = (name: string) => ({
    api: world.api,
    reviewer,
    plan: plans[name],
    repository: repositoryOf(name),
  });

  await world.startWorker();
  for (const name of scenesWith(undefined)) plans[name] = await start(world, model, name);
  for (const [name, plan] of Object.entries(plans)) {
    await plan.settled();
    await SCENES[name].prepare?.(castOf(name));
    await plan.settled();
  }
  await world.stopWorkers();

  // This worker's slots stay full, so it cannot take over the plans of those that crash.
  await world.startWorker({ COPPICE_WORKER_SLOTS: String(scenesWith('shutdown').length) });
  for (const name of scenesWith('shutdown')) {
    plans[name] = await start(world, model, name);
    const asked = () => model.requests.filter(({ body }) => body.model === name).map(labelOf);
    await eventually(() => expect(asked()).toContain(MID_STEP.label));
  }
  for (const name of scenesWith('crash')) {
    const fault = `after_reply_stored:${MID_STEP.replies}`;
    const doomed = await world.startWorker({ COPPICE_FAULT_POINT: fault });
    plans[name] = await start(world, model, name);
    expect(await doomed.ended).toEqual([null, 'SIGKILL']);
    expect(labelOf(model.requests.at(-1))).toBe(MID_STEP.label);
  }
  await world.stopWorkers();

  for (const name of Object.keys(plans)) await SCENES[name].unattended?.(castOf(name));
  // Ends the dead worker's lease, and keeps due plans due on a machine whose clock is behind.
  await world.pool.query("UPDATE plans SET due_at = '2000-01-01' WHERE due_at IS NOT NULL");
  return plans;
}

test(`records the model plans of release ${version}`, async ({ skip }) => {
  skip(isRecorded(version, MODEL_PLANS), 'They are recorded, and are never overwritten.');
  vi.stubEnv('USER', 'owner');
  onTestFinished(await claimRepositories());
  const model = await startModel((request) => {
    const scene = SCENES[request.body.model];
    const hangs = scene.stop === 'shutdown' && labelOf(request) === MID_STEP.label;
    return hangs ? deferred().promise : scriptOf(scene)(request);
  });
  onTestFinished(() => model.stop());
  const world = await startWorld({ workers: 0 });
  onTestFinished(() => world.stop());
  const plans = await play(world, model);

  const files = { 'database.sql': await dump(world.databaseUrl) };
  for (const [name, { stands }] of Object.entries(SCENES)) {
    const answers = await askAbout(world.api, plans[name].id);
    expect(standing(answers.view), answers.view.error?.message ?? name).toBe(stands);
    files[`${name}.json`] = JSON.stringify({ history: repositoryOf(name).export(), answers });
  }

  const folder = join(RELEASES, version, MODEL_PLANS);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, name), `${hideHostName(text.replaceAll(model.url, MODEL_URL))}\n`);
  }
});
