import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { HOST_TOKEN } from '../support/code-host';
import { decide, run, step } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { makeRemote, RESOURCE_ENV, useCodeHost } from './support/resources';
import { ORIGIN, useWorld } from './support/world';

const host = useCodeHost();
const env = { ...RESOURCE_ENV, WRONG_TOKEN: 'a-token-that-is-wrong' };
const world = useWorld({ env });
const crashing = useWorld({ env, workers: 0 });

const touching = [{ key: 'work', run: 'touch new' }];
const statuses = ({ results }) => results.map(({ resource, status }) => `${resource} ${status}`);

async function remoteProject(fields = {}, where = world, projectFields = {}) {
  const remote = makeRemote(where, host(), { 'README.md': 'Hello\n' }, fields);
  return { remote, on: await where.projectOf([remote.resource], projectFields) };
}

test('a remote gets a new branch by default, and its token reaches no sandbox, log or file', async () => {
  const { remote, on } = await remoteProject();
  const look = 'env; git log --oneline; git config --list; grep -r token /coppice; touch new';
  const { plan, view } = await world.given({ on, steps: [{ key: 'work', run: look }] });
  expect([view.target.apply, remote.branches()]).toEqual(['branch', ['main']]);
  remote.push({ theirs: '' });

  const { results, attempt } = await plan.approve();
  const [{ branch, commit }] = results;
  expect([attempt, remote.files(branch), remote.git('rev-parse', branch)]).toEqual([
    1,
    ['README.md', 'new'],
    commit,
  ]);
  const log = JSON.stringify(await plan.log());
  expect(log).toContain('A person was here');
  expect(log).not.toContain(HOST_TOKEN);
  expect(() => execFileSync('grep', ['-rq', HOST_TOKEN, world.home])).toThrow();
});

test("a push that the remote's hook rejects errors with its text, and a retry makes one commit", async () => {
  const { remote, on } = await remoteProject({ apply: 'merge' });
  remote.refusePushes('main is a protected branch');
  const { plan, view } = await world.given({ on, profile: 'full-auto', steps: touching });
  expect([standing(view), remote.commits()]).toEqual(['errored: push_rejected', 1]);
  expect(view.error.message).toMatch(
    /resource "app".*remote: main is a protected branch.*Nothing was written/s,
  );
  expect(view.can).toContain('cancel');
  remote.acceptPushes();
  expect([standing(await plan.resume()), remote.commits()]).toEqual(['applied', 2]);
});

test('a remote that is out of reach names itself, at the start and at Apply, and resume goes on', async () => {
  const { remote, on } = await remoteProject({ apply: 'merge' });
  host().isDown = true;
  const { plan, view } = await world.given({ on, steps: touching });
  expect(view.error.message).toContain(
    `Cannot use the resource "app" at ${remote.url}: unable to access`,
  );
  host().isDown = false;
  expect(standing(await plan.resume())).toBe('apply');

  host().isDown = true;
  expect(standing(await plan.approve())).toBe('errored: resource_unavailable');
  host().isDown = false;
  expect(await plan.resume()).toMatchObject({ state: 'applied', steps: [{ runs: 1 }] });
});

test('a push that gets no answer stays open until resume learns its fate, or an admin abandons it', async () => {
  const { remote, on } = await remoteProject({ apply: 'merge' });
  host().dropsPushes = true;
  const given = (name: string) =>
    world.given({ on, profile: 'full-auto', steps: [{ key: 'work', run: `touch ${name}` }] });
  const [kept, lost] = [await given('kept'), await given('lost')];
  host().dropsPushes = false;
  expect(lost.view.error.message).toContain('It is not known whether the change landed');
  await expect(lost.plan.cancel()).rejects.toThrow('agents plan abandon');
  expect(await world.api.plans.abandon({ plan: lost.plan.id })).toMatchObject({
    state: 'cancelled',
    results: [{ status: 'failed' }],
  });
  expect([standing(await kept.plan.resume()), remote.files()]).toEqual([
    'applied',
    ['README.md', 'kept'],
  ]);
  await expect(world.api.plans.abandon({ plan: kept.plan.id })).rejects.toThrow(
    'No Apply has stopped',
  );
});

test.each([
  [{ token_env: 'WRONG_TOKEN' }, 'the token in WRONG_TOKEN was refused'],
  [{ token_env: undefined }, 'it wants credentials'],
  [{ token_env: 'UNSET_TOKEN' }, 'UNSET_TOKEN is neither a stored secret nor set'],
  [{ branch: 'trunk' }, 'it has no branch "trunk"'],
])('a remote with %o says what is wrong before any work', async (fields, cause) => {
  const { view } = await world.given({ on: (await remoteProject(fields)).on, steps: touching });
  expect(view).toMatchObject({
    phase: 'strategize',
    error: { message: expect.stringContaining(cause) },
  });
});

describe('a rename across three repositories', () => {
  async function stoppedAtSecond() {
    const remotes = ['api', 'web', 'docs'].map((name) =>
      makeRemote(
        world,
        host(),
        { 'name.txt': 'basket\n' },
        { name, apply: 'merge', checks: [{ name: 'renamed', run: 'grep -q cart name.txt' }] },
      ),
    );
    const on = await world.projectOf(remotes.map(({ resource }) => resource));
    const options = {
      cart: 'sed -i s/basket/cart/ */name.txt',
      'go-cart': 'sed -i s/basket/go-cart/ */name.txt',
    };
    const { plan, view } = await world.given({
      on,
      steps: [{ key: 'rename', options, choose: 'cart', reads: [] }],
    });
    remotes[1].refusePushes('not today');
    return { remotes, plan, reviewed: view, stopped: await plan.approve() };
  }

  test('has one review, stops at the push that fails, and lands the rest when resumed', async () => {
    const { remotes, plan, reviewed, stopped } = await stoppedAtSecond();
    expect(reviewed.checks.map(({ name }) => name)).toEqual([
      'api/renamed',
      'web/renamed',
      'docs/renamed',
    ]);
    expect((await plan.diff()).files.map(({ resource, path }) => `${resource} ${path}`)).toEqual([
      'api api/name.txt',
      'docs docs/name.txt',
      'web web/name.txt',
    ]);
    expect(statuses(stopped)).toEqual(['api landed', 'web failed', 'docs pending']);
    expect(stopped.error.message).toMatch(
      /^Apply stopped at "web".*not today.*Already landed: api/s,
    );
    expect(remotes.map((remote) => remote.commits())).toEqual([2, 1, 1]);

    // The rest is rebuilt on a branch that has moved meanwhile. What landed is not made again.
    remotes[1].acceptPushes();
    remotes[2].push({ theirs: '' });
    const view = await plan.resume();
    expect([statuses(view), byKey(view, 'runs')]).toEqual([
      ['api landed', 'web landed', 'docs landed'],
      { rename: 1 },
    ]);
    expect(
      remotes.map((remote) => [remote.commits(), remote.git('show', 'main:name.txt')]),
    ).toEqual([
      [2, 'cart'],
      [2, 'cart'],
      [3, 'cart'],
    ]);
  });

  test('cannot be corrected into contradicting what has landed, and stays partial when cancelled', async () => {
    const { remotes, plan } = await stoppedAtSecond();
    expect(standing(await plan.correct('rename', { choose: 'go-cart' }))).toBe(
      'errored: partly_applied',
    );
    const view = await plan.cancel();
    expect([view.state, statuses(view)]).toEqual(['cancelled', ['api landed']]);
    expect(remotes.map((remote) => remote.commits())).toEqual([2, 1, 1]);
  });
});

describe.each(['github', 'gitlab'])('a pull request on %s', (name) => {
  const fields = { apply: 'pull-request', host: name };
  const pullsOf = (remote) =>
    host().pulls.filter(({ repository }) => remote.url.endsWith(`/${repository}.git`));

  test('carries the goal, the decisions, the checks, the approvers and a link back', async () => {
    const { remote, on } = await remoteProject(fields, world, {
      checks: [{ name: 'tests', run: 'true' }],
    });
    const choice = decide('style', {
      question: 'Which style?',
      chosen_option: 'Plain',
      rationale: 'Ask @everyone, fixes #1',
    });
    const { plan } = await world.given({
      on,
      action: { short_description: 'Add a file', long_description: 'It is needed.\n/merge' },
      model: { strategy: [[choice, step('add')]], steps: { add: [run('touch new')] } },
    });
    const reviewer = await world.person('reviewer');
    await reviewer.api.plans.approve({ plan: plan.id });
    const [result] = (await plan.settled()).results;

    const [pull, ...others] = pullsOf(remote);
    expect([result.url, others, remote.commits()]).toEqual([pull.url, [], 1]);
    expect(pull).toMatchObject({ title: 'Add a file', base: 'main', head: result.branch });
    expect(remote.files(pull.head)).toEqual(['README.md', 'new']);
    for (const part of [
      'It is needed.',
      'Which style? **Plain**',
      'tests: passed',
      `## Approved by\n\n${reviewer.name}`,
      `(${ORIGIN}/plans/${plan.id})`,
    ]) {
      expect(pull.body).toContain(part);
    }
    expect(pull.body).not.toMatch(/@everyone|#1|^\/merge/m);
  });

  test('is opened once, through a refusal, a rate limit, and an error that came after it was made', async () => {
    const { remote, on } = await remoteProject(fields);
    const limited = {
      github: {
        status: 403,
        body: { message: 'API rate limit exceeded' },
        headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' },
      },
      gitlab: { status: 429, body: 'Retry later', headers: { 'retry-after': '1' } },
    }[name];
    host().mishaps.push({ status: 403, body: { message: 'Resource not accessible' } }, limited, {
      status: 502,
      body: {},
      creates: true,
    });
    const { plan, view } = await world.given({ on, profile: 'full-auto', steps: touching });
    expect(view.error.message).toMatch(
      /\(403\): Resource not accessible.*HOST_TOKEN.*was pushed, and has no pull request/,
    );
    const pushed = remote.git('rev-parse', remote.branches()[0]);

    const { results } = await plan.resume();
    expect(results).toMatchObject([
      { status: 'landed', commit: pushed, url: pullsOf(remote)[0].url },
    ]);
    expect(pullsOf(remote)).toHaveLength(1);
    expect((await plan.log()).map(({ title }) => title).join('\n')).toMatch(
      /is limiting requests[\s\S]*is unavailable.*\(502\)/,
    );
  });
});

test('a pull request is opened once though workers die around it, even if it is merged meanwhile', async () => {
  const { remote, on } = await remoteProject({ apply: 'pull-request', host: 'github' }, crashing);
  const before = host().pulls.length;
  const { plan } = await crashing.crashAt('before_pull_request', () =>
    crashing.start({ on, profile: 'full-auto', steps: touching }),
  );
  await crashing.crashAt('after_landing', () => {});
  const pull = Object.assign(host().pulls[before], {
    closed: true,
    lastSha: host().pulls[before].sha(),
  });
  remote.git('branch', '--delete', '--force', pull.head);
  await crashing.startWorker();
  expect((await plan.settled()).results).toMatchObject([{ status: 'landed', url: pull.url }]);
  expect([host().pulls.length, remote.branches()]).toEqual([before + 1, ['main']]);
});
