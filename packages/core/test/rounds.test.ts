import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locateIssue, projectSchema } from '../src/definitions';
import { causeOf, chooseRound, newPullRecord } from '../src/plan';

const newPull = () => ({
  ...newPullRecord({
    resource: 'app',
    status: 'landed',
    url: 'https://host.test/pull/1',
    branch: 'own',
  }),
  id: 'pull',
  head: 'commit-0.',
  openThreads: ['thread'],
});

const happening = fc.oneof(
  fc.record({ kind: fc.constant('failure'), signature: fc.constantFrom('a', 'b', 'c') }),
  fc.record({ kind: fc.constant('comment'), isTrusted: fc.boolean() }),
  fc.record({ kind: fc.constantFrom('conflict', 'landing', 'cancelling', 'nothing') }),
);

test('whatever happens, rounds run one at a time, keep to their limit, and take up nothing twice and nothing untrusted', () => {
  let started = 0;
  fc.assert(
    fc.property(
      fc.array(happening, { maxLength: 40, size: 'max' }),
      fc.nat(5),
      (happenings, max_rounds) => {
        const [pull, rounds] = [newPull(), []];
        for (const [at, it] of happenings.entries()) {
          const running = rounds.find(({ state }) => state === 'processing');
          if (it.kind === 'failure') pull.failures = [{ name: 'tests', signature: it.signature }];
          if (it.kind === 'conflict') pull.hasConflict = true;
          if (it.kind === 'comment')
            pull.remarks.push({
              id: `${it.isTrusted} ${at}`,
              isTrusted: it.isTrusted,
              asksForWork: true,
              threadId: 'thread',
            });
          if (running && it.kind === 'cancelling') running.state = 'cancelled';
          if (running && it.kind === 'landing') {
            Object.assign(running, {
              state: 'applied',
              results: [{ branch: 'own', commit: 'new', base: pull.head }],
            });
            // The host has not noticed the push yet.
            expect(chooseRound(pull, rounds, { ci: true, comments: true, max_rounds })).toEqual({
              needsPerson: null,
            });
            Object.assign(pull, { head: `commit-${at + 1}.`, failures: [], hasConflict: false });
          }
          const { work } = chooseRound(pull, rounds, { ci: true, comments: true, max_rounds });
          if (work)
            rounds.push({ state: 'processing', results: [], cause: causeOf(pull, work, true) });
          expect(rounds.filter(({ state }) => state === 'processing').length).toBeLessThan(2);
        }
        const taken = rounds.flatMap(({ cause }) => [...cause.remarks, ...cause.signatures]);
        expect(rounds.length).toBeLessThanOrEqual(max_rounds);
        expect(new Set(taken).size).toBe(taken.length);
        expect(taken.filter((it) => it.startsWith('false'))).toEqual([]);
        started += rounds.length;
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  expect(started).toBeGreaterThan(200);
});

test('no round starts for CI that is still running, or for what watch leaves out', () => {
  const pull = { ...newPull(), failures: [{ name: 'tests', signature: 'a' }] };
  const watch = { ci: true, comments: true, max_rounds: 3 };
  expect(chooseRound(pull, [], watch)).toHaveProperty('work');
  expect(chooseRound({ ...pull, isCiRunning: true }, [], watch)).toEqual({ needsPerson: null });
  expect(chooseRound(pull, [], { ...watch, ci: false })).toEqual({ needsPerson: null });
});

test("a round's commit that someone has dropped holds the next round back for a few minutes only", () => {
  const rounds = [
    {
      state: 'applied',
      endedAt: 1000,
      results: [{ branch: 'own', commit: 'new', base: 'commit-0.' }],
    },
  ];
  const pull = { ...newPull(), failures: [{ name: 'tests', signature: 'a' }] };
  const [soon, later] = [60_000, 600_000].map((at) =>
    chooseRound({ ...pull, checkedAt: new Date(at).toISOString() }, rounds, {
      ci: true,
      max_rounds: 3,
    }),
  );
  expect(['work' in soon, 'work' in later]).toEqual([false, true]);
});

const projectAt = (name: string, location: string, more = {}) =>
  projectSchema.parse({
    name,
    resources: [{ name: 'app', type: 'git-checkout', location, token_env: 'TOKEN', ...more }],
  });

test.each([
  ['git@github.com:Acme/shop.git', ' https://github.com/acme/shop/issues/12#issuecomment-3 '],
  ['https://gitlab.com/acme/web/shop.git', 'https://gitlab.com/acme/web/shop/-/issues/12'],
  ['https://gitlab.com/acme/shop', 'https://gitlab.com/acme/shop/-/work_items/12?tab=1'],
])('the repository %s has the issue %s', (location, url) => {
  expect(locateIssue([projectAt('shop', location)], url)).toMatchObject({
    resource: 'app',
    number: 12,
  });
});

test('an address that is no issue, or that fits no project or several, says so', () => {
  const projects = ['one', 'two'].map((name) => projectAt(name, 'https://github.com/acme/shop'));
  expect(() => locateIssue(projects, 'https://github.com/acme/shop/pull/1')).toThrow(
    'not the address of an issue',
  );
  expect(() => locateIssue(projects, 'https://example.com/acme/shop/issues/1')).toThrow(
    'needs a resource',
  );
  expect(() => locateIssue(projects, 'https://github.com/acme/shop/issues/1')).toThrow(
    'local/one, local/two',
  );
});

test('watch is only for pull requests', () => {
  expect(() => projectAt('shop', 'https://github.com/acme/shop', { watch: {} })).toThrow(
    'apply: pull-request',
  );
});
