import { expect, test } from 'vitest';
import {
  parseDefinition,
  parseSetting,
  resolveArguments,
  resolveProfile,
  settingKey,
} from '../src';

const ACTION =
  'name: tidy\ndefinition_of_done: Tests pass\nstrategy_actor: bot\nexecution_actor: bot\n';
const parse = (source: string, kind?) => parseDefinition({ source, file: 'a.yaml' }, kind).body;
const playbook = (steps: string) => `name: p\nkind: playbook\nsteps:\n${steps}`;

test('an action is reusable and may write by default', () => {
  expect(parse(ACTION)).toMatchObject({
    name: 'local/tidy',
    short_description: 'Tests pass',
    strategy_actor: 'local/bot',
    reusable: true,
    read_only: false,
  });
  expect(parse(ACTION.replace('tidy', 'hub:team/tidy')).name).toBe('hub:team/tidy');
});

test('a file as people save it reads the same as a clean one', () => {
  const clean = parse(`${ACTION}reusable: false\nbudget: {usd: 5}\nprotected: [a]\n`);
  expect(
    parse(
      `\uFEFF${ACTION}reusable: No\nbudget: {usd: "5"}\nprotected: a\nchecks:\n`.replaceAll(
        '\n',
        '\r\n',
      ),
    ),
  ).toEqual(clean);
});

test.each([
  [
    ACTION.replace('definition_of_done', 'definiton_of_done'),
    'a.yaml, line 2: Unknown key "definiton_of_done". The nearest known key is "definition_of_done".',
  ],
  [ACTION.replace(/definition_of_done.*\n/, ''), 'a.yaml: definition_of_done is required.'],
  [
    `${ACTION}checks:\n  - {name: t, rnu: x}`,
    'line 6: Unknown key "rnu". The nearest known key is "run".',
  ],
  [`${ACTION}name: again`, 'line 5: Not valid YAML'],
  [ACTION.replace('tidy', 'openai/tidy'), 'reserved for providers'],
  [
    `${ACTION}inputs_schema: {properties: {a: {type: strng}}}`,
    'line 5: inputs_schema is not a usable JSON Schema',
  ],
  [`${ACTION}inputs_schema: {properties: {a-b: {}, a_b: {}}}`, 'both become the variable ARG_A_B'],
  [`${ACTION}long_description: "{{b}}"\ninputs_schema: {properties: {a: {}}}`, 'uses {{b}}'],
  [playbook('- {key: a, run: x, needs: [b]}\n- {key: b, run: x, needs: [a]}'), 'cycle: a → b → a'],
  [playbook('- {key: a, options: {x: y}, choose: z}'), 'must name one of the options: x'],
  [
    playbook('- {key: a, max_parallel: 51, children: [{key: b, action: c}]}'),
    'max_parallel must be at most 50',
  ],
  [playbook('- {key: a, children: [{key: a, action: c}]}'), '"a" is used twice'],
  [
    'name: p\ngates: {delete_content: ask, revert_from_execute: auto}',
    'another name for revert_from_execute',
  ],
  ['#'.repeat(300_000), 'larger than 256 KB'],
  ...[64, 50_000].map((depth) => [
    `${ACTION}inputs_schema: ${'['.repeat(depth)}${']'.repeat(depth)}`,
    'more than 64 levels deep',
  ]),
  [`${ACTION}inputs_schema: &all {properties: {a: *all, b: *all}}`, 'an alias holds itself'],
])('a bad file gives its cause and place (%#)', (source, message) => {
  expect(() => parse(source)).toThrow(message);
});

test('an argument is held to its options and its format, as typed into a form', () => {
  const properties = {
    level: { enum: [1, 2, '3', null] },
    to: { type: 'string', format: 'email' },
    on: { type: 'string', format: 'date' },
    note: { type: 'string', format: 'our-own', default: 'Hello' },
  };
  const resolve = (given) => resolveArguments({ properties }, given);
  expect(['2', '3', 'null'].map((level) => resolve({ level }).level)).toEqual([2, '3', null]);
  const given = { to: 'ada@example.com', on: '2028-02-29', note: '' };
  expect(resolve(given)).toEqual(given);
  expect(() => resolve({ level: '4' })).toThrow('allowed values');
  expect(() => resolve({ to: 'ada' })).toThrow('"to" must be an email address');
  expect(() => resolve({ on: '2027-02-29' })).toThrow('"on" must be a date');
});

test('arguments are typed, defaulted and checked', () => {
  const schema = {
    type: 'object',
    required: ['name'],
    properties: {
      name: { type: 'string' },
      target: { type: 'integer', maximum: 100, default: 85 },
      dry: { type: 'boolean' },
      dirs: { type: 'array' },
    },
  };
  expect(resolveArguments(schema, { name: '007', dry: 'yes', dirs: '["a"]' })).toEqual({
    name: '007',
    target: 85,
    dry: true,
    dirs: ['a'],
  });
  expect(() => resolveArguments(schema, {})).toThrow('"name" is required');
  expect(() => resolveArguments(schema, { name: 'x', target: '101' })).toThrow(
    '"target" must be <= 100',
  );
  expect(() => resolveArguments(schema, { name: 'x', traget: '1' })).toThrow(
    'Did you mean "target"?',
  );
});

test('settings take - or _, and values as text', () => {
  expect(settingKey('plan.max_child_depth')).toBe('plan.max-child-depth');
  expect(parseSetting(settingKey('core.checkpoints.auto-create-on'), '["on_error"]')).toEqual([
    'on_error',
  ]);
  expect(() => parseSetting('plan.concurrency', '0')).toThrow(
    'plan.concurrency must be at least 1',
  );
});

test('profiles that extend each other in a cycle are refused', () => {
  const find = (name: string) => ({
    name,
    gates: {},
    extends: name === 'local/a' ? 'local/b' : 'local/a',
  });
  expect(() => resolveProfile('local/a', find)).toThrow('local/a → local/b → local/a');
});

const many = (amount: number, line: (at: number) => string) =>
  Array.from({ length: amount }, (_, at) => line(at)).join('');

test.each([
  [
    '10,000 unknown keys',
    ACTION + many(10_000, (at) => `k${at}: 1\n`),
    /line 5: Unknown key "k0".*And 9980 more problems\.$/s,
  ],
  ['a very long key', `${ACTION}? ${'k'.repeat(100_000)}\n: 1\n`, /Unknown key "k+…"/],
  ['a repeated key', `${ACTION}name: again\n`, /line 5: .*keys must be unique/],
  [
    'a flood of aliases',
    `${ACTION}a: &a 1\nb: [${many(600, () => '*a,')}]`,
    /more than 500 aliases/,
  ],
  [
    'a long cycle',
    playbook(many(6000, (at) => `- {key: s${at}, run: x, needs: s${(at + 1) % 6000}}\n`)),
    /in a cycle: s0 → s1/,
  ],
])('a file with %s gets a short refusal', (_, source, message) => {
  expect(() => parse(source)).toThrow(new RegExp(`^(?=.{0,3000}$).*${message.source}`, 's'));
});
