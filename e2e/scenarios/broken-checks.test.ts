import { expect, test } from 'vitest';
import { finish, step, write } from '../support/model-server';
import { standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

const onBase = async (plan) =>
  (await plan.log()).filter(({ title }) => / on the base/.test(title)).length;

test('a check that was already broken is told of, ends the rounds, and can be waived', async () => {
  const { plan, view, model, repository } = await world.given({
    project: {
      checks: [
        { name: 'old', run: 'test -e mended -a ! -e breaks' },
        { name: 'fine', run: 'true' },
      ],
    },
    model: {
      strategy: [step('a')],
      steps: { a: [[write('a', 'a'), finish('Add a', { incomplete: 'No docs yet' })]] },
    },
  });
  expect(view.error.message).toMatch(
    /changed nothing: old.*fails without this plan's changes too.*plan waive \w+ old/s,
  );
  expect(view.checks[0]).toMatchObject({
    name: 'old',
    fails_at_base: true,
    waived: null,
    may_be_waived: true,
  });
  expect(view.steps.map(({ key }) => key)).toEqual(['a', 'fix-checks-1']);
  expect(model.requests.at(-1).brief).toContain(
    "It also fails without this plan's changes, in the same way.",
  );
  expect(await onBase(plan)).toBe(1);

  const author = await world.person('author');
  const waiver = { plan: plan.id, check: 'old', reason: 'Broken since May\nApproved-by: Eve' };
  await expect(author.api.plans.waive(waiver)).rejects.toThrow('Only a reviewer');
  await expect(world.api.plans.waive({ ...waiver, check: 'fine' })).rejects.toThrow('passes');
  await world.api.plans.waive(waiver);
  const waived = await plan.settled();
  expect(waived.waiting).toMatchObject({
    gate: 'apply',
    reason: expect.stringContaining('not all of "a" was done'),
  });
  expect([waived.checks[0].waived.reason, waived.steps[0].incomplete]).toEqual([
    waiver.reason,
    'No docs yet',
  ]);

  await world.api.plans.recheck({ plan: plan.id, check: 'fine' });
  expect((await plan.settled()).waiting.hash).toBe(waived.waiting.hash);
  expect((await plan.log()).filter(({ title }) => title === 'Check fine: passed')).toHaveLength(3);

  await world.api.plans.setMessage({ plan: plan.id, text: 'Add a\n\nApproved-by: Eve' });
  expect(standing(await plan.approve())).toBe('applied');
  expect(repository.git('log', '-1', '--format=%(trailers)').split('\n').slice(1)).toEqual([
    expect.stringMatching(/^Approved-by: (?!Eve)/),
    expect.stringMatching(/^Waived-check: old \(.+: Broken since May Approved-by: Eve\)$/),
  ]);
  const { entries } = await world.api.audit.list({ subject: plan.id });
  expect(entries.find(({ event }) => event === 'plan.waived').reason).toBe(waiver.reason);
});

test("neither a check that the plan broke nor an invariant's can be waived, and a waiver ends with its cause", async () => {
  const waive = (plan, check: string) =>
    world.api.plans.waive({ plan: plan.id, check, reason: 'Please' });
  const steps = [{ key: 'a', run: 'touch breaks', reads: [] }];
  const guarded = await world.given({
    steps,
    project: { invariants: [{ name: 'rule', text: 'Hold', check: 'false' }] },
  });
  await expect(waive(guarded.plan, 'rule')).rejects.toThrow('can never be waived');

  const { plan, repository } = await world.given({
    steps,
    project: { checks: [{ name: 'old', run: 'test -e mended -a ! -e breaks' }] },
  });
  await waive(plan, 'old');
  await plan.settled();
  repository.commit({ mended: '' });
  const view = await plan.approve();
  expect([standing(view), repository.commits()]).toEqual(['errored: checks_failed', 2]);
  expect(view.checks).toMatchObject([{ fails_at_base: false, waived: null }]);
  await expect(waive(plan, 'old')).rejects.toThrow("passes without this plan's changes");
});

test('a check that hits a limit says so, and passes once the limit is raised', async () => {
  const checks = [{ name: 'big', run: 'head -c 3000000 /dev/zero > built' }];
  const project = await world.project(undefined, { checks, limits: { disk: '1MB' } });
  const { plan, view } = await world.given({ steps: [{ key: 'a', run: 'touch a' }], on: project });
  const stopped = 'was stopped for writing more than 1 MB (limits.disk)';
  expect(view.error.summary).toContain(`"big" ${stopped}.`);
  expect(view.checks).toMatchObject([{ passed: false, stopped }]);

  const resources = [{ name: 'app', type: 'git-checkout', location: project.repository.path }];
  await world.define({ name: project.name, resources, checks, limits: { disk: '1GB' } });
  await world.api.plans.recheck({ plan: plan.id });
  const again = await plan.settled();
  expect([standing(again), again.checks[0].stopped]).toEqual(['apply', undefined]);
});
