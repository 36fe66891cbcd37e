import { on as each } from 'node:events';
import { expect, test } from 'vitest';
import { byKey, standing } from '../../e2e/scenarios/support/plan';
import { useWorld } from '../../e2e/scenarios/support/world';
import { finish, step, write } from '../../e2e/support/model-server';
import { median, ms, publish, publishLatency } from '../figures';
import { kilobyte, ROUNDS, repositoryOf, resourceOf } from './fixtures';

const world = useWorld({ settings: { 'budget.model-calls': 10_000 } });
const project = (fields = {}) => {
  const repository = repositoryOf(world.folder, 200);
  return world.projectOf([resourceOf(repository)], fields).then((on) => ({ on, repository }));
};

/** Milliseconds from just before a request to its plan's next journal entry that meets a condition. */
async function timeUntil(plan, condition: string, request: () => Promise<unknown>) {
  const {
    rows: [{ seq }],
  } = await world.pool.query('SELECT journal_seq AS seq FROM plans WHERE plan_id = $1', [plan.id]);
  const notices = each(world.services.notices, 'notice');
  const started = performance.now();
  await request();
  for await (const _ of notices) {
    const found = await world.pool.query(
      `SELECT FROM journal WHERE plan_id = $1 AND seq > $2 AND ${condition}`,
      [plan.id, seq],
    );
    if (found.rowCount > 0) return performance.now() - started;
  }
}

test('correcting 1 of 100 independent steps', async () => {
  const keys = Array.from({ length: 100 }, (_, at) => `step-${at}`);
  const { plan, model } = await world.given({
    on: (await project()).on,
    model: ({ step: key, turn }) =>
      (key ? [write(`${key}.txt`, kilobyte())] : [keys.map((it) => step(it))])[turn] ?? finish(),
  });
  const samples = [];
  let strayCalls = 0;
  const kept = [];
  for (let round = 0; round < ROUNDS; round++) {
    const key = keys[10 + round * 20];
    model.requests.length = 0;
    const correct = () =>
      world.api.decisions.correct({ decision: `${plan.id}/${key}`, guidance: 'Another way' });
    samples.push(await timeUntil(plan, "entry ->> 'type' = 'executed'", correct));
    const view = await plan.settled();
    expect(byKey(view, 'runs')[key]).toBe(2);
    kept.push(view.steps.filter(({ status }) => status === 'kept').length);
    strayCalls += model.requests.filter((it) => it.step && it.step !== key).length;
  }
  publish({
    measure: 'Correcting 1 of 100 independent steps',
    result: `${Math.min(...kept)} kept, with ${strayCalls} model calls; rebuilt in ${ms(median(samples))}`,
    target: '99 kept with no model call; under 1 s',
    met: Math.min(...kept) === 99 && strayCalls === 0 && median(samples) < 1000,
  });
});

test('approval to work started', async () => {
  const { on } = await project();
  const [toStart, toModel] = [[], []];
  for (let round = 0; round < 40; round++) {
    let asked: number;
    const { plan } = await world.given({
      on,
      profile: 'supervised',
      model: ({ step: key, turn }) => {
        if (key) asked ??= performance.now();
        return (key ? [write('a', 'A')] : [step('work')])[turn] ?? finish();
      },
    });
    let approved: number;
    const approve = () => {
      approved = performance.now();
      return world.api.plans.approve({ plan: plan.id });
    };
    toStart.push(await timeUntil(plan, "kind = 'start'", approve));
    await plan.settled();
    toModel.push(asked - approved);
  }
  publishLatency('Approval to the start of the first step', toStart, 100);
  publishLatency("Approval to that step's first model request, its sandbox included", toModel);
});

test('20 approved plans on one branch', async () => {
  const { on, repository } = await project({
    checks: [{ name: 'head', run: 'git rev-parse HEAD' }],
  });
  const scenes = await Promise.all(
    Array.from({ length: 20 }, (_, at) =>
      world.given({ on, steps: [{ key: 'work', run: `touch file-${at}` }] }),
    ),
  );
  const started = Date.now();
  await Promise.all(scenes.map(({ plan }) => world.api.plans.approve({ plan: plan.id })));
  const outcomes = [];
  for (const { plan } of scenes) {
    const view = await plan.settled();
    expect(standing(view)).toBe('applied');
    const heads = (await plan.log()).filter(({ kind }) => kind === 'check').map(({ body }) => body);
    const isChecked = heads
      .at(-1)
      .includes(repository.git('rev-parse', `${view.results[0].commit}^`));
    outcomes.push({ isChecked, extra: heads.length - 1, at: Date.parse(view.completed_at) });
  }
  const checked = outcomes.filter(({ isChecked }) => isChecked).length;
  const [extra, last] = ['extra', 'at'].map((field) =>
    Math.max(...outcomes.map((it) => it[field])),
  );
  publish({
    measure: '20 approved plans on one branch',
    result: `${outcomes.length} landed in ${((last - started) / 1000).toFixed(1)} s, ${checked} checked on their head, at most ${extra} extra check run`,
    target: 'All, each checked on its head, at most 1 extra run',
    met: checked === 20 && extra <= 1,
  });
});
