import { advise, CoppiceError, errorBodySchema } from '@coppice/core';
import { expect, test } from 'vitest';
import { decodeRefusal, problemsOf } from '../src/api/refusal';
import { asRefusal, bodyOf } from '../src/server/refusals';

function send(error: CoppiceError) {
  const refusal = asRefusal(error);
  const body = JSON.parse(JSON.stringify(bodyOf(refusal)));
  return { body, shown: decodeRefusal(body, refusal) };
}

test('the API gives a command and its data, and the dashboard shows no command', () => {
  const action = { do: 'resume', plan_id: 'P1', after: 'Commit or stash them' } as const;
  const { body, shown } = send(new CoppiceError('conflict', advise('It stopped.', action)));
  expect(body.error).toEqual({
    code: 'conflict',
    message: 'It stopped. Commit or stash them, then run: agents plan resume P1',
    summary: 'It stopped.',
    next: [action],
  });
  expect(shown?.message).toBe('It stopped.\nCommit or stash them, then resume the plan.');
});

test('a refusal with no actions keeps its problems', () => {
  const problems = [{ path: 'name', message: 'name is required' }];
  const { body, shown } = send(new CoppiceError('invalid', 'name is required', problems));
  expect(errorBodySchema.parse(body).error).toMatchObject({ next: [], problems });
  expect([shown?.status, shown?.message]).toEqual([400, 'The name is required']);
  expect(problemsOf(shown)).toEqual([{ path: 'name', message: 'The name is required' }]);
});

test("a fault in a request is told in a form's words, and one in a file by its key", () => {
  const told = (problem) => {
    const { message } = problem;
    const error = { code: 'invalid', message, summary: message, next: [], problems: [problem] };
    return decodeRefusal({ error }, { status: 400 }).message;
  };
  expect([
    told({ path: 'budget_usd', message: 'budget_usd must be at least 0.' }),
    told({ path: 'checks[1]', message: 'checks[1] must not be empty.' }),
    told({ path: 'api_key_env', message: 'api_key_env is required.', line: 3 }),
  ]).toEqual([
    'The budget must be at least 0.',
    'Entry 2 of the checks must not be empty.',
    'api_key_env is required.',
  ]);
});
