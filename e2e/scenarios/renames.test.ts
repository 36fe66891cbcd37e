import { expect, test } from 'vitest';
import { obliging } from '../support/obliging-model';
import { byKey, deferred, drive, eventually, standing } from './support/plan';
import { openedPull } from './support/pull-requests';
import { RESOURCE_ENV, useCodeHost } from './support/resources';
import { callRoute, ROUTES } from './support/routes';
import { useWorld } from './support/world';

const host = useCodeHost();
const world = useWorld({ env: RESOURCE_ENV, settings: { 'hosts.poll-seconds': 1 } });
const steps = [{ key: 'a', options: { one: 'echo 1 > a', two: 'echo 2 > a' }, choose: 'one' }];
const refused = (attempt, status: number, text: string) =>
  expect(attempt).rejects.toMatchObject({ status, message: expect.stringContaining(text) });

test('a renamed project keeps its plans, rules, members, webhooks and history, also once its name is taken', async () => {
  const { api } = world;
  const [member, outsider] = [await world.person('reviewer'), await world.person('reviewer')];
  const child = await world.action({ steps: [{ key: 'b', run: 'echo b > b' }] });
  const on = await world.project(undefined, { invariants: ['Be kind'] });
  const old = `local/${on.name}`;
  await api.members.restrict({ project: old, restricted: true });
  await api.members.add({ project: old, email: member.email });
  await api.webhooks.create({
    name: 'w',
    url: 'http://127.0.0.1:9/',
    projects: [old],
    enabled: false,
  });
  const { plan, repository } = await world.given({
    on,
    profile: 'supervised',
    steps: [...steps, { key: 'below', child: { action: child.name } }],
  });
  expect(await api.uses({ kind: 'project', name: old })).toMatchObject({
    webhooks: ['w'],
    invariants: ['Be kind'],
    members: [member.email],
    plans: [{ plan_id: plan.id }],
    plan_count: 1,
  });
  expect((await member.api.uses({ kind: 'project', name: old })).webhooks).toEqual([]);
  await refused(outsider.api.uses({ kind: 'project', name: old }), 404, 'no project');
  expect((await outsider.api.uses({ kind: 'action', name: child.name })).plans).toEqual([]);

  const { source } = await api.projects.get({ name: old });
  const stricter = { ...JSON.parse(source), name: 'store', approvals: { required: 2 } };
  await api.projects.rename({ name: old, to: 'store', source: JSON.stringify(stricter) });
  await refused(member.api.projects.get({ name: old }), 404, 'renamed to local/store');
  await expect(outsider.api.projects.get({ name: old })).rejects.not.toThrow('renamed');
  expect((await api.webhooks.list()).webhooks[0].projects).toEqual(['local/store']);

  const stranger = await world.project();
  await api.projects.rename({ name: stranger.name, to: old });
  await api.projects.archive({ name: 'store' });
  await refused(api.plans.use({ action: child.name, project: 'store' }), 409, 'project restore');
  const here = { intent: 'Tidy', actor: 'openai/none', directory: repository.path };
  await refused(api.plans.do(here), 409, 'local/store is archived');
  await refused(api.projects.propose({ location: repository.path }), 409, 'store is archived');

  await plan.approve();
  await plan.correct('a', { choose: 'two' });
  await plan.approve();
  expect(standing(await plan.approve())).toBe('apply');
  await member.api.plans.approve({ plan: plan.id });
  expect(await plan.settled()).toMatchObject({ state: 'applied', project: 'local/store' });
  expect(repository.git('show', 'main:a')).toBe('2');

  for (const { id } of [plan, await plan.child('below')]) {
    await refused(outsider.api.plans.get({ plan: id }), 404, 'No plan');
    expect((await member.api.plans.get({ plan: id })).project).toBe('local/store');
  }
  const events = async (who, project?: string) =>
    (await who.api.audit.list({ project })).entries
      .filter((it) => it.project)
      .map((it) => it.event);
  expect(await events(member, 'store')).toEqual(
    expect.arrayContaining(['project.created', 'plan.started', 'project.renamed', 'plan.applied']),
  );
  expect(await events(outsider)).toEqual(['project.renamed', 'project.created']);
  expect(await events(world, old)).toEqual(['project.renamed', 'project.created']);
});

test('a copy of a restricted project is restricted, and so is what repeats a renamed or archived one', async () => {
  const { api } = world;
  const { email } = await world.person('author');
  const { name } = await world.project();
  await api.members.restrict({ project: name, restricted: true });
  await api.members.add({ project: name, email });
  const file = JSON.parse((await api.projects.get({ name })).source);
  await api.projects.create({ source: JSON.stringify({ ...file, name: 'copy' }), copy_of: name });
  await api.projects.rename({ name, to: 'moved' });
  await world.define(file);
  await api.projects.archive({ name: 'copy' });
  await world.define({ ...file, name: 'again' });
  for (const project of ['copy', 'moved', name, 'again'])
    expect(await api.members.list({ project })).toMatchObject({
      restricted: true,
      members: [{ email }],
    });
});

test("an archived project's restriction holds for any spelling of its remote", async () => {
  const at = (location: string) =>
    world.projectOf([{ name: 'app', type: 'git-checkout', location }]);
  const { name } = await at('https://127.0.0.1:9/Acme/shop.git');
  await world.api.members.restrict({ project: name, restricted: true });
  await world.api.projects.archive({ name });
  const isRestricted = async (location: string) =>
    (await world.api.members.list({ project: (await at(location)).name })).restricted;
  expect(await isRestricted('ssh://git@127.0.0.1:9/acme/shop')).toBe(true);
  expect(await isRestricted('https://127.0.0.1:9/acme/other.git')).toBe(false);
});

test('a plan whose model is at work goes on through renames, and its pull request is followed', async () => {
  const { api } = world;
  const [asked, reply] = [deferred(), deferred()];
  await world.define({ name: 'brisk', extends: 'full-auto' }, { name: 'heir', extends: 'brisk' });
  const { plan, project, actor, look, pull } = await openedPull(world, host(), {
    watch: (it) => ({ issues: { label: 'coppice', actor: it } }),
    automation_profile: 'brisk',
    profile: 'brisk',
    respond: async (request) => {
      asked.resolve();
      await reply.promise;
      return obliging(request);
    },
    async meanwhile(scene) {
      await asked.promise;
      await api.projects.rename({ name: scene.project, to: 'hosted' });
      await api.actors.rename({ name: scene.actor, to: 'team/coder' });
      await api.profiles.rename({ name: 'brisk', to: 'swift' });
      reply.resolve();
    },
  });
  expect(await plan.view()).toMatchObject({ state: 'applied', project: 'local/hosted' });
  expect(await api.projects.get({ name: 'hosted' })).toMatchObject({
    former_names: [`local/${project}`],
    automation_profile: 'local/swift',
    resources: [{ watch: { issues: { actor: 'team/coder' } } }],
  });
  expect((await api.profiles.get({ name: 'heir' })).extends).toBe('local/swift');
  const { rows } = await world.pool.query("SELECT record FROM host_watches WHERE kind = 'labels'");
  expect(rows).toEqual([{ record: { project: 'local/hosted', resource: expect.any(String) } }]);

  // Another actor takes the old name, and cannot do the work.
  await world.define({
    name: actor,
    kind: 'model',
    provider: 'openai-compatible',
    model: 'm',
    base_url: 'http://127.0.0.1:9/v1',
  });
  for (const [area, name] of [
    ['projects', 'hosted'],
    ['actors', 'team/coder'],
    ['profiles', 'swift'],
  ])
    await api[area].archive({ name });
  await eventually(async () =>
    expect(await api.projects.watches({ name: 'hosted' })).toEqual({ watches: [] }),
  );
  const author = await world.person('author');
  const { plan_id } = await author.api.plans.follow({ plan: plan.id, intent: 'Greet them twice' });
  expect(await drive(world, plan_id).settled()).toMatchObject({
    state: 'applied',
    profile: 'local/swift',
  });
  pull.closed = true;
  expect((await look()).state).toBe('closed');
});

test('a waiting plan goes on with its snapshot of a child that is archived, and knows one that is renamed', async () => {
  const { api } = world;
  const leaf = await world.action({ steps: [{ key: 'leaf', run: 'echo old > leaf' }] });
  const middle = await world.action({ steps: [{ key: 'down', child: { action: leaf.name } }] });
  const parent = { steps: [...steps, { key: 'mid', child: { action: middle.name } }] };
  const { plan, project, repository } = await world.given({ ...parent, profile: 'supervised' });
  expect(await api.uses({ kind: 'action', name: leaf.name })).toMatchObject({
    definitions: [{ kind: 'actor', fields: ['steps[0].child.action'] }],
    plans: [{ plan_id: plan.id }],
  });
  const { strategy_actor } = await api.actions.archive({ name: leaf.name });
  await world.define({
    name: strategy_actor,
    kind: 'playbook',
    steps: [{ key: 'leaf', run: 'false' }],
  });
  await api.actions.rename({ name: middle.name, to: 'between' });
  expect(standing(await plan.approve())).toBe('apply');
  const child = await plan.child('mid');
  await plan.correct('a', { choose: 'two' });
  expect(byKey(await plan.approve(), 'child_plan_id').mid).toBe(child.id);
  expect(standing(await plan.approve())).toBe('applied');
  expect(repository.git('show', 'main:leaf')).toBe('old');

  const { plan_id } = await api.plans.use({ action: 'between', project: project.name });
  expect((await drive(world, plan_id).settled()).error.message).toContain('is archived');
});

test('settings follow a rename, and what cannot be done is refused in plain words', async () => {
  const { api } = world;
  const author = await world.person('author');
  const { name: action } = await world.action({ steps });
  const { name: project } = await world.project();
  await world.define({ name: 'usual', extends: 'trusted' });
  await world.setForTest('profile.default', 'usual');
  await refused(author.api.profiles.rename({ name: 'usual', to: 'mine' }), 403, 'default profile');
  await api.profiles.rename({ name: 'usual', to: 'standard' });
  expect((await api.settings.get({ key: 'profile.default' })).value).toBe('local/standard');
  await refused(api.profiles.archive({ name: 'standard' }), 409, 'profile.default');
  await refused(api.profiles.archive({ name: 'trusted' }), 400, 'built in');
  await refused(api.profiles.rename({ name: 'standard', to: 'trusted' }), 409, 'Another profile');
  await refused(api.profiles.rename({ name: 'standard', to: 'a b' }), 400, 'must look like');
  await refused(
    api.profiles.rename({ name: 'standard', to: 'x', version: 1 }),
    409,
    'changed since',
  );

  const { strategy_actor: name } = await api.actions.get({ name: action });
  await api.actors.archive({ name });
  expect((await api.actors.list({})).actors.map((it) => it.name)).not.toContain(name);
  await refused(api.plans.use({ action, project }), 409, `agents actor restore ${name}`);
  await api.actors.archive({ name, archived: false });
  await api.plans.cancel({ plan: (await api.plans.use({ action, project })).plan_id });

  // A playbook with the network names an action that does not exist yet.
  await world.action({
    steps: [{ key: 'c', child: { action: 'awaited' } }],
    action: { network: true },
  });
  await refused(author.api.actions.rename({ name: action, to: 'awaited' }), 403, 'network');
});

test.each([
  ['actions', { name: 'a', definition_of_done: 'x', strategy_actor: 'no', execution_actor: 'no' }],
  ['actions', { name: 'a', gates: {} }],
  ['profiles', { name: 'a', extends: 'absent' }],
  ['profiles', { name: 'heir', gates: {} }],
])('a refused file among %s has words with no command in them (%#)', async (area, definition) => {
  const route = ROUTES.find(({ name }) => name === `${area}.create`);
  const response = await callRoute(world, route, world.token, {
    source: JSON.stringify(definition),
  });
  const { message, summary, problems = [] } = (await response.json()).error;
  expect(message).toContain('agents ');
  expect(JSON.stringify([summary, problems])).not.toContain('agents ');
});
