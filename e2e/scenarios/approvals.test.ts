import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { call, step, write } from '../support/model-server';
import { format } from './support/correctable';
import { eventually, standing } from './support/plan';
import { clientOf, useWorld } from './support/world';

const world = useWorld();
let [ada, ben, cyd, dee] = [];
beforeAll(async () => {
  [ada, ben, cyd, dee] = await Promise.all(
    ['Ada', 'Ben', 'Cyd', 'Dee'].map((name) => world.person('reviewer', name)),
  );
});

const FOUR_EYES = { required: 2, allow_author: false };
const names = (people) => people.map(({ name }) => name);
const approve = (person, plan) => person.api.plans.approve({ plan: plan.id });

async function setRules(project, approvals) {
  const resources = [{ name: 'app', type: 'git-checkout', location: project.repository.path }];
  await world.define({ name: project.name, resources, approvals });
}

async function freeze() {
  await world.api.freeze.start({ reason: 'Release week' });
  onTestFinished(() => world.api.freeze.lift());
}

test('full-auto and a child plan waive nothing: two people other than the authors approve', async () => {
  const child = { action: (await world.action({ steps: [format] })).name };
  const { plan, view, repository } = await world.given({
    project: { approvals: FOUR_EYES },
    profile: 'full-auto',
    steps: [{ key: 'kid', child }],
  });
  expect(view.waiting).toMatchObject({ gate: 'apply', reason: expect.stringContaining('0 of 2') });
  await expect(plan.approve()).rejects.toMatchObject({
    status: 403,
    message: expect.stringContaining('You started'),
  });

  await approve(ada, plan);
  await expect(approve(ada, plan)).rejects.toMatchObject({ status: 409 });
  await ben.api.decisions.correct({ decision: `${plan.id}/kid/format`, choose: 'biome' });
  const { review } = await plan.settled();
  expect([names(review.approved), names(review.void)]).toEqual([[], ['Ada']]);
  await expect(approve(ben, plan)).rejects.toThrow('You corrected the plan');

  expect(standing(await approve(ada, plan))).toBe('apply');
  expect(repository.commits()).toBe(1);
  await approve(cyd, plan);
  expect(standing(await plan.settled())).toBe('applied');
  expect(repository.git('log', '-1', '--format=%(trailers:key=Approved-by)').trim()).toBe(
    'Approved-by: Ada\nApproved-by: Cyd',
  );
});

test('people are told apart by id, and CI counts as the admin who made it', async () => {
  const namesake = await world.person('reviewer', 'Ada L');
  await world.pool.query("UPDATE users SET name = 'Ada' WHERE id = $1", [namesake.id]);
  const admin = await world.person('admin', 'Root');
  const ci = clientOf(
    world.services,
    (await admin.api.tokens.create({ name: 'ci', ci: true, role: 'reviewer' })).token,
  );
  const { plan, repository } = await world.given({
    project: { approvals: { required: 3 } },
    steps: [format],
  });

  await approve(admin, plan);
  await expect(ci.plans.approve({ plan: plan.id })).rejects.toThrow('already approved');
  await Promise.all([approve(ada, plan), approve(namesake, plan)]);
  expect(standing(await plan.settled())).toBe('applied');
  expect(repository.commits()).toBe(2);
});

test('answering or instructing the agent makes an author, and approving its strategy does not', async () => {
  const { plan } = await world.given({
    project: { approvals: { allow_author: false } },
    profile: 'supervised',
    model: {
      strategy: ({ brief }) => (brief.includes('came back') ? [] : [step('a')]),
      steps: { a: [call('ask_user', { question: 'Which?' }), write('a', 'a')] },
    },
  });
  await ada.api.plans.reject({ plan: plan.id, reason: 'Think again' });
  await plan.settled();
  await approve(cyd, plan);
  await plan.settled();
  await ben.api.plans.answer({ plan: plan.id, text: 'That' });
  expect(names((await plan.settled()).review.excluded).slice(1)).toEqual(['Ada', 'Ben']);
  await expect(ada.api.reviews.request({ plan: plan.id, people: ['ben'] })).rejects.toThrow(
    "Ben answered the agent's question",
  );
  await approve(cyd, plan);
  expect(standing(await plan.settled())).toBe('applied');
});

test('a request for changes blocks until it is withdrawn, approved or dismissed', async () => {
  const { plan, repository } = await world.given({ steps: [format] });
  const id = { plan: plan.id };
  await ada.api.reviews.requestChanges({ ...id, reason: 'Not this formatter' });
  await ben.api.reviews.requestChanges({ ...id, reason: 'Nor this week' });
  await cyd.api.plans.reject({ ...id, reason: 'Again' });
  await plan.settled();
  const corrected = await plan.correct('format', { choose: 'biome' });
  expect(corrected.waiting.reason).toContain('Ada, Ben, Cyd requested changes');

  await expect(dee.api.reviews.withdraw(id)).rejects.toThrow('You have no request');
  await approve(cyd, plan);
  await ada.api.reviews.withdraw(id);
  const dismissal = { ...id, person: ben.email, reason: 'On leave' };
  await expect(dee.api.reviews.dismiss(dismissal)).rejects.toMatchObject({ status: 403 });
  expect([standing(await plan.settled()), repository.commits()]).toEqual(['apply', 1]);
  await world.api.reviews.dismiss(dismissal);
  expect(standing(await plan.settled())).toBe('applied');

  const { entries } = await world.api.audit.list(id);
  expect(entries.find(({ event }) => event === 'plan.changes_dismissed').reason).toBe('On leave');
  expect(entries.map(({ event }) => event)).toEqual(
    expect.arrayContaining(['plan.changes_requested', 'plan.changes_withdrawn']),
  );
});

test('a freeze holds approved and full-auto plans with no worker, and they go on when it lifts', async () => {
  await freeze();
  const [asked, auto, report] = await Promise.all([
    world.given({ steps: [format] }),
    world.given({ steps: [format], profile: 'full-auto' }),
    world.given({ steps: [{ key: 'look', run: 'ls' }], profile: 'full-auto' }),
  ]);
  const { waiting } = await asked.plan.approve();
  expect(waiting).toEqual({ for: 'freeze', reason: expect.stringContaining('Release week') });
  expect([auto, report].map(({ view }) => standing(view))).toEqual(['freeze', 'applied']);
  expect(standing(await auto.plan.resume())).toBe('freeze');
  expect([asked, auto].map(({ repository }) => repository.commits())).toEqual([1, 1]);
  const held =
    "SELECT FROM plans WHERE waiting_for = 'freeze' AND worker IS NULL AND due_at IS NULL";
  expect((await world.pool.query(held)).rowCount).toBe(2);

  await world.api.freeze.lift();
  for (const { plan } of [asked, auto]) expect(standing(await plan.settled())).toBe('applied');
});

test('a freeze that comes after the claim still stops the intent, and a worker finishes a lift', async () => {
  const { plan, repository } = await world.given({ steps: [format] });
  // The worker reads the contents between its claim and its intent, so this holds it there.
  const blocker = await world.pool.connect();
  await blocker.query('BEGIN; LOCK TABLE blobs');
  await world.api.plans.approve({ plan: plan.id });
  await plan.until(({ phase, state }) => phase === 'apply' && state === 'processing');
  await freeze();
  await blocker.query('COMMIT').finally(() => blocker.release());
  expect([standing(await plan.settled()), repository.commits()]).toEqual(['freeze', 1]);

  // As if the server had died between lifting the freeze and waking the plans.
  await world.pool.query('DELETE FROM "freeze"');
  await eventually(async () => expect(standing(await plan.view())).toBe('applied'));
});

test('tightened rules hold for a plan that had passed its gate, and loosened ones land nothing', async () => {
  await freeze();
  const { plan, project, repository } = await world.given({ steps: [format] });
  await approve(ada, plan);
  await setRules(project, { required: 2 });
  await world.api.freeze.lift();
  expect((await plan.settled()).waiting.reason).toContain('1 of 2');

  await setRules(project, undefined);
  expect([standing(await plan.settled()), repository.commits()]).toEqual(['apply', 1]);
  await approve(ada, plan);
  expect(standing(await plan.settled())).toBe('applied');
  await setRules(project, FOUR_EYES);
  expect((await plan.view()).review.required).toBe(0);
});
