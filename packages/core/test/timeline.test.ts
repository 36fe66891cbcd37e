import { expect, test } from 'vitest';
import { Timeline } from '../src/api/timeline';
import { NO_USAGE } from '../src/plan/status';

const event = (at, type, more = {}) => ({
  at,
  run: null,
  step: more.step ?? null,
  entry: { kind: 'event', type, message: type, by: more.by },
});
const reply = (at, step) => ({
  at,
  step,
  run: `run-of-${step}`,
  entry: { kind: 'reply', ms: 0, usage: NO_USAGE },
});

function waitsIn(...rows) {
  const timeline = new Timeline();
  for (const row of rows) timeline.take(row);
  return timeline
    .finish(1000)
    .filter(({ kind }) => kind === 'waiting')
    .map((span) => [span.name, Date.parse(span.started_at), Date.parse(span.ended_at)]);
}

test('a gate is waited at until its last approval, whatever else people do meanwhile', () => {
  const meanwhile = [event(10, 'gate_opened'), event(20, 'tried', { by: 'a reviewer' })];
  expect(waitsIn(...meanwhile)).toEqual([['gate_opened', 10, 1000]]);
  const approvals = [30, 40].map((at) => event(at, 'approved', { by: 'a reviewer' }));
  expect(waitsIn(...meanwhile, ...approvals, event(50, 'applied'))).toEqual([
    ['gate_opened', 10, 40],
  ]);
});

test('each step that asks has a wait of its own', () => {
  expect(
    waitsIn(
      event(10, 'waiting', { step: 'a' }),
      event(20, 'waiting', { step: 'b' }),
      event(30, 'answered', { by: 'a reviewer' }),
      reply(35, 'b'),
      event(60, 'answered', { by: 'a reviewer' }),
      reply(65, 'a'),
    ),
  ).toEqual([
    ['waiting (a)', 10, 60],
    ['waiting (b)', 20, 30],
  ]);
});

test('a wait that another plan ends, as by raising the budget, is over when work goes on', () => {
  expect(waitsIn(event(10, 'waiting'), reply(30, 'a'), event(40, 'gate_opened'))).toEqual([
    ['waiting', 10, 30],
    ['gate_opened', 40, 1000],
  ]);
});
