import { expect, test } from 'vitest';
import { call, finish, run, step, write } from '../support/model-server';
import { expectUsageOfReplies, KEY, PROVIDERS, startProvider } from '../support/provider-wires';
import { expectSoundRun, FILES, isAfterCut, LONG_STEP } from '../support/providers/long-run';
import { drive, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

// apps/worker/test/providers.test.ts has the same step with more kinds of compatible server.

const world = useWorld({ env: { TEST_KEY: KEY }, workers: 0 });

async function start(wire, turns, { actor: more = {}, ...options } = {}) {
  const standIn = await startProvider(wire, turns);
  const actor = world.name('actor');
  await world.define({ name: actor, ...standIn.definition, ...more });
  const { name: project, repository } = await world.project(FILES);
  const intent = { intent: 'Write a', project, actor, profile: 'trusted', ...options };
  const { plan_id, warnings } = await world.api.plans.do(intent);
  return { standIn, actor, repository, warnings, plan: drive(world, plan_id) };
}

test('a long plan lands on each provider, through a question, a cut, a crash and a correction', async () => {
  const doomed = await world.startWorker();
  const planning = [step('a'), finish('Planned.')];
  const corrected = [
    ...[step('a', { instructions: 'Write it again.' }), finish('Planned again.')],
    ...[write('a', 'corrected'), finish('Wrote it again.')],
  ];
  const turns = [...planning, ...LONG_STEP, ...corrected];
  const all = await Promise.all(PROVIDERS.map((wire) => start(wire, turns, { budget_usd: 5 })));

  // One worker dies for all four, each just after its cut.
  const held = new Set();
  for (const { standIn, plan } of all) {
    expect(standing(await plan.settled())).toBe('answer');
    standIn.holds = (body) => isAfterCut(body) && !!held.add(standIn);
    await world.api.plans.answer({ plan: plan.id, text: 'Any' });
  }
  await eventually(() => expect(held.size).toBe(all.length));
  await doomed.stop('SIGKILL');
  for (const { standIn, plan } of all) {
    standIn.holds = () => false;
    await world.endLeases(plan.id);
  }
  const { stop } = await world.startWorker();

  for (const { standIn, plan, repository, warnings, actor } of all) {
    expect(standing(await plan.settled())).toBe('apply');
    expectSoundRun(standIn, standIn.requests.slice(planning.length));
    expect(standing(await plan.correct('a', { choose: 'Other words' }))).toBe('apply');
    const view = await plan.approve();
    expect([standing(view), repository.read('a')]).toEqual(['applied', 'corrected']);
    expect([standIn.refusals, warnings]).toEqual([[], []]);
    // The journal has every reply that was bought, so no notes were bought twice.
    expectUsageOfReplies(view.usage, standIn);
    const { models } = await world.api.actors.models({ name: actor });
    expect(models).toEqual([standIn.wire.model, 'an-older-model']);
  }
  expect(await world.api.actors.test({ name: all[0].actor })).toMatchObject({ ok: true });
  await stop();
});

test('calls that the machine cannot take get advice, and so does a person who lacks a price or a key', async () => {
  await world.startWorker();
  const odd = 'a\0b\ud83c';
  const turns = [
    step('a', { instructions: odd, rationale: odd, confidence_score: '0.9' }),
    finish(odd),
    run(`: ${'é'.repeat(70_000)}`),
    call('search', { pattern: 'x'.repeat(200_000) }),
    call('list_files', { glob: odd }),
    call(odd, { [odd]: odd }),
    write('a', 'done'),
    finish(odd),
  ];
  const actor = { usd_per_million_tokens: undefined };
  const { plan, warnings, standIn } = await start(PROVIDERS[3], turns, { actor, budget_usd: 0.01 });
  expect(warnings).toEqual([expect.stringMatching(/\$0.01 may not stop.*no price is known/)]);
  expect([standing(await plan.settled()), standIn.refusals]).toEqual(['apply', []]);
  const [, command, search] = await plan.calls();
  expect(command).toMatchObject({
    failed: true,
    body: expect.stringContaining('Put long text in a file'),
  });
  expect(search.failed).toBe(true);

  // As 0.1.0 stored what some servers report.
  await world.pool.query('UPDATE plans SET input_tokens = 10.5 WHERE plan_id = $1', [plan.id]);
  expect((await plan.view()).usage.input_tokens).toBe(11);

  // A provider's model works as an actor's name, and says which key it lacks.
  const { name: project } = await world.project();
  const { plan_id } = await world.api.plans.do({
    intent: 'Anything',
    project,
    actor: 'anthropic/any-model',
  });
  expect((await drive(world, plan_id).settled()).error).toMatchObject({
    code: 'missing_api_key',
    message: expect.stringContaining('agents secret set ANTHROPIC_API_KEY'),
  });
  await expect(world.api.actors.models({ provider: 'anthropic' })).rejects.toThrow(
    'ANTHROPIC_API_KEY',
  );
});
