import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Clone } from '../../apps/cli/src/client/clone';
import { finish, step, write } from '../support/model-server';
import { byKey, eventually, standing } from './support/plan';
import { GIT_ENV } from './support/repository';
import { useWorld } from './support/world';

const TOKEN = 'token-of-the-shop-4417';
const world = useWorld({ env: { SHOP_TOKEN: TOKEN } });

const list = (...changed: [number, string][]) =>
  Array.from({ length: 20 }, (_, at) => `${new Map(changed).get(at + 1) ?? at + 1}\n`).join('');

async function checkOut(plan: string) {
  const { checkout_id: checkout } = await world.api.plans.checkout({ plan });
  const pack = await eventually(async () => {
    const state = await world.api.plans.getCheckout({ plan, checkout });
    expect(state.pack ?? state.error).not.toBeNull();
    return state.pack ?? expect.fail(state.error);
  });
  const clone = new Clone(join(world.folder, world.name('clone')));
  await clone.create(plan, pack, async (part) =>
    Buffer.from(
      (await world.api.plans.getCheckoutPart({ plan, checkout, part })).content,
      'base64',
    ),
  );
  const push = async () => {
    const { files, markPushed } = clone.readEdits(plan, false);
    await world.api.plans.push({ plan, files });
    markPushed();
  };
  return {
    path: clone.path,
    push,
    git: (...args: string[]) =>
      execFileSync('git', args, { cwd: clone.path, env: GIT_ENV, encoding: 'utf8' }),
  };
}

test("an edit from a checkout is merged onto a plan that has moved, and outlasts a correction, a rollback's undo and a moved branch", async () => {
  const { plan, model, repository } = await world.given({
    files: { list: list(), gone: 'x', '.gitignore': 'dist\n' },
    project: { protected: ['ci/**'], checks: [{ name: 'tests', run: 'test -e list' }] },
    model: {
      strategy: [step('a')],
      steps: {
        a: ({ brief }) => [
          write('list', list([1, /third/.test(brief) ? 'C' : /second/.test(brief) ? 'B' : 'A'])),
        ],
      },
    },
  });
  const clone = await checkOut(plan.id);
  expect([
    readFileSync(join(clone.path, 'list'), 'utf8'),
    clone.git('status', '--short'),
    clone.git('rev-list', '--count', 'HEAD'),
  ]).toEqual([list([1, 'A']), '', '2\n']);
  await plan.correct('a', { guidance: 'second' });

  writeFileSync(join(clone.path, 'list'), list([1, 'A'], [10, 'mine']));
  writeFileSync(join(clone.path, 'new'), Buffer.from([0xe9, 0x0d, 0x0a]));
  writeFileSync(join(clone.path, 'dist'), 'ignored');
  rmSync(join(clone.path, 'gone'));
  mkdirSync(join(clone.path, 'ci'));
  writeFileSync(join(clone.path, 'ci/run'), 'exit 0');
  await expect(clone.push()).rejects.toThrow('Protected: ci/run. Nothing was changed.');
  rmSync(join(clone.path, 'ci'), { recursive: true });
  await clone.push();
  expect([standing(await plan.settled()), await plan.changed()]).toEqual([
    'apply',
    ['gone', 'list', 'new'],
  ]);
  await expect(clone.push()).rejects.toThrow('That changes nothing');

  expect(byKey(await plan.correct('a', { guidance: 'third' }), 'reuse')).toEqual({
    a: 'amended',
    'edit-1': 'merged',
  });
  const calls = model.requests.length;
  const versionBefore = async (trigger: string) =>
    (await plan.checkpoints()).findLast((it) => it.trigger === trigger).checkpoint_id;
  await plan.rollback(await versionBefore('before_addition'));
  expect(await plan.changed()).toEqual(['list']);
  await plan.rollback(await versionBefore('before_rollback'));
  await plan.resume();
  repository.commit({ list: list([20, 'theirs']) });
  expect([standing(await plan.approve()), model.requests.length]).toEqual(['applied', calls]);
  expect([repository.read('list'), repository.read('gone'), [...repository.bytes('new')]]).toEqual([
    list([1, 'C'], [10, 'mine'], [20, 'theirs']),
    null,
    [0xe9, 0x0d, 0x0a],
  ]);
});

test('edits in the browser void approvals, and one that conflicts or breaks a check waits for a person and no model', async () => {
  const { api } = world;
  const { plan, model } = await world.given({
    files: { list: list() },
    project: { approvals: { required: 2 }, checks: [{ name: 'tests', run: '! grep broken list' }] },
    model: {
      strategy: [step('a')],
      steps: {
        a: ({ brief }) => [
          [
            write('list', list([1, /again/.test(brief) ? 'B' : 'A'], [20, 'Z'])),
            write('extra', 'x'),
            finish(),
          ],
        ],
      },
    },
  });
  await plan.approve();
  const seen = async (path: string) => ({
    plan: plan.id,
    ...(await api.plans.file({ plan: plan.id, path })),
  });
  const text = async () => (await seen('list')).text;
  const stale = await seen('list');
  await api.plans.drop({ ...stale, hunk: 1 });
  expect((await plan.settled()).review).toMatchObject({ approved: [], void: [{}] });
  await expect(api.plans.edit({ ...stale, text: 'x' })).rejects.toThrow(
    'has changed since you looked',
  );
  await api.plans.drop(await seen('extra'));
  await plan.settled();
  expect([await text(), await plan.changed()]).toEqual([list([1, 'A']), ['list']]);

  const thread = await api.threads.create({
    plan: plan.id,
    path: 'list',
    line: 1,
    body: '```suggestion\nbroken\n```',
  });
  await api.plans.applySuggestion({ plan: plan.id, comment: thread.comments[0].comment_id });
  expect((await plan.settled()).error.message).toContain('failed after the hand edit');
  await api.plans.edit({ ...(await seen('list')), text: list([1, 'mine']) });
  expect([standing(await plan.settled()), model.requests.length]).toEqual(['apply', 3]);

  const asking = await plan.correct('a', { guidance: 'again' });
  expect(asking.waiting).toMatchObject({
    for: 'answer',
    reason: expect.stringMatching(/"edit-3" does not fit.*\nB\n.*\nbroken\n/s),
  });
  expect(standing(await plan.answer('Whatever you think'))).toBe('answer');
  expect(standing(await plan.answer(asking.waiting.options[0]))).toBe('apply');
  expect([await text(), model.requests.length]).toEqual([list([1, 'mine']), 4]);
});

test('an edit that one correction made needless is back after the next, and a pasted secret reaches no model', async () => {
  const { plan, model } = await world.given({
    project: { secrets: ['SHOP_TOKEN'] },
    model: {
      strategy: [[step('a'), finish()]],
      steps: {
        a: ({ brief }) => [
          [
            write(
              'a',
              brief.includes('agree') && !brief.includes('never mind') ? 'mine\n' : 'theirs\n',
            ),
            finish(),
          ],
        ],
      },
    },
  });
  const { fingerprint } = await world.api.plans.file({ plan: plan.id, path: 'a' });
  await world.api.plans.edit({ plan: plan.id, path: 'a', fingerprint, text: 'mine\n' });
  await plan.settled();
  await plan.correct('a', { guidance: 'agree' });
  await plan.correct('a', { guidance: `never mind ${TOKEN}` });
  expect((await plan.diff()).patch).toMatch(/\+mine\n$/);
  expect(JSON.stringify(model.requests)).not.toContain(TOKEN);
});
