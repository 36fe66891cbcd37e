import { totalUsage } from '@coppice/core/plan';
import { expect, onTestFinished, test, vi } from 'vitest';
import { call, finish, step, write } from '../../../e2e/support/model-server';
import {
  expectCacheableRequests,
  expectUsageOfReplies,
  startProvider,
  WIRES,
} from '../../../e2e/support/provider-wires';
import { probeModel } from '../src/actors/model/call';
import { stepRun, strategyRun } from './support/model-run';

const CONVERSATIONS = [
  [step('a'), finish('Planned.')],
  [call('ask_user', { question: 'Which words?' }), write('a', 'first'), finish('Wrote it.')],
  [step('a', { instructions: 'Write it again.' }), finish('Planned again.')],
  [call('read_file', { path: 'missing' }), write('a', 'over the wire'), finish('Wrote it.')],
];

test.each(WIRES)(
  'a model plans, asks and works in the wire format of $provider, in a way that caches',
  async (wire) => {
    vi.stubEnv('TEST_KEY', 'key-of-the-test');
    onTestFinished(() => vi.unstubAllEnvs());
    const turns = CONVERSATIONS.flat();
    const { definition, requests, paths } = await startProvider(wire, turns);
    const actor = { name: 'coder', ...definition };
    const runs = [
      strategyRun(actor),
      stepRun(actor),
      strategyRun(actor, { files: { other: 'Another brief' } }),
      stepRun(actor, { instructions: 'Write it again.' }),
    ];

    for (const { go, io } of runs) {
      const { wait } = await go();
      if (wait)
        io.replies.set(wait.hash, { approved: true, text: 'Any', by: { name: 'ann' }, number: 1 });
      expect((await go()).kind).toBe('done');
    }

    expect(runs[3].workspace.texts()).toEqual({ a: 'over the wire' });
    expect(paths()).toEqual(turns.map(() => expect.stringContaining(wire.route)));
    const last = JSON.stringify(requests.at(-1));
    expect(last).toMatch(/missing does not exist.*Created a\./);
    expect(last.match(/"cache_control"/g) ?? []).toHaveLength(
      wire.provider === 'anthropic' ? 2 : 0,
    );
    expectCacheableRequests(requests, CONVERSATIONS);
    const usages = runs.flatMap(({ io }) => io.log.rows.flatMap(({ entry }) => entry.usage ?? []));
    expectUsageOfReplies(totalUsage(usages), wire, 10);
    await expect(probeModel(actor)).resolves.toBeTypeOf('number');
  },
);
