import { expect, test } from 'vitest';
import { finish, run, step, write } from '../support/model-server';
import { byKey, deferred, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const timesTold = (request, words: string) =>
  JSON.stringify(request.body.messages).split(words).length - 1;
const requestsOf = (model, key: string) => model.requests.filter((it) => it.step === key);

test('a message steers the strategy and the running step, and one that interrupts stops its command', async () => {
  const [planning, finishing] = [deferred(), deferred()];
  const { plan, model } = await world.start({
    model: {
      strategy: [() => planning.promise, step('late')],
      steps: {
        a: [run('touch half-done; sleep 600'), () => finishing.promise, write('a', 'tabs')],
      },
    },
    actor: { images: true },
    use: { attachments: [{ name: 'notes.txt', content: btoa('From the designer') }] },
  });
  const say = (text: string, more = {}) => world.api.plans.say({ plan: plan.id, text, ...more });
  await eventually(() => expect(model.requests).toHaveLength(1));
  await say('Add a late step');
  planning.resolve([step('a'), finish()]);

  await eventually(async () =>
    expect((await plan.log()).some((it) => it.kind === 'reply' && it.step === 'a')).toBe(true),
  );
  await say('Stop sleeping', { interrupt: true });
  await eventually(() => expect(requestsOf(model, 'a')).toHaveLength(2));
  await say('Use tabs', { attachments: [{ name: 'shot.png', content: PIXEL }] });
  finishing.resolve(finish());

  const view = await plan.settled();
  expect([standing(view), byKey(view, 'runs'), await plan.changed()]).toEqual([
    'apply',
    { a: 1, late: 1 },
    ['a'],
  ]);
  const last = requestsOf(model, 'a').at(-1);
  expect(last.results.slice(0, 2)).toEqual([
    expect.stringContaining('Stopped by a message'),
    expect.stringContaining('Not finished: a message has come'),
  ]);
  const heard = ['From the designer', 'Stop sleeping', 'Use tabs', PIXEL, 'Add a late step'];
  expect(heard.map((words) => timesTold(last, words))).toEqual([1, 1, 1, 1, 0]);
  expect(view.messages.every(({ acted_on }) => acted_on)).toBe(true);
});

test('a message on finished work is one step that answers its thread, and outlives a correction and a moved branch', async () => {
  const { plan, model, repository } = await world.given({
    profile: 'supervised',
    model: {
      strategy: [
        [
          step('a', { writes: ['a'] }),
          step('b', { writes: ['b'] }),
          finish('Two files.', { commit_message: 'Add a and b' }),
        ],
      ],
      steps: {
        a: [write('a', 'one\n')],
        b: ({ brief }) => [write('b', brief.includes('louder') ? 'B\n' : 'b\n')],
        'message-1': [
          [write('README.md', 'Not mine\n'), write('a', 'two\n')],
          finish('Count to two'),
        ],
      },
    },
  });
  await plan.approve();
  const { thread_id } = await world.api.threads.create({
    plan: plan.id,
    path: 'a',
    line: 1,
    body: 'Make it two',
  });
  const before = model.requests.length;
  const view = await plan.say('', { threads: [thread_id] });
  const [first, second, ...more] = model.requests.slice(before);
  expect([standing(view), first.step, more]).toEqual(['apply', 'message-1', []]);
  const asked = (await plan.decisions()).find(({ key }) => key === 'message-1');
  expect(asked.chosen_option).toMatch(/: Make it two$/);
  expect([timesTold(first, 'On line 1 of a'), first.brief]).toEqual([
    1,
    expect.stringContaining('<file path="a">\none\n'),
  ]);
  expect(second.results[0]).toContain('outside what this step may write');
  const { threads } = await world.api.threads.list({ plan: plan.id });
  expect(threads[0].taken_up).toEqual({ step: 'message-1', summary: 'Count to two' });

  await plan.correct('b', { guidance: 'louder' });
  await plan.approve();
  repository.commit({ other: 'x' });
  let landed = await plan.approve();
  if (standing(landed) === 'revert_from_apply') landed = await plan.approve();
  expect([standing(landed), requestsOf(model, 'message-1').length]).toEqual(['applied', 2]);
  expect(repository.committed()).toEqual({ 'README.md': 'Hello', a: 'two', b: 'B', other: 'x' });
  expect(repository.git('log', '-1', '--format=%B')).toMatch(
    /^Add a and b\n\nChanged in review:\n- Finished b\.\n- Count to two\n\nCoppice-Plan: /,
  );
  const { entries } = await world.api.audit.list({ subject: plan.id });
  expect(entries.find(({ event }) => event === 'plan.said').after.threads).toEqual([thread_id]);
});

test('a message that was sent just before a crash is acted on once', async () => {
  const held = deferred();
  const { plan, model } = await world.start({
    model: { strategy: [step('a')], steps: { a: [() => held.promise, run('echo more >> a')] } },
  });
  await eventually(() => expect(requestsOf(model, 'a')).toHaveLength(1));
  await world.stopWorkers();
  await world.crashAt('after_reply_stored', async () => {
    await eventually(() => expect(requestsOf(model, 'a')).toHaveLength(2));
    await world.api.plans.say({ plan: plan.id, text: 'Add a line' });
    held.resolve([write('a', 'first\n'), finish()]);
  });
  await world.crashAt('before_reply_stored', async () => {});
  await world.startWorker();
  const view = await plan.settled();
  expect([byKey(view, 'runs'), timesTold(model.requests.at(-1), 'Add a line')]).toEqual([
    { a: 1 },
    1,
  ]);
  expect((await plan.diff()).patch).toMatch(/\+first\n\+more\n$/);
});

test('what cannot be attached is refused by name, and nothing is sent', async () => {
  const { plan } = await world.given({ profile: 'supervised', model: { strategy: [step('a')] } });
  const attach = (name: string, bytes: Buffer) =>
    world.api.plans.say({
      plan: plan.id,
      text: 'See',
      attachments: [{ name, content: bytes.toString('base64') }],
    });
  await expect(attach('a.zip', Buffer.from([80, 75, 0, 0]))).rejects.toThrow(
    'a.zip cannot be attached',
  );
  await expect(attach('big.txt', Buffer.alloc(4e6, 'a'))).rejects.toThrow('big.txt is too large');
  expect((await plan.view()).messages).toEqual([]);
  const { messages } = await attach('shot.png', Buffer.from(PIXEL, 'base64'));
  const stored = await world.api.plans.attachment({
    plan: plan.id,
    hash: messages[0].attachments[0].hash,
  });
  expect(stored).toMatchObject({ content: PIXEL, media_type: 'image/png' });
  expect(standing(await plan.settled())).toBe('execute');
});
