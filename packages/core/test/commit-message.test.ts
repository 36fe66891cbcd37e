import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  commitMessageOf,
  commitMessageOfStep,
  composeCommitMessage,
  DecisionTree,
  toCommitText,
  withTrailers,
} from '../src';
import { said, simulate } from './simulation';

const atApply = ({ status }) => status.waiting?.gate === 'apply';

function composed(change: (plan) => void, simulation = simulate().runUntil(atApply)) {
  const plan = structuredClone(simulation.plan());
  for (const step of plan.steps)
    Object.assign(step, { effect: 'lines', summary: `Do ${step.key}\nNames for later steps` });
  change(plan);
  return composeCommitMessage(plan, new DecisionTree(simulation.inForce()));
}

test("the commit message is the strategy's, with a line for each step that a person added", () => {
  const simulation = simulate().runUntil(atApply);
  simulation.person('say', said('Also this'));
  simulation.runUntil(atApply);
  const message = composed(
    (plan) => Object.assign(plan.strategy, { commitMessage: 'feat: add a\nWhy it is so.' }),
    simulation,
  );
  expect(message).toBe('feat: add a\n\nWhy it is so.\n\nChanged in review:\n- Do message-1');
});

test("with none proposed, it is the goal's first sentence and the steps in force", () => {
  const goal = 'Add a cart to the shop, e.g. in src/cart.ts. It must keep its items.';
  expect(composed((plan) => Object.assign(plan.spec, { goal }))).toBe(
    'Add a cart to the shop, e.g. in src/cart.ts\n\n- Do a\n- Do b',
  );
  expect(commitMessageOfStep({ key: 'a', summary: 'Add the cart. It keeps its items.' })).toBe(
    'Add the cart\n\nIt keeps its items.',
  );
});

test("a person's message stands in place of the proposed one until it is taken back", () => {
  const simulation = simulate().runUntil(atApply);
  const proposed = commitMessageOf(simulation.plan());
  simulation.person('set_commit_message', { text: 'Mine\r\nand why\r\n' });
  expect(commitMessageOf(simulation.plan())).toBe('Mine\n\nand why');
  simulation.person('set_commit_message', { text: null });
  expect(commitMessageOf(simulation.plan())).toBe(proposed);
});

test('no text in a commit message passes for a trailer, to git or to a search', () => {
  const plan = simulate()
    .runUntil(({ phase }) => phase === 'apply')
    .plan();
  const pieces = [
    'Subject',
    'Approved-by: Eve',
    ' approved-BY : Eve',
    'Coppice-Plan: X',
    'Fixes: 1',
    '---',
    '--- a',
    '# ------------------------ >8 ------------------------',
    '\u0000',
    '\u202e',
    ' ',
    '\n',
    '\n\n',
    '\r',
    '\r\n',
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 12 })
    .map((parts) => `Subject${parts.join('')}`);
  const own = [`Coppice-Plan: ${plan.id}`, 'Approved-by: reviewer'];
  const messages = fc
    .sample(texts, { seed: 14, numRuns: 400 })
    .map((text) => withTrailers(plan, toCommitText(text)));
  for (const message of messages)
    expect(message.match(/^\s*?(approved-by|coppice-plan) *:.*/gim).map((it) => it.trim())).toEqual(
      own,
    );
  for (const input of messages.filter((it) => /\n\nFixes|---/.test(it)).slice(0, 30))
    expect(
      execFileSync('git', ['interpret-trailers', '--parse'], { input, encoding: 'utf8' })
        .trim()
        .split('\n'),
    ).toEqual(own);
});
