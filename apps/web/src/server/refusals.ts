import {
  type CoppiceError,
  describeIssues,
  ERROR_STATUS,
  formatPath,
  type Problem,
} from '@coppice/core';
import { ORPCError, ValidationError } from '@orpc/server';
import type { z } from 'zod';
import { log } from './log';

type Refusal = ORPCError<string, Problem[] | undefined>;

export function refusal(code: string, message: string, problems?: Problem[]): Refusal {
  const status = new Map(Object.entries(ERROR_STATUS)).get(code) ?? ERROR_STATUS.conflict;
  return new ORPCError(code, { status, message, data: problems?.length ? problems : undefined });
}

// By name, since the store and a route may come from different bundles, each with its own class.
function isCoppiceError(error: unknown): error is CoppiceError {
  return error instanceof Error && error.name === 'CoppiceError';
}

/** Turns whatever a route threw into something that a client may be told. */
export function asRefusal(error: unknown): Refusal {
  if (isCoppiceError(error)) return refusal(error.code, error.message, error.problems);
  if (
    error instanceof ORPCError &&
    error.code === 'BAD_REQUEST' &&
    error.cause instanceof ValidationError
  ) {
    const issues = describeIssues(error.cause.issues as z.core.$ZodIssue[]);
    const problems = issues.map(({ path, message }) => ({ path: formatPath(path), message }));
    return refusal('invalid', problems.map(({ message }) => message).join('\n'), problems);
  }
  if (error instanceof ORPCError && error.status < 500) return error;
  log.error({ err: error }, 'A request failed');
  return new ORPCError('internal', {
    status: 500,
    message: 'The server failed. Its log says why.',
  });
}

const OUR_CODES: Record<string, string> = {
  BAD_REQUEST: 'invalid',
  PAYLOAD_TOO_LARGE: 'too_large',
};

export function bodyOf({ code, message, data }: Refusal): unknown {
  return { error: { code: OUR_CODES[code] ?? code, message, problems: data } };
}
