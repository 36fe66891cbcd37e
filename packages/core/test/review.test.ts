import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  APPLY_HELD,
  authorNear,
  blame,
  isTooTangled,
  linesIn,
  mapLines,
  splitAtMentions,
  withHandles,
} from '../src';
import { named, simulate } from './simulation';

test('a line that survives an edit is found where it went, and no other is', () => {
  const edits = fc.array(fc.constantFrom('keep', 'keep', 'drop', 'insert'), { maxLength: 30 });
  const property = fc.property(edits, (fates) => {
    const textWithout = (fate: string) =>
      fates.map((it, at) => (it === fate ? '' : `line ${at}\n`)).join('');
    const [before, after] = [textWithout('insert'), textWithout('drop')];
    const follow = mapLines(before, after);
    for (const [at, text] of linesIn(before).entries()) {
      const { line, survives } = follow(at + 1);
      expect(survives ? line : 0).toBe(linesIn(after).indexOf(text) + 1);
    }
  });
  fc.assert(property, { seed: 20261226 });
});

test('an untouched line belongs to the step that made the nearest change', () => {
  const ranges = blame('1\n2\n3\n4\n5\n6\n', [
    { text: 'one\n2\n3\n4\n5\n6\n', author: 'top' },
    { text: 'one\n2\n3\n4\n5\n', author: 'bottom' },
  ]);
  const authors = [1, 2, 5].map((line) => authorNear(ranges, { old: line, new: line }, 'new'));
  expect(authors).toEqual(['top', 'top', 'bottom']);
});

test('a handle is the start of an address, unless two share it', () => {
  const emails = ['Ada@one.example', 'ada@two.example', 'zoë.b@one.example'];
  const handles = withHandles(emails.map((email) => ({ email }))).map(({ handle }) => handle);
  expect(handles).toEqual(['ada@one.example', 'ada@two.example', 'zoë.b']);
  const parts = splitAtMentions('(@zoë.b), @ada@two.example. Not a@b.example or x.example/@c');
  expect(parts.filter((_, at) => at % 2 === 1)).toEqual(['zoë.b', 'ada@two.example']);
});

test('Markdown that would stall or crash its parser is told from a long report', () => {
  const tangled = [
    `${'>'.repeat(5000)}a`,
    `Hello\r${'- '.repeat(2000)}a`,
    '_a*'.repeat(3000),
    `${'|a'.repeat(1000)}\n${'|-'.repeat(1000)}\n${'a\n'.repeat(1000)}`,
  ];
  expect(tangled.map(isTooTangled)).toEqual([true, true, true, true]);
  const section = `# Title\n\n> - 1. **a** [b](c)\n\n${'| `a_b` | **c** |\n'.repeat(40)}\n${'-'.repeat(80)}\n\n`;
  expect(isTooTangled(section.repeat(20))).toBe(false);
});

const inApply = (plan) => plan.phase === 'apply' && plan.lease.worker !== null;
const FREEZE = { by: 'admin', reason: 'Wait', at: 0 };

test.each([
  ['a freeze', { freeze: FREEZE }, { for: 'freeze' }],
  ['stricter rules', { rules: { required: 2, allow_author: true } }, { gate: 'apply' }],
])('a claimed Apply is stopped by %s up to its intent, and no later', (_, controls, waiting) => {
  const [early, late] = [
    simulate().runUntil(inApply),
    simulate().runUntil((plan) => plan.landing.intent),
  ];
  for (const { world } of [early, late]) Object.assign(world.controls, controls);
  expect(early.report('intent_recorded', { intent: late.plan().landing.intent }).code).toBe(
    APPLY_HELD,
  );
  early.work();
  expect(early.plan()).toMatchObject({
    status: { waiting },
    lease: { worker: null, dueAt: null, turnAt: null },
  });

  // Its worker dies, and the next one must be able to finish.
  late.world.now += 60_000;
  late.claim();
  expect(late.report('intent_recorded', { intent: late.plan().landing.intent })).toBeUndefined();
  late.work();
  expect(late.plan().status.state).toBe('applied');
});

test("a request for changes fences a claimed Apply, and dismissing it revives no approval of its author's", () => {
  const simulation = simulate().runUntil(inApply);
  const { epoch } = simulation.plan().lease;
  simulation.person('request_changes', { reason: 'On second thought' });
  expect(simulation.send({ type: 'intent_recorded', intent: {}, epoch }).code).toBe('fenced');
  simulation.person('withdraw', { by: named('admin'), of: named('reviewer').id });
  expect(simulation.plan()).toMatchObject({
    status: { waiting: { gate: 'apply' } },
    review: { objections: [] },
  });
});
