import { beforeAll, describe, expect, test } from 'vitest';
import { drive, standing } from './support/plan';
import { callRoute, ROUTES } from './support/routes';
import { readUntil } from './support/visitor';
import { clientOf, useWorld } from './support/world';

const world = useWorld();
const steps = [{ key: 'a', options: { one: 'echo 1 > a', two: 'echo 2 > a' }, choose: 'one' }];
let [author, reviewer, project, checkout, action, actor] = [];
beforeAll(async () => {
  [author, reviewer] = [await world.person('author'), await world.person('reviewer')];
  ({ name: project, repository: checkout } = await world.project(undefined, { setup: 'true' }));
  action = (await world.action({ steps })).name;
  actor = (await world.api.actions.get({ name: action })).strategy_actor;
});

const file = (definition) => ({ source: JSON.stringify(definition) });
const actionFile = (name, fields = {}) =>
  file({
    name,
    definition_of_done: 'Done',
    strategy_actor: actor,
    execution_actor: actor,
    ...fields,
  });
const forbidden = (attempt, message: string) =>
  expect(attempt).rejects.toMatchObject({ status: 403, message: expect.stringContaining(message) });

describe('an author', () => {
  test('starts and corrects a plan that only a reviewer can land, and the audit says so', async () => {
    const { plan_id: plan } = await author.api.plans.use({ action, project, profile: 'trusted' });
    const { settled } = drive(world, plan);
    await settled();
    const correction = { decision: `${plan}/a`, choose: 'two', guidance: 'Two is even' };
    // Neither of these changes anything, so neither has an entry.
    await author.api.decisions.previewCorrection(correction);
    await author.api.plans.resume({ plan });
    await author.api.decisions.correct(correction);
    const { waiting } = await settled();
    const can = async ({ api }) => (await api.plans.get({ plan })).can;
    expect(await can(await world.person('viewer'))).toEqual([]);
    expect(await can(author)).toContain('correct');
    expect(await can(author)).not.toContain('approve');
    await author.api.plans.budget({ plan, usd: 3 });
    await forbidden(author.api.plans.apply({ plan }), 'and you are an author');
    await reviewer.api.plans.apply({ plan });
    expect(standing(await settled())).toBe('applied');

    const { entries } = await world.api.audit.list({ plan: plan.slice(-8) });
    expect(entries.reverse()).toMatchObject([
      { event: 'plan.started', actor: { id: author.id }, after: { profile: 'local/trusted' } },
      {
        event: 'plan.corrected',
        actor: { email: author.email },
        before: { chosen: { a: 'one' } },
        after: { choose: 'two' },
        reason: 'Two is even',
      },
      { event: 'plan.budget_set', before: { usd: 10 }, after: { usd: 3 } },
      {
        event: 'plan.approved',
        actor: { name: reviewer.name },
        before: { gate: 'apply' },
        after: { approved: waiting.hash },
      },
      {
        event: 'plan.applied',
        actor: null,
        reason: `Approved by ${reviewer.name}`,
        after: { results: [{ commit: checkout.git('rev-parse', 'main') }] },
      },
    ]);
  });

  test('cannot land unasked through a flag, an action or a profile', async () => {
    const { api } = author;
    await reviewer.api.profiles.create(file({ name: 'bold', gates: { apply: 0.99 } }));
    await reviewer.api.actions.create(actionFile('bold', { automation_profile: 'bold' }));
    await api.profiles.create(file({ name: 'mild', extends: 'trusted' }));
    const viaNewProfile = [
      actionFile('sly', { automation_profile: 'sly' }),
      file({ name: 'sly', gates: { apply: 'auto' } }),
    ];
    for (const attempt of [
      () => api.plans.use({ action, project, profile: 'full-auto' }),
      () => api.plans.use({ action, project, profile: 'bold' }),
      () => api.plans.use({ action: 'bold', project }),
      () => api.plans.do({ intent: 'Do it', project, actor, profile: 'full-auto' }),
      () => api.actions.create(actionFile('sly', { automation_profile: 'full-auto' })),
      () => api.actions.update(actionFile('bold')),
      () => api.profiles.create(file({ name: 'sly', extends: 'bold' })),
      () => api.profiles.update(file({ name: 'mild', gates: { apply: 0 } })),
      () => api.sync({ files: viaNewProfile }),
      () => api.sync({ files: viaNewProfile, dry_run: true }),
    ])
      await forbidden(attempt(), 'pass the apply gate unasked');
    await expect(api.actions.get({ name: 'sly' })).rejects.toMatchObject({ status: 404 });
  });

  test("cannot steer a reviewer's plan that lands unasked, but may where that is the project's way", async () => {
    await world.define({ name: 'late', extends: 'full-auto', gates: { execute: 'ask' } });
    const { plan } = await world.given({ steps, profile: 'late' });
    const correction = { decision: `${plan.id}/a`, choose: 'two' };
    await forbidden(author.api.decisions.correct(correction), 'local/late');
    await forbidden(author.api.plans.revert({ plan: plan.id, reason: 'Do more' }), 'local/late');
    await author.api.plans.cancel({ plan: plan.id });

    const { name } = await world.project(undefined, { automation_profile: 'late' });
    const { plan_id } = await author.api.plans.use({ action, project: name });
    await drive(world, plan_id).settled();
    await author.api.decisions.correct({ decision: `${plan_id}/a`, choose: 'two' });
  });

  test('cannot reach the network through an action, its child, its checks or setup', async () => {
    const { api } = author;
    await api.actions.create(actionFile('leaf'));
    const middle = await world.action({ steps: [{ key: 'c', child: { action: 'leaf' } }] });
    const top = await world.action({
      steps: [{ key: 'c', children: [{ key: 'm', action: middle.name }] }],
      action: { network: ['example.com'] },
    });
    const checks = [{ name: 'mine', run: 'true' }];
    for (const attempt of [
      () => api.actions.create(actionFile('open', { network: true })),
      () => reviewer.api.sync({ files: [actionFile('open', { network: ['example.com'] })] }),
      () => api.actions.update(actionFile(top.name)),
      () => api.actions.archive({ name: top.name }),
      () => api.invariants.add({ action: top.name, text: 'Mine', check: 'true' }),
    ])
      await forbidden(attempt(), 'network access');
    await forbidden(
      api.actions.update(actionFile('leaf', { checks })),
      `child of local/${top.name}`,
    );
    await forbidden(api.plans.do({ intent: 'Go', project, actor, setup: 'env' }), '--setup');
    await api.actions.update(actionFile(action, { checks, network: false }));
  });

  test("cannot change a project's or a global invariant, or a profile that projects rest on", async () => {
    const { api } = reviewer;
    await world.define({ name: 'base', extends: 'supervised' }, { name: 'house', extends: 'base' });
    await world.api.invariants.add({ name: 'everywhere', text: 'Be kind' });
    const { plan, project: on } = await world.given({
      steps,
      profile: 'supervised',
      project: { invariants: [{ name: 'here', text: 'Be brief' }], automation_profile: 'house' },
      action: { invariants: [{ name: 'own', text: 'Be neat' }] },
    });
    const reword = (name) => ({ decision: `${plan.id}/invariant/${name}`, choose: 'Anything' });
    for (const attempt of [
      () => api.decisions.correct(reword('here')),
      () => api.decisions.previewCorrection(reword('everywhere')),
      () => api.invariants.remove({ name: 'everywhere' }),
      () => api.invariants.add({ project: on.name, text: 'Mine' }),
    ])
      await forbidden(attempt(), 'global invariant');
    await forbidden(api.profiles.update(file({ name: 'base', extends: 'trusted' })), 'rests on');
    await author.api.decisions.correct(reword('own'));
    await world.api.invariants.remove({ name: 'everywhere' });
  });

  test("cannot register a project or an actor, nor learn what is on the server's disk", async () => {
    const { api } = author;
    const resources = [{ name: 'a', type: 'git-checkout', location: '/absent' }];
    await forbidden(api.sync({ files: [file({ name: 'p', resources })] }), 'the project local/p');
    await forbidden(api.sync({ files: [file({ name: 'a', kind: 'playbook', steps })] }), 'actor');
    for (const directory of ['/absent', world.folder])
      await forbidden(api.plans.do({ intent: 'Go', actor, directory }), 'ask an admin to register');
    const { location: directory } = (await api.projects.get({ name: project })).resources[0];
    expect((await api.plans.do({ intent: 'Go', actor, directory })).project).toContain(project);
  });
});

describe('a restricted project', () => {
  let [hidden, plan, decision, outsider, repository] = [];
  beforeAll(async () => {
    outsider = await world.person('reviewer');
    hidden = 'local/skunkworks';
    const fields = { name: hidden, invariants: ['Keep skunkworks quiet'] };
    ({ repository } = await world.project(undefined, fields));
    const scene = await world.given({ steps, on: { name: hidden }, use: { key: 'shared-key' } });
    plan = scene.plan.id;
    decision = scene.view.steps[0].decision_id;
    await world.api.members.restrict({ project: hidden, restricted: true });
    await world.api.members.add({ project: hidden, email: reviewer.email });
  });

  test('answers an outsider, on every route, exactly as one that does not exist', async () => {
    const absentId = '0'.repeat(26);
    const pairs = [
      ['plan', plan, absentId],
      ['plan', plan.slice(-9), '0'.repeat(9)],
      ['decision', decision, absentId],
      ['decision', `${plan}/a`, `${absentId}/a`],
      ['project', hidden, 'local/skunkworms'],
      ['name', hidden, 'local/skunkworms'],
    ];
    const refused = [];
    for (const route of ROUTES) {
      for (const [field, real, absent] of pairs) {
        if (!route.fields.includes(field) || (field === 'name' && route.name !== 'projects.get'))
          continue;
        const [seen, unseen] = await Promise.all(
          [real, absent].map(async (value) => {
            const response = await callRoute(world, route, outsider.token, { [field]: value });
            const text = await response.text();
            return [response.status, text.replaceAll(value.replace(/\/a$/, ''), 'IT')];
          }),
        );
        expect(seen, route.name).toEqual(unseen);
        expect([403, 404], route.name).toContain(seen[0]);
        if (seen[0] === 404) refused.push(route.name);
      }
    }
    expect(refused).toEqual(
      expect.arrayContaining(['plans.diff', 'plans.apply', 'decisions.correct', 'projects.get']),
    );
    expect((await reviewer.api.plans.get({ plan: plan.slice(-9) })).plan_id).toBe(plan);
  });

  test('is in no list, search, hint or audit entry', async () => {
    const traces = async ({ token }) => {
      const found = [];
      for (const route of ROUTES.filter((it) => it.method === 'GET' && it.name !== 'events')) {
        const text = await (await callRoute(world, route, token)).text();
        if (text.includes('skunkworks') || text.includes(plan)) found.push(route.name);
      }
      return found;
    };
    expect(await traces(outsider)).toEqual([]);
    expect(await traces(reviewer)).toEqual(
      expect.arrayContaining(['plans.list', 'projects.list', 'invariants.list', 'audit.export']),
    );
    const { api } = outsider;
    expect((await api.plans.list({ search: plan })).plans).toEqual([]);
    expect((await api.plans.use({ action, project, key: 'shared-key' })).plan_id).not.toBe(plan);
    const there = api.plans.do({ intent: 'Go', actor, directory: repository.path });
    await forbidden(there, 'No project that you can see');
  });

  test("is hidden from an admin's token that has a lower role, unless they are a member", async () => {
    const { email, api } = await world.person('admin');
    const capped = clientOf(world.services, (await api.tokens.create({ role: 'reviewer' })).token);
    await expect(capped.plans.get({ plan })).rejects.toMatchObject({ status: 404 });
    await api.members.add({ project: hidden, email });
    expect((await capped.plans.get({ plan })).plan_id).toBe(plan);
  });

  test('is in the events of its members only, from the moment that they join or leave', async () => {
    const events = await outsider.api.events();
    // Each round ends with a change that everyone hears, so all before it has been delivered.
    const hearsOfIt = async () => {
      await world.api.plans.budget({ plan, usd: 5 });
      await world.api.invariants.add({ project: hidden, text: world.name('Rule') });
      const { name } = await world.project();
      const heard = await readUntil(events, (notice) => notice.project === `local/${name}`);
      return [plan, hidden].map((trace) => JSON.stringify(heard).includes(trace));
    };
    const member = { project: hidden, email: outsider.email };
    expect(await hearsOfIt()).toEqual([false, false]);
    await world.api.members.add(member);
    expect(await hearsOfIt()).toEqual([true, true]);
    await world.api.members.remove(member);
    expect(await hearsOfIt()).toEqual([false, false]);
    await events.return();
  });
});
