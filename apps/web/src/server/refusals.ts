import {
  CoppiceError,
  completeText,
  describeIssues,
  ERROR_STATUS,
  type ErrorCode,
  formatPath,
} from '@coppice/core';
import { ORPCError, ValidationError } from '@orpc/server';
import type { z } from 'zod';
import { log } from './log';

type Refusal = ORPCError<string, Pick<CoppiceError, 'summary' | 'next' | 'problems'> | undefined>;

export function refusal({ code, message, summary, next, problems }: CoppiceError): Refusal {
  const status = new Map(Object.entries(ERROR_STATUS)).get(code) ?? ERROR_STATUS.conflict;
  return new ORPCError(code, { status, message, data: { summary, next, problems } });
}

// By name, since the store and a route may come from different bundles, each with its own class.
function isCoppiceError(error: unknown): error is CoppiceError {
  return error instanceof Error && error.name === 'CoppiceError';
}

/** Turns whatever a route threw into something that a client may be told. */
export function asRefusal(error: unknown): Refusal {
  if (isCoppiceError(error)) return refusal(error);
  if (
    error instanceof ORPCError &&
    error.code === 'BAD_REQUEST' &&
    error.cause instanceof ValidationError
  ) {
    const issues = describeIssues(error.cause.issues as z.core.$ZodIssue[]);
    const problems = issues.map(({ path, message }) => ({ path: formatPath(path), message }));
    const lines = problems.map(({ message }) => message);
    return refusal(new CoppiceError('invalid', lines.join('\n'), problems));
  }
  if (error instanceof ORPCError && error.status < 500) return error;
  log.error({ err: error }, 'A request failed');
  return new ORPCError('internal', {
    status: 500,
    message: 'The server failed. Its log says why.',
  });
}

const OUR_CODES: Record<string, ErrorCode> = {
  BAD_REQUEST: 'invalid',
  PAYLOAD_TOO_LARGE: 'too_large',
};

export function bodyOf({ code, message, data }: Refusal): unknown {
  const text = completeText({ ...data, message });
  const problems = data?.problems?.length ? data.problems : undefined;
  return { error: { code: OUR_CODES[code] ?? code, ...text, problems } };
}
