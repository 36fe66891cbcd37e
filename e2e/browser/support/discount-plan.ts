import { call, decide, finish, read, run, script, write } from '../../support/model-server';

// What a scripted model says and does to add discount codes to the sample shop.

const edit = (path: string, old_text: string, new_text: string) =>
  call('edit_file', { path, old_text, new_text });

const DISCOUNTS = `import { readFileSync } from 'node:fs';

const codes = JSON.parse(readFileSync(new URL('../data/discounts.json', import.meta.url)));

/** The share of the price that a code takes off. An unknown code takes nothing off. */
export function discountOf(code) {
  return (codes[code?.toUpperCase()] ?? 0) / 100;
}
`;

const TESTS = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { discountOf } from '../src/discounts.js';

test('a code is read in any case', () => {
  assert.equal(discountOf('spring'), 0.1);
});

test('an unknown code takes nothing off', () => {
  assert.equal(discountOf('WINTER'), 0);
});
`;

const STEPS = [
  {
    key: 'storage',
    question: 'Where are the codes kept?',
    chosen_option: 'A JSON file in data/',
    alternatives_considered: ['Constants in the source', 'An environment variable'],
    confidence_score: 0.62,
    rationale:
      'The catalogue and the countries are in `data/` already. But that folder is public, so anyone could read the codes.',
    instructions: 'Keep the discount codes, and export `discountOf(code)` from `src/discounts.js`.',
    writes: ['data/discounts.json', 'src/discounts.js'],
    calls: [
      read('src/data.js'),
      write('data/discounts.json', '{\n  "SPRING": 10,\n  "REGULAR": 15\n}\n'),
      write('src/discounts.js', DISCOUNTS),
    ],
    summary: 'Added two codes, and `discountOf(code)` to look one up.',
  },
  {
    key: 'cart',
    parent: 'storage',
    type: 'implementation_choice',
    question: 'When is a code applied?',
    chosen_option: 'Once, to the cart total',
    alternatives_considered: ['To each item'],
    confidence_score: 0.88,
    rationale: 'Rounding once keeps the total within half a cent of the exact discount.',
    instructions: 'Give `calc` an optional code, and take its discount off the total.',
    writes: ['src/cart.js'],
    calls: [
      read('src/cart.js'),
      edit(
        'src/cart.js',
        'import { priceOf }',
        "import { discountOf } from './discounts.js';\nimport { priceOf }",
      ),
      edit('src/cart.js', 'locale) {\n  return items', 'locale, code) {\n  const total = items'),
      edit(
        'src/cart.js',
        ', 0);\n',
        ', 0);\n  return Math.round(total * (1 - discountOf(code)));\n',
      ),
    ],
    summary: '`calc` takes an optional code.',
  },
  {
    key: 'tests',
    question: 'What do the tests cover?',
    chosen_option: 'Known and unknown codes',
    confidence_score: 0.93,
    instructions: 'Test the lookup of codes.',
    writes: ['test/**'],
    calls: [read('src/discounts.js'), write('test/discounts.test.js', TESTS)],
    summary: 'Added two tests of the lookup.',
  },
  {
    key: 'receipt',
    question: 'What does a receipt show?',
    chosen_option: 'The reduced total only',
    alternatives_considered: ['A line for the discount'],
    confidence_score: 0.84,
    instructions: 'Pass the code from `receipt` to `calc`.',
    writes: ['src/receipt.js'],
    calls: [
      read('src/receipt.js'),
      edit('src/receipt.js', 'receipt(items, locale)', 'receipt(items, locale, code)'),
      edit('src/receipt.js', 'calc(items, locale)', 'calc(items, locale, code)'),
    ],
    summary: 'A receipt shows the total after the discount.',
  },
  {
    key: 'guide',
    question: 'How do shop staff learn of it?',
    chosen_option: 'A short page in docs/',
    confidence_score: 0.9,
    instructions: 'Explain discount codes to the staff.',
    writes: ['docs/**'],
    calls: [
      write('docs/discounts.md', '# Discount codes\n\nA cart takes one code, in any case.\n'),
    ],
    summary: 'Wrote `docs/discounts.md`.',
  },
  {
    key: 'changelog',
    question: 'Is it worth announcing?',
    chosen_option: 'Yes, in the changelog',
    confidence_score: 0.97,
    instructions: 'Add a line to the changelog.',
    writes: ['CHANGELOG.md'],
    calls: [run("node scripts/changelog.js 'Accept discount codes.'")],
    summary: 'The changelog has a line for it.',
  },
];

export const QUESTION = 'May a cart use more than one code?';

const DECISIONS = STEPS.map(({ key, instructions, writes, calls, summary, ...decision }) =>
  decide(key, { ...decision, step: { instructions, writes } }),
);

/** It asks a question first if the plan's goal mentions a campaign. */
export const discountScript = script({
  strategy: ({ goal = '' }) => [
    goal.includes('campaign')
      ? call('ask_user', { question: QUESTION, options: ['One code only', 'Codes add up'] })
      : read('src/cart.js'),
    DECISIONS,
    finish(
      'Look codes up in one module, apply them once in `calc`, and pass them through from the receipt. Callers that give no code see no change.',
    ),
  ],
  steps: Object.fromEntries(
    STEPS.map(({ key, calls, summary }) => [key, [calls, finish(summary)]]),
  ),
});
