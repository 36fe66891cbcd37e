/** Codes that a request can be refused with, and the HTTP status of each. */
export const ERROR_STATUS = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  stale_approval: 409,
  terminal_state: 409,
  too_large: 413,
  rate_limited: 429,
} as const;

/** A fault in what a person supplied, placed so that a form or an editor can point at it. */
export interface Problem {
  message: string;
  path: string;
  line?: number;
  file?: string;
}

/** A failure whose message is written for the operator: what happened, then what to do. */
export class CoppiceError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
    this.name = 'CoppiceError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of the refusal that a worker gets once its lease has passed to another. */
export const FENCED = 'fenced';
