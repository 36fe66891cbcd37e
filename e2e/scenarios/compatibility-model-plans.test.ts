import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  askAbout,
  driveByApi,
  MODEL_PLANS,
  MODEL_URL,
  savedVersions,
} from '../releases/model-plans/recording';
import { claimRepositories, repositoryOf } from '../releases/model-plans/repositories';
import { CORRECTING_IN_CHILD, CORRECTING_RUNNER, SCENES } from '../releases/model-plans/scenes';
import { inFolder, labelOf, resultOf, scriptOf } from '../releases/model-plans/work';
import { recorded, recordedFiles, recordedVersions } from '../releases/release';
import { startModel } from '../support/model-server';
import { standing } from './support/plan';
import { query, startWorld } from './support/world';

const logOf = ({ log, children }) => [...log.entries, ...children.flatMap(logOf)];

describe.each(recordedVersions())('the model plans of release %s', (version) => {
  const names = recordedFiles(version, MODEL_PLANS)
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.replace(/\.json$/, ''));
  const recordings = {};
  const opened = {};
  let world: Awaited<ReturnType<typeof startWorld>>;
  let model: Awaited<ReturnType<typeof startModel>>;
  let releaseRepositories: () => Promise<void>;

  beforeAll(async () => {
    releaseRepositories = await claimRepositories();
    model = await startModel((request) => scriptOf(SCENES[request.body.model])(request));
    const read = (file: string) =>
      recorded(version, `${MODEL_PLANS}/${file}`).replaceAll(MODEL_URL, model.url);
    world = await startWorld({ workers: 0, fill: (url) => query(url, read('database.sql')) });
    for (const name of names) {
      const { history, answers } = JSON.parse(read(`${name}.json`));
      repositoryOf(name).import(history);
      recordings[name] = answers;
    }
    // Some plans are due, so every answer is taken before there is a worker.
    await Promise.all(
      names.map(async (name) => {
        opened[name] = await askAbout(world.api, recordings[name].view.plan_id).catch((it) => it);
      }),
    );
    await world.startWorker();
  }, 360_000);

  afterAll(async () => {
    await world?.stop();
    model?.stop();
    await releaseRepositories?.();
  });

  /** Returns a check of all that a scene has asked the model since the last check. */
  function watchRequests(name: string) {
    let seen = 0;
    return (expected: string[], when: string) => {
      const requests = model.requests.filter(({ body }) => body.model === name).slice(seen);
      seen += requests.length;
      const labels = requests.map(labelOf);
      // Children and independent steps run side by side, in no fixed order.
      expect(labels.toSorted(), `The requests ${when}`).toEqual(expected.toSorted());

      const texts = logOf(recordings[name]).map(({ body }) => body);
      for (const request of requests) {
        if (labels.includes(labelOf({ ...request, turn: 0 }))) continue;
        // A conversation that the release began goes on from what its model was told then.
        expect(texts).toContainEqual(expect.stringContaining(request.brief));
        expect(texts).toContain(request.results[0]);
      }
    };
  }

  test.each(names)('%s gives the same answers', (name) => {
    if (opened[name] instanceof Error) throw opened[name];
    expect(opened[name]).toMatchObject(recordings[name]);
  });

  test.concurrent.each(names)(
    '%s goes on, keeps its steps when corrected, and lands',
    async (name) => {
      const scene = SCENES[name];
      const then = recordings[name];
      const plan = driveByApi(world, then.view.plan_id);
      const repository = repositoryOf(name);
      const expectRequests = watchRequests(name);
      let result = { children: scene.children, ...scene.result };

      await scene.goOn?.({ api: world.api, plan, recorded: then });
      let view = await plan.settled();
      expect(standing(view), view.error?.message).toBe(scene.lands ? 'applied' : 'apply');
      expectRequests(scene.asks, 'on going on');

      // With no new work, these are changes that the release hashed, and people may have approved.
      const isAsRecorded = scene.asks.length === 0;
      const { hash } = view.changes;
      if (isAsRecorded)
        expect(hash).toBe((scene.restores ? Object.values(then.versions)[0] : then).diff.hash);

      if (!scene.lands) {
        const earlier = savedVersions(await plan.checkpoints()).length;
        view = await plan.correct('runner', { choose: 'mocha' });
        if (scene.asksAgainAt) {
          expect(standing(view)).toBe(scene.asksAgainAt);
          view = await plan.approve();
        }
        expectRequests(
          [...CORRECTING_RUNNER, ...(scene.correctionAlsoAsks ?? [])],
          'on a correction',
        );
        if (scene.children) {
          view = await plan.correct('guide/pick', { choose: 'epub' });
          expectRequests(CORRECTING_IN_CHILD, 'on a correction in a child');
        }
        expect(standing(view), view.error?.message).toBe('apply');
        expect(view.review.approved).toEqual([]);

        if (isAsRecorded) {
          await plan.rollback(savedVersions(await plan.checkpoints())[earlier].checkpoint_id);
          view = await plan.resume();
          expect(view.waiting).toMatchObject({ gate: 'apply', hash });
        } else {
          result = { ...result, runner: 'mocha', format: 'epub' };
        }
        view = await plan.approve({ expect: view.waiting.hash });
      }

      expect(standing(view), view.error?.message).toBe('applied');
      expectRequests([], 'on landing');
      const approvers = [...then.view.review.approved, ...(scene.lands ? [] : [{ name: 'owner' }])];
      expect(view.review.approved).toMatchObject(approvers);
      const trailers = '--format=%(trailers:key=Approved-by,valueonly)';
      const landed = repository.git(['log', trailers, '--grep=^Coppice-Plan:', 'main']);
      expect(landed.trim().split('\n')).toEqual(approvers.map((it) => it.name));
      expect(repository.files()).toEqual(inFolder(scene.folder, resultOf(result)));
      expect(repository.git(['status', '--porcelain', '--branch'])).toBe('## main\n');
    },
  );
});
