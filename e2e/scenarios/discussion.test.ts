import { commentsSinceSent } from '@coppice/core';
import { beforeAll, expect, test } from 'vitest';
import { decide, read, script, step, write } from '../support/model-server';
import { format } from './support/correctable';
import { byKey, eventually, standing } from './support/plan';
import { makeRepository } from './support/repository';
import { useWorld } from './support/world';

const world = useWorld();
let [ada, ben, vic] = [];
beforeAll(async () => {
  ada = await world.person('reviewer', 'Ada');
  ben = await world.person('author', 'Ben');
  vic = await world.person('viewer', 'Vic');
});

const comment = (plan, body: string, where = {}, person = ada) =>
  person.api.threads.create({ plan: plan.id, body, ...where });
const threadsOf = async (plan) => (await vic.api.threads.list({ plan: plan.id })).threads;
const sending = (plan, threads, more = {}) => ({
  plan: plan.id,
  threads: threads.map(({ thread_id }) => thread_id),
  ...more,
});
async function inbox(person, plan) {
  const { notifications } = await person.api.notifications.list({});
  return notifications.filter(({ plan_id }) => plan_id === plan.id).toReversed();
}

/** Each step writes three lines to a file of its name. The second is what it was told to SAY. */
const saying = ({ step: key, brief }) => {
  const said = new RegExp(`SAY ${key}=(\\w+)`).exec(brief)?.[1];
  return [write(key, `${said ? 'new\n' : ''}first\n${said ?? 'draft'}\nlast\n`)];
};
const spawn = (key: string, more = {}) =>
  decide(key, { type: 'subplan_spawn', child: { goal: key, definition_of_done: 'Done' }, ...more });

/** `strategies` has the decisions for each goal. After a correction, those named are recorded again. */
function agent(strategies) {
  return (request) => {
    const decisions = strategies[request.goal.split(' ')[0]] ?? [];
    const isRevising = request.brief.includes('# A reviewer corrected');
    const asked = request.brief.slice(request.brief.indexOf('# A reviewer corrected'));
    const again = decisions.filter(({ input }) => !isRevising || asked.includes(`- ${input.key}:`));
    return script({ strategy: again.length > 0 ? [again] : [], steps: { [request.step]: saying } })(
      request,
    );
  };
}

test('threads go on a plan, a decision or a line, and follow their line until it changes', async () => {
  const options = {
    old: "printf 'a\\nB\\nc\\nd\\n' > f",
    new: "printf '0\\na\\nb\\nc\\nD\\n' > f",
  };
  const { plan } = await world.given({
    files: { f: 'a\nb\nc\nd\n' },
    steps: [{ key: 'edit', options, choose: 'old' }],
  });
  const [{ fingerprint }] = (await plan.diff()).files;
  await comment(plan, 'Whole');
  await comment(plan, 'Why?', { decision: `${plan.id}/edit` });
  await comment(plan, 'Added', { path: 'f', line: 2, fingerprint });
  await comment(plan, 'Removed', { path: 'f', line: 2, side: 'old' });
  await comment(plan, 'Untouched', { path: 'f', line: 3, side: 'old' });
  const places = async () =>
    (await threadsOf(plan)).map(({ outdated, anchor }) =>
      outdated ? 'outdated' : anchor.side ? `${anchor.side} ${anchor.line}` : anchor.kind,
    );
  expect(await places()).toEqual(['plan', 'decision', 'new 2', 'old 2', 'new 3']);

  await plan.correct('edit', { choose: 'new' });
  expect(await places()).toEqual(['plan', 'outdated', 'outdated', 'outdated', 'new 4']);
  expect((await threadsOf(plan))[2].anchor.excerpt).toEqual(['a', 'B']);
  for (const [where, refusal] of [
    [{ path: 'f', line: 2, fingerprint }, 'changed since you looked'],
    [{ path: 'f', line: 6 }, 'has 5 lines'],
    [{ path: 'g', line: 1 }, 'does not change g'],
    [{ path: 'f' }, 'a path and a line'],
  ]) {
    await expect(comment(plan, 'No', where)).rejects.toThrow(refusal);
  }
  await expect(comment(plan, 'x'.repeat(10_001))).rejects.toMatchObject({ status: 400 });
  expect(await threadsOf(plan)).toHaveLength(5);
});

test('only its author edits a comment, never over a newer edit, and only through its own plan', async () => {
  const [{ plan }, other] = await Promise.all([1, 2].map(() => world.given({ steps: [format] })));
  const { thread_id: thread, comments } = await comment(plan, 'One\0', {}, ben);
  const id = { plan: plan.id, comment: comments[0].comment_id.slice(-8) };
  await ben.api.threads.edit({ ...id, body: 'Two', version: 1 });
  await expect(ben.api.threads.edit({ ...id, body: 'Lost', version: 1 })).rejects.toMatchObject({
    status: 409,
  });
  await expect(world.api.threads.edit({ ...id, body: 'Mine' })).rejects.toMatchObject({
    status: 403,
  });
  await expect(ada.api.threads.remove(id)).rejects.toMatchObject({ status: 403 });
  await expect(
    ada.api.threads.reply({ plan: other.plan.id, thread, body: 'Hi' }),
  ).rejects.toMatchObject({ status: 404 });
  expect(await ada.api.threads.resolve({ plan: plan.id, thread })).toMatchObject({
    resolved: { by: 'Ada' },
    comments: [{ body: 'Two', version: 2 }],
  });

  await world.api.threads.remove(id);
  expect(await threadsOf(plan)).toEqual([]);
  const { entries } = await vic.api.audit.list({ plan: plan.id });
  expect(entries.map(({ event }) => event).slice(0, 4)).toEqual(
    ['deleted', 'resolved', 'edited', 'added'].map((verb) => `comment.${verb}`),
  );
});

test('mentions, replies and review requests reach only those who may see the project, live', async () => {
  const outsider = await world.person('reviewer', 'Out');
  const { plan, project } = await world.given({
    steps: [format],
    project: { approvals: { required: 2 } },
  });
  const { members } = world.api;
  await members.restrict({ project: project.name, restricted: true });
  for (const { email } of [ada, ben, vic]) await members.add({ project: project.name, email });
  const stop = new AbortController();
  const heard = [];
  void (async () => {
    for await (const { type } of await ada.api.events(undefined, { signal: stop.signal }))
      heard.push(type);
  })().catch(() => {});
  await eventually(() => expect(heard).toContain('sync'));

  const body = '@Ada and @out, see `@vic` or mail x@vic. From @ben';
  const { thread_id: thread, comments } = await comment(plan, body, {}, ben);
  expect(comments[0].mentions.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
  await eventually(() => expect(heard).toContain('discussion'));
  stop.abort();
  await ada.api.threads.reply({ plan: plan.id, thread, body: 'Seen' });
  const ask = (people) => ben.api.reviews.request({ plan: plan.id, people, note: 'Today?' });
  await expect(ask([outsider.email])).rejects.toThrow('Nobody who may see this project');
  await expect(ask(['ada', 'vic'])).rejects.toThrow('Vic has the role viewer');
  expect((await ask(['@ada'])).requested).toMatchObject([{ name: 'Ada', by: 'Ben' }]);

  const kinds = async (person) => (await inbox(person, plan)).map(({ kind }) => kind);
  expect(await Promise.all([ada, ben, vic, outsider, world].map(kinds))).toEqual([
    ['mention', 'review_request'],
    ['reply'],
    [],
    [],
    ['comment', 'comment'],
  ]);
  const ids = [(await inbox(ada, plan))[0].notification_id];
  await expect(ben.api.notifications.mark({ ids })).rejects.toMatchObject({ status: 404 });
  await ada.api.notifications.mark({ ids });
  expect((await inbox(ada, plan)).map(({ read }) => read)).toEqual([true, false]);

  await ada.api.plans.approve({ plan: plan.id });
  expect((await vic.api.reviews.team({ plan: plan.id })).requested).toEqual([]);
  await members.remove({ project: project.name, email: ada.email });
  expect(await inbox(ada, plan)).toEqual([]);
});

test('comments on several steps, one of which needs another, are one correction', async () => {
  const { plan, view } = await world.given({
    model: agent({ Do: [step('a'), step('b', { needs: ['a'] }), step('c'), step('d')] }),
  });
  const threads = [];
  for (const path of 'abc')
    threads.push(await comment(plan, `SAY ${path}=fixed`, { path, line: 2 }));
  const preview = await ben.api.threads.previewSend(sending(plan, threads));
  expect(preview).toMatchObject({ redo: ['a', 'b', 'c'], keep: ['d'], unsendable: [] });
  expect(preview.corrections[0].guidance).toBe(
    'On line 2 of a, as the work left it:\n> draft\nAda: SAY a=fixed',
  );

  await ada.api.threads.reply({ plan: plan.id, thread: threads[0].thread_id, body: 'And more' });
  await expect(
    ben.api.threads.send(sending(plan, threads, { expect: preview.hash })),
  ).rejects.toThrow('Nothing was sent');
  expect(await plan.view()).toMatchObject({ attempt: 1, waiting: view.waiting });

  await ben.api.threads.send(sending(plan, threads));
  const revised = await plan.settled();
  expect([revised.attempt, byKey(revised, 'runs')]).toEqual([2, { a: 2, b: 2, c: 2, d: 1 }]);
  expect((await plan.diff()).patch.match(/^\+(fixed|draft)/gm)).toEqual([
    '+fixed',
    '+fixed',
    '+fixed',
    '+draft',
  ]);
  expect(await threadsOf(plan)).toMatchObject(
    Array(3).fill({ outdated: true, sent: { by: 'Ben' } }),
  );
  await expect(ben.api.threads.send(sending(plan, threads))).rejects.toThrow('It is outdated');
  const { entries } = await world.api.audit.list({ plan: plan.id, event: 'plan.corrected' });
  expect(entries.map(({ summary }) => summary)).toEqual([
    expect.stringContaining('Corrected "a", "b", "c"'),
  ]);
  await ada.api.threads.reply({ plan: plan.id, thread: threads[0].thread_id, body: 'Later' });
  const since = (await threadsOf(plan)).map((it) => commentsSinceSent(it).map(({ body }) => body));
  expect(since).toEqual([['Later'], [], []]);

  const versions = (await plan.checkpoints()).filter(
    ({ trigger }) => trigger === 'before_correction',
  );
  expect(versions).toHaveLength(1);
  await plan.rollback(versions[0].checkpoint_id);
  expect((await plan.resume()).waiting.hash).toBe(view.waiting.hash);

  await ben.api.threads.send(sending(plan, threads.slice(1), { mode: 'append' }));
  expect(byKey(await plan.settled(), 'status')).toEqual({
    ...{ a: 'kept', b: 'kept', c: 'kept', d: 'kept' },
    ...{ 'b-correction-1': 'done', 'c-correction-1': 'done' },
  });
});

test('a comment reaches the step inside a child, also in a child that needs another', async () => {
  const { plan, view } = await world.given({
    model: agent({
      Do: [spawn('first'), spawn('second', { needs: ['first'] }), step('own')],
      first: [step('x'), step('y')],
      second: [step('z')],
    }),
  });
  const threads = [];
  for (const path of ['x', 'z', 'own'])
    threads.push(await comment(plan, `SAY ${path}=fixed`, { path, line: 2 }));
  const { corrections, keep } = await ben.api.threads.previewSend(sending(plan, threads));
  expect(corrections.map(({ key }) => key).sort()).toEqual(['first/x', 'own', 'second/z']);
  expect(keep).toEqual(['first/y']);

  await ben.api.threads.send(sending(plan, threads));
  const revised = await plan.settled();
  expect([standing(revised), revised.attempt]).toEqual(['apply', 2]);
  expect(revised.children.map((id) => view.children.includes(id))).toEqual([true, true]);
  expect(byKey(await (await plan.child('first')).view(), 'runs')).toEqual({ x: 2, y: 1 });
  const { files } = await plan.diff();
  expect(files.filter(({ patch }) => patch.includes('+fixed')).map(({ path }) => path)).toEqual([
    'own',
    'x',
    'z',
  ]);
});

test('a playbook cannot follow prose, so nothing is sent and its options are named', async () => {
  const child = { action: (await world.action({ model: agent({ Do: [step('x')] }) })).name };
  const { plan } = await world.given({ steps: [format, { key: 'kid', child }] });
  const threads = [
    await comment(plan, 'SAY x=fixed', { path: 'x', line: 2 }),
    await comment(plan, 'Not this one', { path: 'style', line: 1 }),
  ];
  await expect(ben.api.threads.send(sending(plan, threads))).rejects.toThrow(
    /Nothing was sent.\n.*playbook.*\(biome, broken\) in a correction/,
  );
  expect((await plan.view()).attempt).toBe(1);

  await ben.api.threads.send(sending(plan, threads.slice(0, 1)));
  await plan.settled();
  expect((await plan.diff()).patch).toContain('+fixed');
});

test('with several resources, a removed line leads to the step that removed it', async () => {
  const resources = ['api', 'web'].map((name) => ({
    name,
    type: 'git-checkout',
    location: makeRepository(world.folder, { list: 'a\nb\nc\n' }).path,
  }));
  const { plan } = await world.given({
    project: { resources },
    model: {
      strategy: [[step('drop'), step('add')]],
      steps: {
        drop: [read('web/list'), write('web/list', 'a\nc\n')],
        add: [read('web/list'), write('web/list', 'a\nc\nd\n')],
      },
    },
  });
  const threads = [
    await comment(plan, 'Keep it', { path: 'web/list', line: 2, side: 'old' }),
    await comment(plan, 'Why?', { path: 'web/list', line: 3 }),
  ];
  const { corrections } = await ben.api.threads.previewSend(sending(plan, threads));
  expect(Object.fromEntries(corrections.map(({ key, guidance }) => [key, guidance]))).toEqual({
    drop: 'On line 2 of web/list, which the work removed:\n> b\nAda: Keep it',
    add: 'On line 3 of web/list, as the work left it:\n> d\nAda: Why?',
  });
});
