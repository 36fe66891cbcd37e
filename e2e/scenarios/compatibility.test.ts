import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openApiDocument } from '../../apps/web/src/server/openapi';
import { breaksBetween } from '../releases/breaks';
import { answersOf, FOLDER, recorded, recordedVersions } from '../releases/release';
import { drive, standing } from './support/plan';
import { ORIGIN, query, startWorld } from './support/world';

describe.each(recordedVersions())('release %s', (version) => {
  test('its database opens whole, and its waiting plans go on and land', async () => {
    let repository: string;
    const read = (name: string) => recorded(version, name).replaceAll(FOLDER, repository);
    const git = (args: string[], input = '') =>
      execaSync('git', args, { cwd: repository, input }).stdout;
    const world = await startWorld({
      workers: 0,
      fill(url, folder) {
        repository = join(realpathSync(folder), 'repository');
        return query(url, read('database.sql'));
      },
    });
    onTestFinished(() => world.stop());
    mkdirSync(repository);
    git(['init', '--initial-branch=main']);
    git(['fast-import'], read('repository.fast-export'));
    git(['reset', '--hard']);

    const answers = JSON.parse(read('answers.json'));
    expect(await answersOf(world.api)).toMatchObject(answers);

    await world.startWorker();
    const views = Object.values(answers.plans).map(({ view }) => view);
    const at = (gate: string) => drive(world, views.find((it) => standing(it) === gate).plan_id);
    const { keep } = await at('apply').preview('format', { choose: 'prettier' });
    expect(keep).toContain('licence');
    await at('apply').correct('format', { choose: 'prettier' });
    expect(standing(await at('apply').approve())).toBe('applied');
    await at('execute').approve();
    expect(standing(await at('execute').approve())).toBe('applied');
    expect(git(['show', 'main:badge', 'main:LICENSE', 'main:late'])).toBe('prettier\nMIT');
    expect(git(['cat-file', '-s', 'main:bytes'])).toBe('4');

    const { plan_id: applied } = views.find(({ steps }) => steps[0]?.key === 'copy');
    const undoing = drive(world, (await world.api.plans.undo({ plan: applied })).plan_id);
    await undoing.settled();
    expect((await undoing.diff()).files).toMatchObject([{ path: 'copy', status: 'deleted' }]);
    const change = { decision: `${at('apply').id}/format`, choose: 'biome', follow_up: true };
    const changing = drive(world, (await world.api.decisions.correct(change)).plan_id);
    const { steps } = await changing.settled();
    expect(steps.find(({ key }) => key === 'licence').reuse).toBe('kept');
    expect((await changing.diff()).patch).toContain('-prettier\n+biome');
  });

  test('a program written against its API still works', async () => {
    const released = JSON.parse(recorded(version, 'openapi.json'));
    expect(breaksBetween(released, await openApiDocument(ORIGIN))).toEqual([]);
  });
});

describe('the comparison of two APIs', () => {
  const bodyOf = (api) => api.paths['/plans'].post.requestBody.content['application/json'].schema;
  const planOf = (api) =>
    api.paths['/plans/{plan}'].get.responses[200].content['application/json'].schema;

  test.each([
    [(api) => delete api.paths['/plans'].get, 'get /plans is gone'],
    [(api) => bodyOf(api).required.push('more'), 'body now requires more'],
    [(api) => Object.assign(bodyOf(api).properties.action, { maxLength: 1 }), 'tighter maxLength'],
    [(api) => Object.assign(bodyOf(api).properties.action, { pattern: '^a' }), 'another pattern'],
    [(api) => delete planOf(api).properties.usage.properties.model_calls, 'model_calls is gone'],
    [(api) => planOf(api).properties.state.enum.pop(), 'state no longer gives'],
    [(api) => Object.assign(planOf(api).properties.title, { type: ['string', 'null'] }), 'be null'],
  ])('finds break %#', async (change, message) => {
    const [old, next] = [await openApiDocument(ORIGIN), await openApiDocument(ORIGIN)];
    change(next);
    planOf(next).properties.harmless = { type: 'string' };
    expect(breaksBetween(old, next)).toEqual([expect.stringContaining(message)]);
  });
});
