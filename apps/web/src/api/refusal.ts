import type { Problem } from '@coppice/core';
import { ORPCError } from '@orpc/client';

type Refusal = ORPCError<string, Problem[]>;

interface RefusalBody {
  error?: { code: string; message: string; problems?: Problem[] };
}

export function decodeRefusal(body: unknown, response: { status: number }): Refusal | undefined {
  const error = (body as RefusalBody | null | undefined)?.error;
  if (!error?.code) return undefined;
  return new ORPCError(error.code, {
    status: response.status,
    message: error.message,
    data: error.problems ?? [],
  });
}

/** The server understood the request and said no, so asking again would not help. */
export function isRefusal(error: unknown, code?: string): error is Refusal {
  return error instanceof ORPCError && error.status < 500 && (!code || error.code === code);
}

export function problemsOf(error: unknown): Problem[] {
  return isRefusal(error) && Array.isArray(error.data) ? error.data : [];
}

export function problemAt(error: unknown, path: string): string | undefined {
  return problemsOf(error).find((problem) => problem.path.split(/[.[/]/)[0] === path)?.message;
}

export function explainError(error: Error): string {
  const isOffline = error instanceof TypeError && /fetch|load failed/i.test(error.message);
  return isOffline ? 'The server cannot be reached. Check that Coppice is running.' : error.message;
}
