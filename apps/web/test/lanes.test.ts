import { expect, test } from 'vitest';
import { advanceLanes, asOnTerminal } from '../src/features/live/lanes';

const output = (step: string, stream: string, more = {}) => ({
  plan_id: 'root',
  step,
  stream,
  kind: 'command' as const,
  title: stream,
  text: 'text',
  offset: 0,
  ...more,
});
const outline = (lanes: ReturnType<typeof advanceLanes>) =>
  lanes.map(({ step, streams }) =>
    [step, ...streams.map((it) => (it.hasEnded ? `(${it.stream})` : it.stream))].join(' '),
  );

test('steps that run at once each keep their place and what they printed before', () => {
  const watched = { plan: 'root', running: ['a', 'b'], now: 0 };
  let lanes = advanceLanes(
    [],
    [output('a', 'build'), output('b', 'call', { kind: 'reply', text: '' })],
    watched,
  );
  lanes = advanceLanes(lanes, [output('b', 'lint')], watched);
  expect(outline(lanes)).toEqual(['a (build)', 'b lint']);
  lanes = advanceLanes(lanes, [output('b', 'lint'), output('a', 'test')], watched);
  expect(outline(lanes)).toEqual(['a (build) test', 'b lint']);
  lanes = advanceLanes(lanes, [output('b', 'lint')], { ...watched, running: ['b'] });
  expect(outline(lanes)).toEqual(['b lint']);
});

test("a child plan's lane outlasts a short silence, and not a long one", () => {
  const at = (now: number) => ({ plan: 'root', running: [], now });
  const other = output('b', 'lint', { plan_id: 'second' });
  let lanes = advanceLanes([], [output('a', 'build', { plan_id: 'first' }), other], at(0));
  lanes = advanceLanes(lanes, [other], at(60_000));
  expect(outline(lanes)).toEqual(['a (build)', 'b lint']);
  expect(outline(advanceLanes(lanes, [other], at(70_000)))).toEqual(['b lint']);
});

test('a progress bar shows only its latest state', () => {
  expect(asOnTerminal('one\r\n10%\r50%\r\ntwo\r')).toBe('one\n50%\ntwo');
});
