import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finish, read, run, step, write } from '../support/model-server';
import { deferred, eventually, standing } from './support/plan';
import { useWorld } from './support/world';

const SECRET = 'hunter2-is-the-key';
const world = useWorld({ env: { TOKEN: SECRET } });

const answered = (plan: string, id: string) =>
  eventually(async () => {
    const thread = (await world.api.threads.list({ plan })).threads.find(
      ({ thread_id }) => thread_id === id,
    );
    expect(thread.question.state).not.toBe('pending');
    return thread;
  }, 200);

test('a question is answered from the decisions and the result, changes nothing, and outlasts a crash', async () => {
  const held = deferred();
  const { plan, view, model } = await world.given({
    model: {
      strategy: [step('a', { rationale: 'It is the smallest' })],
      steps: { a: [write('a', 'one\n')] },
      answer: [[read('a'), run('echo two > a')], () => held.promise],
    },
  });
  const { thread_id } = await world.api.plans.ask({
    plan: plan.id,
    decision: `${plan.id}/a`,
    text: 'Why so?',
  });
  const asked = () => model.requests.filter(({ role }) => role === 'answer');
  await eventually(() => expect(asked()).toHaveLength(2));
  await world.stopWorkers();
  await world.startWorker();
  held.resolve(finish('Because it is the smallest.'));

  const thread = await answered(plan.id, thread_id);
  expect(thread.comments.map(({ by_actor, body }) => [by_actor, body])).toEqual([
    [false, 'Why so?'],
    [true, 'Because it is the smallest.'],
  ]);
  expect(asked().map(({ turn }) => turn)).toEqual([0, 1, 1]);
  expect(asked()[2].brief).toMatch(
    /Why: It is the smallest.*\+one.*On the decision "a":\n.*Why so\?/s,
  );
  expect(asked()[2].results).toEqual(['one\n', expect.stringContaining('Read-only file system')]);
  const after = await plan.view();
  const spending = { usage: 0, budget_used: 0 };
  expect({ ...after, ...spending }).toEqual({ ...view, ...spending });
  expect(after.usage.model_calls).toBe(view.usage.model_calls + 2);
  expect((await world.api.notifications.list({})).notifications[0]).toMatchObject({
    kind: 'reply',
    thread_id,
  });

  await plan.budget({ model_calls: 1 });
  await world.api.plans.ask({ plan: plan.id, thread: thread_id, text: 'And then?' });
  expect((await answered(plan.id, thread_id)).question.error).toContain('The budget is used up');
});

test('a review actor advises once for each diff, in threads on its lines, and answers no gate', async () => {
  const parts = [{ part: 'It greets', met: 'no', where: 'a:2 does not' }];
  const comment = (line: number) =>
    finish('Not yet.', { parts, comments: [{ path: 'a', line, body: 'A greeting is missing' }] });
  const { plan, view, model, repository } = await world.given({
    action: (actor) => ({ review_actor: actor }),
    model: {
      strategy: [step('a')],
      steps: {
        a: [[write('a', 'one\ntwo\n'), finish('Trust me')]],
        'message-1': [write('a', 'one\nhello\n')],
      },
      review: ({ brief }) =>
        brief.includes('+hello') ? [{ status: 401 }] : [comment(9), comment(2)],
    },
  });
  const reviews = () => model.requests.filter(({ role, turn }) => role === 'review' && turn === 0);
  expect([standing(view), view.opinion.parts]).toEqual(['apply', parts]);
  expect(reviews()[0].brief).toContain('2 +two');
  expect(reviews()[0].brief).not.toContain('Trust me');
  const { threads } = await world.api.threads.list({ plan: plan.id });
  expect(threads).toMatchObject([
    { anchor: { path: 'a', line: 2 }, comments: [{ by_actor: true }] },
  ]);

  repository.commit({ other: 'x' });
  await plan.revert('Look again');
  expect([standing(await plan.view()), reviews().length]).toEqual(['apply', 1]);
  const again = await plan.say('', { threads: [threads[0].thread_id] });
  expect([standing(again), reviews().length, again.opinion.summary]).toEqual([
    'apply',
    2,
    expect.stringMatching(/^No review/),
  ]);
});

test("a command's output can be watched while it runs, with a secret hidden across two chunks", async () => {
  const command = `printf 'key: %s' "$(echo $TOKEN | cut -c1-9)"; until [ -e go ]; do sleep 0.05; done; echo "$(echo $TOKEN | cut -c10-)!"; sleep 600`;
  const { plan } = await world.start({
    project: { secrets: ['TOKEN'] },
    steps: [{ key: 'a', run: command }],
  });
  const shows = (text: string) =>
    eventually(
      async () =>
        expect((await world.api.plans.live({ plan: plan.id })).outputs).toMatchObject([
          { step: 'a', kind: 'command', text },
        ]),
      150,
    );
  await shows('key: ');
  for (const tree of execFileSync('find', [world.home, '-type', 'd', '-name', 'work'], {
    encoding: 'utf8',
  })
    .trim()
    .split('\n'))
    writeFileSync(`${tree}/go`, '');
  await shows('key: [secret TOKEN]!\n');
  await plan.cancel();
  expect(await world.api.plans.live({ plan: plan.id })).toEqual({ outputs: [] });
});
