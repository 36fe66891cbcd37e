import { expect, onTestFinished, test } from 'vitest';
import { startModel } from '../support/model-server';
import { obliging } from '../support/obliging-model';
import { drive } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();
/** Each of the stand-in's replies has 1000 tokens in and 100 out. */
const PRICES = { usd_per_million_tokens: { input: 10, output: 100 } };
const CALL_USD = 0.02;

test('each call counts once, through children, variants and follow-ups, for those who may see it', async () => {
  const { api } = world;
  const [priced, free] = [await startModel(obliging), await startModel(obliging)];
  for (const model of [priced, free]) onTestFinished(() => model.stop());
  const work = { definition_of_done: 'Done', strategy_actor: 'paid', execution_actor: 'paid' };
  await world.define(priced.actor('paid', PRICES), free.actor('own'), { name: 'greet', ...work });
  const steps = [
    { key: 'a', options: { one: 'echo 1 > a', two: 'echo 2 > a' }, choose: 'one' },
    { key: 'b', run: 'echo b > b', reads: ['README.md'], writes: ['b'] },
    { key: 'below', child: { action: 'greet' } },
  ];
  const { plan, project } = await world.given({ steps });
  const { plans: variants } = await api.plans.try({ decision: `${plan.id}/a`, choose: ['two'] });
  const variant = drive(world, variants[0].plan_id);
  await variant.settled();
  await variant.approve();

  const secret = await world.project();
  await api.members.restrict({ project: secret.name, restricted: true });
  const sentence = { intent: 'Greet people', project: secret.name, profile: 'full-auto' };
  const first = drive(world, (await api.plans.do({ ...sentence, actor: 'paid' })).plan_id);
  await first.settled();
  await api.actors.rename({ name: 'paid', to: 'dear' });
  const followUp = await api.plans.follow({ plan: first.id, intent: 'WRITE more text' });
  await drive(world, followUp.plan_id).settled();
  await api.actors.rename({ name: 'own', to: 'paid' });
  const last = await api.plans.do({ ...sentence, intent: 'WRITE last text', actor: 'paid' });
  await drive(world, last.plan_id).settled();
  const sunday = "UPDATE plans SET created_at = '2026-03-08T23:59:59Z' WHERE plan_id = $1";
  await world.pool.query(sunday, [first.id]);

  const report = await api.costs.get({});
  expect(report.total).toMatchObject({
    plans: 5,
    child_plans: 2,
    outcomes: { applied: 4, failed: 0, cancelled: 0, not_picked: 1, open: 0 },
    model_calls: priced.requests.length + free.requests.length,
    cost_usd: expect.closeTo(priced.requests.length * CALL_USD),
    unpriced_plans: 1,
    corrections: 1,
  });
  const rebuilt = [
    ...(await variant.view()).steps,
    ...(await (await variant.child('below')).view()).steps,
  ];
  const rungs = rebuilt.filter((it) => !it.child_plan_id).map((it) => it.reuse);
  expect(rungs).toHaveLength(3);
  expect(
    Object.entries(report.total.reuse)
      .flatMap(([rung, n]) => Array(n).fill(rung))
      .sort(),
  ).toEqual(rungs.sort());
  expect(report.by_actor).toMatchObject([
    { actor: 'local/dear', plans: 2, child_plans: 2, cost_usd: report.total.cost_usd },
    { plans: 2, model_calls: 0 },
    { actor: 'local/paid', plans: 1, unpriced_plans: 1, model_calls: free.requests.length },
  ]);
  expect(report.by_week[0]).toMatchObject({ week: '2026-03-02', plans: 1 });
  const plansIn = async (filter) => (await api.costs.get(filter)).total.plans;
  expect(await plansIn({ since: '2026-03-08', until: '2026-03-08' })).toBe(1);
  expect(await plansIn({ until: '2026-03-07' })).toBe(0);
  expect(await plansIn({ project: secret.name, actor: 'dear' })).toBe(2);

  const outsider = (await world.person('viewer')).api;
  const seen = await outsider.costs.get({});
  expect(seen).toEqual(await api.costs.get({ project: project.name }));
  await expect(outsider.costs.get({ project: secret.name })).rejects.toMatchObject({ status: 404 });
  const csv = await (await outsider.costs.export({ by: 'project' })).body.text();
  expect(csv.split('\r\n')).toEqual([
    expect.stringMatching(/^"project","plans","child_plans","applied",.*"steps_fresh"$/),
    expect.stringContaining(`"local/${project.name}","2","2","1"`),
    '',
  ]);
  const unpriced = await (await api.costs.export({ by: 'actor', actor: 'paid' })).body.text();
  const [names, cells] = unpriced.split('\r\n').map((row) => row.split(','));
  expect(cells[names.indexOf('"cost_usd"')]).toBe('""');
});

test.each([
  [{ since: '2026-02-30' }, 400],
  [{ since: '0000-01-01' }, 400],
  [{ since: '2026-02-02', until: '2026-02-01' }, 400],
  [{ project: 'absent' }, 404],
  [{ actor: 'absent' }, 404],
])('the filter %j is refused, and not answered with nothing', async (filter, status) => {
  await expect(world.api.costs.get(filter)).rejects.toMatchObject({ status });
});
