import { describe, expect, test } from 'vitest';
import { call, decide, finish, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

/** A plan that meets all six gates: it has a child, asks for one revision, and drifts once. */
function everyGate(confidence_score) {
  let revised = false;
  const child = { goal: 'Child', definition_of_done: 'Done' };
  return ({ role, goal, brief, turn, step: key }) => {
    if (turn > 0) return finish();
    if (role === 'strategy' && brief.includes('Why the plan came back')) {
      revised = true;
      return finish();
    }
    if (goal === 'Child')
      return key ? write('child', 'x') : step('inner', { confidence_score: 0.9 });
    if (!key)
      return [
        decide('kid', { type: 'subplan_spawn', child, confidence_score }),
        step('own', { confidence_score }),
      ];
    return revised ? write('own', 'x') : call('request_revision', { findings: 'Too tight' });
  };
}

async function gatesAskedBy(profile: string, confidence: number | undefined) {
  const { plan, repository, model } = await world.start({
    profile,
    model: (request) => respond(request),
  });
  const scripted = everyGate(confidence);
  function respond(request) {
    if (request.step === 'own' && repository.commits() === 1 && request.turn > 0)
      repository.commit({ drift: 'x' });
    return scripted(request);
  }
  const asked = { root: new Set(), child: new Set() };
  for (let view = await plan.settled(); view.state !== 'applied'; view = await plan.settled()) {
    const [below] = view.blocked_on;
    const { waiting } = below ? await world.api.plans.get({ plan: below }) : view;
    asked[below ? 'child' : 'root'].add(waiting.gate);
    await world.api.plans.approve({ plan: below ?? plan.id, expect: waiting.hash });
  }
  expect(Object.keys(repository.committed())).toEqual(['README.md', 'child', 'drift', 'own']);
  expect(model.requests.some(({ brief }) => brief.includes('Too tight'))).toBe(true);
  return { root: [...asked.root].join(' '), child: [...asked.child].join(' ') };
}

describe('every profile against every gate', () => {
  test.each([
    [
      'manual',
      0.9,
      'decisions execute child_plans revert_from_execute apply revert_from_apply',
      'decisions execute apply',
    ],
    ['supervised', 0.1, 'execute revert_from_execute apply', ''],
    ['by-confidence', 0.8, 'revert_from_execute apply', ''],
    ['by-confidence', 0.79, 'decisions execute child_plans revert_from_execute apply', ''],
    ['by-confidence', undefined, 'decisions execute child_plans revert_from_execute apply', ''],
    ['trusted', 0.1, 'apply', ''],
    ['full-auto', undefined, '', ''],
  ])('%s, with confidence %s, asks at: %s', async (profile, confidence, root, child) => {
    expect(await gatesAskedBy(profile, confidence)).toEqual({ root, child });
  });

  test('a custom profile extends another, and takes other names for the reversion gates', async () => {
    await world.define({
      name: 'careful',
      extends: 'full-auto',
      gates: { execute: 0.95, delete_content: 'ask', access_network: 'ask' },
    });
    expect((await gatesAskedBy('careful', 0.9)).root).toBe(
      'execute revert_from_execute revert_from_apply',
    );
  });
});

test("the plan's profile wins over the action's, the project's, then the default", async () => {
  const steps = [{ key: 'a', run: 'true' }];
  const profileOf = async (profile, action, project) =>
    (
      await world.given({
        steps,
        use: { profile },
        action: { automation_profile: action },
        project: { automation_profile: project },
      })
    ).view.profile;
  expect(await profileOf('manual', 'trusted', 'by-confidence')).toBe('local/manual');
  expect(await profileOf(undefined, 'trusted', 'by-confidence')).toBe('local/trusted');
  expect(await profileOf(undefined, undefined, 'by-confidence')).toBe('local/by-confidence');
  expect(await profileOf()).toBe('local/supervised');
});

test('a question parks the plan mid-step, and the answer continues it without asking the model again', async () => {
  const question = call('ask_user', { question: 'Which colour?', options: ['red', 'blue'] });
  const { plan, model, view } = await world.given({
    model: {
      strategy: [step('paint')],
      steps: {
        paint: [[write('primer', 'x'), question], ({ results }) => write('colour', results[1])],
      },
    },
  });
  expect(view.waiting).toMatchObject({
    for: 'answer',
    reason: 'Which colour?',
    options: ['red', 'blue'],
  });
  await world.stopWorkers();
  await world.startWorker();

  expect(standing(await plan.answer('blue'))).toBe('apply');
  expect(model.requests.filter((it) => it.step).map((it) => it.turn)).toEqual([0, 1, 2]);
  expect((await plan.diff()).patch).toContain('+The answer: blue');
  expect((await plan.decisions()).at(-1)).toMatchObject({
    decision_type: 'user_intervention',
    chosen_option: 'blue',
    rationale: expect.stringMatching(/^Answered by \w/),
  });
  await expect(plan.answer('red')).rejects.toMatchObject({ code: 'conflict' });
});

test('an unsure decision waits, and a rejection goes back to the model as its result', async () => {
  const choice = (option, confidence_score) =>
    decide('library', { type: 'implementation_choice', chosen_option: option, confidence_score });
  const { plan, model, view } = await world.given({
    profile: 'by-confidence',
    model: { strategy: [step('a')], steps: { a: [choice('left-pad', 0.3), choice('none', 0.5)] } },
  });
  expect(view.waiting).toMatchObject({
    gate: 'decisions',
    detail: expect.stringContaining('left-pad'),
    reason: expect.stringContaining('0.3'),
  });
  await plan.reject('No new dependencies');
  expect(model.requests.at(-1).results[0]).toContain('No new dependencies');
  await plan.approve();
  expect(model.requests.filter((it) => it.step)).toHaveLength(3);
  expect((await plan.decisions()).at(-1).chosen_option).toBe('none');
});

test.each(['execute', 'apply'])(
  'rejecting the %s gate hands the reason to the strategy actor',
  async (gate) => {
    const { plan, model } = await world.given({
      profile: gate === 'execute' ? 'supervised' : 'trusted',
      model: {
        strategy: ({ brief }) => [step(brief.includes('Add docs too') ? 'docs' : 'code')],
        steps: { code: [write('code', 'x')], docs: [write('docs', 'x')] },
      },
    });
    const view = await plan.reject('Add docs too');
    expect(view).toMatchObject({ attempt: 2, waiting: { gate } });
    expect(byKey(view, 'runs')).toEqual(
      gate === 'apply' ? { code: 1, docs: 1 } : { code: 0, docs: 0 },
    );
    expect(model.requests.filter((it) => it.role === 'strategy')).toHaveLength(4);
  },
);

test("the estimation actor's cost and risk are there at the Execute gate", async () => {
  const { view, model } = await world.given({
    profile: 'supervised',
    action: (actor) => ({ estimation_actor: actor }),
    model: ({ role, turn }) =>
      role === 'estimate'
        ? finish('Small.', { risk: 'low', cost_usd: 0.2 })
        : turn
          ? finish()
          : step('a'),
  });
  expect(view).toMatchObject({
    waiting: { gate: 'execute' },
    estimate: { summary: 'Small.', risk: 'low', cost_usd: 0.2 },
  });
  expect(model.requests.at(-1).brief).toContain('Do a.');
});

test('a plan goes on without an estimate when its estimation actor is down', async () => {
  const { view } = await world.given({
    profile: 'supervised',
    action: (actor) => ({ estimation_actor: actor }),
    model: ({ role, turn }) =>
      role === 'estimate' ? { status: 503 } : turn ? finish() : step('a'),
  });
  expect(view).toMatchObject({
    waiting: { gate: 'execute' },
    estimate: { summary: expect.stringContaining('No estimate') },
  });
});
