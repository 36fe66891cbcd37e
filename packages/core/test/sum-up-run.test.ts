import { expect, test } from 'vitest';
import { NO_USAGE, sumUpRun } from '../src/plan';

const baseAt = (checkpoint) => ({ revisions: { app: 'revision' }, checkpoint });
const START = baseAt('start');

const version = (hash) => hash && { mode: '100644', hash };
const change = (path, old, next) => ({ path, old: version(old), new: version(next) });
const saw = (path, hash) => ({ kind: 'file', path, hash });
const usage = (model_calls, cost_usd) => ({
  model_calls,
  input_tokens: model_calls * 10,
  output_tokens: model_calls,
  cost_usd,
});
const reply = (cost) => ({ entry: { kind: 'reply', usage: usage(1, cost) } });
const tool = (...observed) => ({ entry: { kind: 'tool' }, observed });
const kept = (from) => ({ entry: { kind: 'kept', note: null, from } });

test.each([
  ['nothing', [], [], {}],
  [
    'what its calls saw',
    [tool(saw('a', '1')), tool(), tool(saw('b', null))],
    [],
    { reads: [saw('a', '1'), saw('b', null)] },
  ],
  [
    'a file that it overwrote unread',
    [],
    [change('a', '1', '2')],
    { reads: [saw('a', '1')], changes: [change('a', '1', '2')] },
  ],
  [
    'a file that it changed twice',
    [],
    [change('a', '1', '2'), change('a', '2', '3')],
    { reads: [saw('a', '1'), saw('a', '2')], changes: [change('a', '1', '3')] },
  ],
  [
    'a file that it made and deleted',
    [],
    [change('a', null, '1'), change('a', '1', null)],
    { reads: [saw('a', null), saw('a', '1')] },
  ],
  ['its replies', [reply(0.25), tool(), reply(0.5)], [], { usage: usage(2, 0.75) }],
  ['a reply of unknown price', [reply(0.25), reply(null)], [], { usage: usage(2, null) }],
  [
    'the last content that it went on over',
    [kept(baseAt('second')), kept(baseAt('third')), kept(undefined)],
    [],
    { base: baseAt('third') },
  ],
])('a run is summed up from %s', (_, rows, changes, result) => {
  const empty = { base: START, reads: [], changes: [], usage: NO_USAGE };
  expect(sumUpRun(START, rows, changes)).toEqual({ ...empty, ...result });
});
