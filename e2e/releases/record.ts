import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openApiDocument } from '../../apps/web/src/server/openapi';
import { version } from '../../package.json';
import { playbook } from '../scenarios/support/correctable';
import { standing } from '../scenarios/support/plan';
import { ORIGIN, startWorld } from '../scenarios/support/world';
import { call, read, step, write } from '../support/model-server';
import { dump, hideHostName } from './dump';
import { answersOf, FOLDER, isRecorded, RELEASES } from './release';

/** Leaves a plan in each of the ways that a team's database holds one. */
async function work(world) {
  const on = await world.project(undefined, { checks: [{ name: 'ok', run: 'test -e README.md' }] });
  const given = (options) => world.given({ on, ...options });
  const reviewer = await world.person('reviewer');

  const copying = [read('README.md'), ({ results }) => write('copy', results[0])];
  const model = { strategy: [step('copy')], steps: { copy: copying } };
  const applied = await given({ model });
  await reviewer.api.plans.approve({ plan: applied.plan.id });
  await applied.plan.settled();

  const { name: action } = await world.action({
    steps: [{ key: 'bytes', run: "printf 'é\\0\\377' | tee bytes" }],
  });
  const corrected = await given({ steps: [...playbook, { key: 'kid', child: { action } }] });
  await corrected.plan.correct('format', { choose: 'biome' });
  const where = { plan: corrected.plan.id, path: 'LICENSE', line: 1 };
  await reviewer.api.threads.create({ ...where, body: 'Is this the **right** licence?' });

  const question = call('ask_user', { question: 'Which file?' });
  const steps = [{ key: 'late', run: 'touch late' }];
  const scenes = {
    applied,
    apply: corrected,
    execute: await given({ steps, profile: 'supervised' }),
    answer: await given({ model: { strategy: [question] } }),
    'errored: command_failed': await given({ steps: [{ key: 'fail', run: 'false' }] }),
    cancelled: await given({ steps }),
  };
  await scenes.cancelled.plan.cancel();
  const standings = Object.values(scenes).map(async ({ plan }) => standing(await plan.view()));
  expect(await Promise.all(standings)).toEqual(Object.keys(scenes));
  return on.repository;
}

test(`records release ${version}`, async ({ skip }) => {
  skip(isRecorded(version, 'database.sql'), 'It is recorded, and is never overwritten.');
  vi.stubEnv('USER', 'owner');
  const world = await startWorld();
  onTestFinished(() => world.stop());
  const repository = await work(world);
  await world.stopWorkers();

  const folder = join(RELEASES, version);
  mkdirSync(folder, { recursive: true });
  const keep = (name: string, text: string) =>
    writeFileSync(
      join(folder, name),
      `${hideHostName(text.replaceAll(repository.path, FOLDER))}\n`,
    );
  keep('database.sql', await dump(world.databaseUrl));
  keep('repository.fast-export', repository.git('fast-export', 'main'));
  keep('answers.json', JSON.stringify(await answersOf(world.api), null, 1));
  keep('openapi.json', JSON.stringify(await openApiDocument(ORIGIN)));
});
