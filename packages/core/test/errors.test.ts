import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { advise, CoppiceError, ERROR_CODES, errorView, readRefusal } from '../src';
import { MAX_RETRIES } from '../src/lifecycle/leases';
import { simulate } from './simulation';

const ROOT = join(import.meta.dirname, '../../..');
const resume = { do: 'resume', plan_id: 'P1' } as const;

describe('an error with next actions', () => {
  test.each([
    [{}, 'Run: agents plan resume P1'],
    [{ after: 'Stash them' }, 'Stash them, then run: agents plan resume P1'],
    [{ when: 'To retry' }, 'To retry, run: agents plan resume P1'],
  ])('with %j ends its message in a command, and its summary before it', (more, advice) => {
    const action = { ...resume, ...more };
    expect(advise('It stopped.', action)).toEqual({
      message: `It stopped. ${advice}`,
      summary: 'It stopped.',
      next: [action],
    });
  });

  test('keeps them when a secret is taken out of both of its texts', () => {
    const error = new CoppiceError('sql_failed', advise('hunter2 failed.', resume));
    expect(error.reworded((text) => text.replace('hunter2', '***'))).toMatchObject({
      code: 'sql_failed',
      message: '*** failed. Run: agents plan resume P1',
      summary: '*** failed.',
      next: [resume],
    });
  });

  test('is what a plan keeps once its retries are spent', () => {
    const simulation = simulate('manual');
    const plan = simulation.runUntil(({ lease }) => lease.worker !== null).plan();
    plan.stalls = { crashes: 0, retries: MAX_RETRIES, atSeq: plan.journalSeq };
    simulation.report('postponed', {
      error: { code: 'model_unavailable', message: 'It is down.' },
    });
    const { id, status } = simulation.plan();
    expect(errorView(status.error)).toEqual({
      code: 'model_unavailable',
      message: `It is down.\nGave up after 12 retries. Run: agents plan resume ${id}`,
      summary: 'It is down.\nGave up after 12 retries.',
      next: [{ do: 'resume', plan_id: id }],
    });
  });
});

describe('across releases', () => {
  const old = { code: 'conflict', message: 'No. Run: agents plan resume P1' } as const;
  const whole = { ...old, summary: old.message, next: [] };

  test('an error that 0.1.0 stored keeps its advice in its summary', () => {
    expect(errorView(old)).toEqual(whole);
  });

  test.each([
    ['an older server', old],
    ['a newer one with an unknown action', { ...old, summary: 'No.', next: [{ do: 'teleport' }] }],
  ])('a refusal from %s loses no advice', (_, error) => {
    expect(readRefusal({ error })).toMatchObject(whole);
  });

  test('a body that is no refusal is not read as one', () => {
    for (const body of [undefined, null, 'Bad Gateway', { error: 'no' }])
      expect(readRefusal(body)).toBeUndefined();
  });
});

test('the manual has a row for every code that a client can meet', () => {
  const reference = readFileSync(join(ROOT, 'docs/errors.md'), 'utf8');
  const { caught: _, ...seen } = ERROR_CODES;
  const codes = Object.values(seen).flat();
  expect(codes.filter((code) => !reference.includes(`\n| \`${code}\``))).toEqual([]);
});

test.each(['packages/core/src/lifecycle', 'apps/worker/src'])(
  '%s spells out no command',
  (path) => {
    const command =
      /\bagents (plan|config|project|actor|action|user|token|login|worker|up|do|\$)\b/;
    const files = readdirSync(join(ROOT, path), { recursive: true, encoding: 'utf8' });
    const spelling = files
      .filter((file) => file.endsWith('.ts'))
      .filter((file) => command.test(readFileSync(join(ROOT, path, file), 'utf8')));
    expect(spelling).toEqual([]);
  },
);
