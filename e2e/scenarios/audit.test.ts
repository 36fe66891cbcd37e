import { expect, onTestFinished, test, vi } from 'vitest';
import { visitor } from './support/visitor';
import { ORIGIN, useWorld } from './support/world';

const world = useWorld({ workers: 0 });
const steps = [{ key: 'a', options: { one: 'echo 1 > a', two: 'echo 2 > a' }, choose: 'one' }];
const trail = async (filter = {}, { api } = world) =>
  (await api.audit.list({ limit: 1000, ...filter })).entries.reverse();

/** The entries that `work` adds. */
async function added(work) {
  const { length } = await trail();
  await work();
  return (await trail()).slice(length);
}

test('a plan that is started from a sentence has the commands that came with it', async () => {
  const { name: project } = await world.project();
  const { name: action } = await world.action({ steps });
  const { strategy_actor: actor } = await world.api.actions.get({ name: action });
  const supplied = { intent: 'Tidy up\nAll of it', actor, setup: 'make', checks: ['make test'] };
  expect(await added(() => world.api.plans.do({ ...supplied, project }))).toMatchObject([
    { event: 'plan.started', after: supplied },
  ]);
});

test('every change to a definition, a setting or a person has one entry, with its reason', async () => {
  const { api } = world;
  const [email, reason] = ['cy@example.com', 'It was time'];
  const { name: project } = await world.project();
  const { name: action } = await world.action({ steps });
  const changes = [
    ['profile.created', api.profiles.create, { source: 'name: p' }],
    ['profile.updated', api.sync, { files: [{ source: 'name: p\nextends: manual' }] }],
    ['action.archived', api.actions.archive, { name: action }],
    ['project.updated', api.invariants.add, { project, text: 'Stay small' }],
    ['invariant.added', api.invariants.add, { name: 'kind', text: 'Be kind' }],
    ['invariant.changed', api.invariants.add, { name: 'kind', text: 'Be nice', replace: 'kind' }],
    ['invariant.removed', api.configuration.import, { source: 'invariants: []' }],
    ['setting.changed', api.settings.set, { key: 'plan.concurrency', value: '9' }],
    ['user.created', api.users.create, { email, role: 'viewer' }],
    ['user.updated', api.users.update, { email, role: 'author' }],
    ['user.password_reset', api.users.resetPassword, { email }],
    ['project.restricted', api.members.restrict, { project, restricted: true }],
    ['project.member_added', api.members.add, { project, email }],
    ['project.member_removed', api.members.remove, { project, email }],
    ['user.removed', api.users.remove, { email }],
  ];
  for (const [event, call, input] of changes)
    expect(await added(() => call({ ...input, reason }))).toMatchObject([{ event, reason }]);
  expect(await trail({ event: 'setting' })).toMatchObject([
    { before: { 'plan.concurrency': 4 }, after: { 'plan.concurrency': 9 }, token: 'owner' },
  ]);
  expect(await trail({ event: 'profile.updated' })).toMatchObject([
    { before: 'name: p', after: 'name: p\nextends: manual' },
  ]);
  const nothing = async () => {
    await api.settings.set({ key: 'plan.concurrency', value: 9 });
    await api.sync({ files: [{ source: 'name: p\nextends: trusted' }], dry_run: true });
  };
  expect(await added(nothing)).toEqual([]);
});

test('sign-ins are recorded, for admins and for that person alone', async () => {
  const [di, other] = [await world.person('viewer', 'Di'), await world.person('reviewer')];
  await world.api.users.resetPassword({ email: di.email, password: 'correct horse' });
  const browser = visitor(world);
  const entries = await added(async () => {
    await browser.signIn('my-password@example.com', 'in the wrong place');
    await browser.signIn(di.email, 'a guess');
    await browser.signIn(di.email, 'correct horse');
    await browser.post('/sign-out');
  });
  const events = entries.map(({ event }) => event);
  expect(events).toEqual(['session.refused', 'session.started', 'session.ended']);
  expect(await trail({ event: 'session' }, di)).toEqual(entries);
  expect(await trail({ search: di.email }, other)).toEqual([]);
});

test('the database refuses to alter an entry, and a change that cannot be audited is not made', async () => {
  const sql = (text: string) => world.pool.query(text);
  for (const text of ["UPDATE audit SET summary = ''", 'DELETE FROM audit', 'TRUNCATE audit'])
    await expect(sql(text)).rejects.toThrow('append-only');

  await sql("ALTER TABLE audit ADD CONSTRAINT broken CHECK (topic <> 'setting') NOT VALID");
  onTestFinished(() => sql('ALTER TABLE audit DROP CONSTRAINT broken'));
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await expect(world.set('budget.usd', 1)).rejects.toMatchObject({ status: 500 });
  expect((await world.api.settings.get({ key: 'budget.usd' })).value).toBe(10);
});

test('a password or key in an address, or a pasted token or link, is kept out', async () => {
  const { link } = await world.person('viewer');
  const source = JSON.stringify({
    name: 'm',
    kind: 'model',
    provider: 'openai-compatible',
    model: 'm',
    base_url: 'http://me:hunter@2@127.0.0.1:9/v1',
    mcp_servers: [{ name: 's', url: 'http://127.0.0.1:9/?api_key=k3y&v=1', read_only_tools: 'a' }],
  });
  const reason = `${world.token} ${link}`;
  const [entry] = await added(() => world.api.actors.create({ source, reason }));
  expect(JSON.parse(entry.after)).toMatchObject({
    base_url: 'http://[hidden]@127.0.0.1:9/v1',
    mcp_servers: [{ url: 'http://127.0.0.1:9/?api_key=[hidden]&v=1' }],
  });
  expect(entry.reason).toBe(`coppice_[hidden] ${ORIGIN}/welcome#[hidden]`);
});

test('filters and pages agree with the exports, however long the trail', async () => {
  await world.pool.query(`
    INSERT INTO audit (at, event, topic, subject, summary, reason)
    SELECT '2020-03-01T12:00Z'::timestamptz + n * interval '1 hour', 'actor.updated', 'actor', 'bulk',
           'Entry ' || n, '=1+1, "so"' FROM generate_series(1, 1200) n`);
  const { audit } = world.api;
  const filter = { search: 'bulk' };
  const first = await audit.list({ ...filter, limit: 1000 });
  const second = await audit.list({ ...filter, limit: 1000, cursor: first.next_cursor });
  expect([second.entries.length, second.next_cursor]).toEqual([200, null]);
  const exported = async (format) => (await audit.export({ ...filter, format })).body.text();
  expect((await exported('jsonl')).trimEnd().split('\n').map(JSON.parse)).toEqual(
    [...first.entries, ...second.entries].reverse(),
  );
  const rows = (await exported('csv')).split('\r\n');
  expect(rows).toHaveLength(1202);
  expect(rows[1]).toContain(`"Entry 1","'=1+1, ""so"""`);

  expect(await trail({ since: '2020-03-02', until: '2020-03-02' })).toHaveLength(24);
  expect(await trail({ search: '%' })).toEqual([]);
  for (const bad of [{ since: 'monday' }, { event: 'plans' }, { cursor: '-1' }, { search: '\0' }])
    await expect(audit.list(bad)).rejects.toMatchObject({ status: 400 });
});

test('of two edits from one version, one is saved and the other is a conflict', async () => {
  const { invariants, settings, configuration, users } = world.api;
  const race = async (edit) => {
    const outcomes = await Promise.allSettled([edit(0), edit(1)]);
    return outcomes.map(({ reason }) => reason?.status ?? 200).sort();
  };
  const key = 'plan.max-reversions';
  const { version } = await settings.get({ key });
  const file = await configuration.export();
  const rule = await invariants.add({ name: 'rule', text: 'First' });
  const reword = { name: 'rule', replace: 'rule', if_version: rule.version };
  const { email } = await world.person('viewer');
  for (const edit of [
    (n) => settings.set({ key, value: 7 + n, if_version: version }),
    (n) => invariants.add({ ...reword, text: `Edit ${n}` }),
    (n) => users.update({ email, role: ['author', 'admin'][n], if_role: 'viewer' }),
  ])
    expect(await race(edit)).toEqual([200, 409]);
  for (const stale of [
    () => configuration.import({ source: file.source, if_version: file.version }),
    () => invariants.remove({ name: 'rule', if_version: rule.version }),
  ])
    await expect(stale()).rejects.toThrow('changed since you opened it');
});
