import { z } from 'zod';
import type { ErrorCode } from '../base/error-codes';
import { CoppiceError, completeText } from '../base/errors';
import { nextActionSchema } from '../base/next-actions';
import type { PlanError } from '../plan/status';

export const errorViewSchema = z.object({
  // Not an enum, since a later release may add codes.
  code: z.string(),
  message: z.string().describe('What happened, then what to do, as commands of the CLI'),
  summary: z.string().describe('The message without the advice that "next" holds'),
  next: z.array(nextActionSchema).describe('What a person can do about it'),
});
export type ErrorView = z.infer<typeof errorViewSchema>;

export function errorView(error: PlanError): ErrorView {
  return { code: error.code, ...completeText(error) };
}

const problemSchema = z.object({
  message: z.string(),
  path: z.string(),
  line: z.int().optional(),
  file: z.string().optional(),
});

const refusalSchema = errorViewSchema.extend({ problems: z.array(problemSchema).optional() });

/** The body of every refusal. */
export const errorBodySchema = z.object({ error: refusalSchema });

const anyReleasesBody = z.object({ error: refusalSchema.omit({ summary: true, next: true }) });

/**
 * The error in a response's body. An older server sends no actions, and a newer one may send some
 * that are unknown here. Either way the message stands in for the summary, so no advice is lost.
 */
export function readRefusal(body: unknown): CoppiceError | undefined {
  const error =
    errorBodySchema.safeParse(body).data?.error ?? anyReleasesBody.safeParse(body).data?.error;
  return error && new CoppiceError(error.code as ErrorCode, completeText(error), error.problems);
}
