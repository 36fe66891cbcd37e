import { expect, test } from 'vitest';
import { call, finish, step, write } from '../support/model-server';
import {
  expectCacheableRequests,
  expectUsageOfReplies,
  startProvider,
  WIRES,
} from '../support/provider-wires';
import { drive, standing } from './support/plan';
import { useWorld } from './support/world';

// apps/worker/test/providers.test.ts has the same conversations in every wire format.

const world = useWorld({ env: { TEST_KEY: 'key-of-the-test' } });

const CONVERSATIONS = [
  [step('a'), finish('Planned.')],
  [call('ask_user', { question: 'Which words?' }), write('a', 'first'), finish('Wrote it.')],
  [step('a', { instructions: 'Write it again.' }), finish('Planned again.')],
  [call('read_file', { path: 'missing' }), write('a', 'over the wire'), finish('Wrote it.')],
];

test("a plan is questioned, corrected and landed over a provider's wire format, in a way that caches", async () => {
  const [wire] = WIRES;
  const { definition, requests } = await startProvider(wire, CONVERSATIONS.flat());
  const actor = world.name('actor');
  await world.define({ name: actor, ...definition });
  const { name: project, repository } = await world.project();
  const intent = { intent: 'Write a', project, actor, profile: 'trusted', checks: ['test -s a'] };
  const plan = drive(world, (await world.api.plans.do(intent)).plan_id);
  expect(standing(await plan.settled())).toBe('answer');
  expect(standing(await plan.answer('Any'))).toBe('apply');
  expect(standing(await plan.correct('a', { choose: 'Other words' }))).toBe('apply');
  const view = await plan.approve();
  expect([standing(view), repository.read('a')]).toEqual(['applied', 'over the wire']);

  expectUsageOfReplies(view.usage, wire, 10);
  expectCacheableRequests(requests, CONVERSATIONS);
  expect(await world.api.actors.test({ name: actor })).toMatchObject({ ok: true });
});

test("a provider's model works as an actor's name, and says which key it lacks", async () => {
  const { name: project } = await world.project();
  const { plan_id } = await world.api.plans.do({
    intent: 'Anything',
    project,
    actor: 'anthropic/claude-sonnet-4-5',
  });
  expect((await drive(world, plan_id).settled()).error).toMatchObject({
    code: 'missing_api_key',
    message: expect.stringContaining('ANTHROPIC_API_KEY is not set'),
  });
});
