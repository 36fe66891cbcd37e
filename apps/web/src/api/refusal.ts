import { type ErrorCode, type NextAction, type Problem, readRefusal } from '@coppice/core';
import { ORPCError } from '@orpc/client';
import { wordError, wordProblem } from './error-wording';

type Refusal = ORPCError<string, { problems: Problem[]; next: NextAction[] } | undefined>;

export function decodeRefusal(body: unknown, response: { status: number }): Refusal | undefined {
  const error = readRefusal(body);
  if (!error) return undefined;
  const given = error.problems ?? [];
  const summary = given.reduce(
    (text, it) => text.replace(it.message, () => wordProblem(it)),
    error.summary,
  );
  const problems = given.map((problem) => ({ ...problem, message: wordProblem(problem) }));
  return new ORPCError(error.code, {
    status: response.status,
    message: wordError({ ...error, summary }),
    data: { problems, next: error.next },
  });
}

/** The server understood the request and said no, so asking again would not help. */
export function isRefusal(error: unknown, code?: ErrorCode): error is Refusal {
  return error instanceof ORPCError && error.status < 500 && (!code || error.code === code);
}

export function problemsOf(error: unknown): Problem[] {
  return (isRefusal(error) && error.data?.problems) || [];
}

export function nextActionsOf(error: unknown): NextAction[] {
  return (isRefusal(error) && error.data?.next) || [];
}

export function problemAt(error: unknown, path: string): string | undefined {
  return problemsOf(error).find((problem) => problem.path.split(/[.[/]/)[0] === path)?.message;
}

export function explainError(error: Error): string {
  const isOffline = error instanceof TypeError && /fetch|load failed/i.test(error.message);
  return isOffline ? 'The server cannot be reached. Check that Coppice is running.' : error.message;
}
