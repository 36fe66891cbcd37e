import { call, decide, finish, read, run, script, write } from './model-server';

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

const FROM_ENVIRONMENT = [
  `import { readFileSync } from 'node:fs';

const codes = JSON.parse(readFileSync(new URL('../data/discounts.json', import.meta.url)));`,
  `const codes = () => JSON.parse(process.env.DISCOUNT_CODES ?? '{}');`,
] as const;
const CALL_CODES = ['codes[', 'codes()['] as const;
const SET_CODES = [
  "test('a code is read",
  `process.env.DISCOUNT_CODES = '{"SPRING": 10}';\n\ntest('a code is read`,
] as const;

export const IN_ENVIRONMENT = 'An environment variable';
export const ROUND_DOWN = "Round down, in the customer's favour";
const ENVIRONMENT_SUMMARY = '`discountOf(code)` looks a code up in `DISCOUNT_CODES`.';

/** The choices that the model makes unprompted. */
interface Choices {
  inEnvironment?: boolean;
  roundsDown?: boolean;
}

const stepsFor = ({ inEnvironment, roundsDown }: Choices) => [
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
    ...(inEnvironment && {
      chosen_option: IN_ENVIRONMENT,
      alternatives_considered: ['Constants in the source', 'A JSON file in data/'],
      calls: [
        read('src/data.js'),
        write('src/discounts.js', DISCOUNTS.replace(...FROM_ENVIRONMENT).replace(...CALL_CODES)),
      ],
      summary: ENVIRONMENT_SUMMARY,
    }),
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
        `, 0);\n  return Math.${roundsDown ? 'floor' : 'round'}(total * (1 - discountOf(code)));\n`,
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
    calls: [
      read('src/discounts.js'),
      write('test/discounts.test.js', inEnvironment ? TESTS.replace(...SET_CODES) : TESTS),
    ],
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

/** The edits with which a step answers what differs. With none, its work still holds. */
function amend(key: string, brief: string, differs: string) {
  if (key === 'storage' && differs.includes(IN_ENVIRONMENT)) {
    return [
      call('delete_file', { path: 'data/discounts.json' }),
      edit('src/discounts.js', ...FROM_ENVIRONMENT),
      edit('src/discounts.js', ...CALL_CODES),
      finish(ENVIRONMENT_SUMMARY),
    ];
  }
  if (key === 'tests' && differs.includes('DISCOUNT_CODES'))
    return [edit('test/discounts.test.js', ...SET_CODES), finish('Added two tests of the lookup.')];
  if (key === 'cart' && brief.includes(ROUND_DOWN))
    return [
      edit('src/cart.js', 'Math.round', 'Math.floor'),
      finish('`calc` takes an optional code.'),
    ];
  return undefined;
}

const STRATEGY =
  'Look codes up in one module, apply them once in `calc`, and pass them through from the receipt. Callers that give no code see no change.';

/** It asks a question first if the plan's goal mentions a campaign. */
export function discountModel(choices: Choices = {}) {
  const steps = stepsFor(choices);
  const decisions = steps.map(({ key, instructions, writes, calls, summary, ...decision }) =>
    decide(key, { ...decision, step: { instructions, writes } }),
  );
  const turnsOf =
    ({ key, calls, summary }) =>
    ({ brief }) => {
      const [, differs] = brief.split('# What differs since');
      return differs ? [amend(key, brief, differs) ?? finish(summary)] : [calls, finish(summary)];
    };
  return script({
    strategy: ({ goal = '', brief }) => {
      if (brief.includes('# A reviewer corrected')) return [finish(STRATEGY)];
      const first = goal.includes('campaign')
        ? call('ask_user', { question: QUESTION, options: ['One code only', 'Codes add up'] })
        : read('src/cart.js');
      return [first, decisions, finish(STRATEGY)];
    },
    steps: Object.fromEntries(steps.map((step) => [step.key, turnsOf(step)])),
  });
}
