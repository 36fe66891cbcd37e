import type { ErrorCode } from './error-codes';
import type { NextAction } from './next-actions';

/** A fault in what a person supplied, placed so that a form or an editor can point at it. */
export interface Problem {
  message: string;
  path: string;
  line?: number;
  file?: string;
}

export interface ErrorText {
  /** Complete in itself: the summary, then the next actions as commands. */
  message: string;
  /** What happened, for a client that words the next actions itself. */
  summary: string;
  next: NextAction[];
}

/** An error with no next actions, or one that 0.1.0 wrote, has only a message. */
export function completeText({
  message,
  summary = message,
  next = [],
}: Partial<ErrorText> & { message: string }): ErrorText {
  return { message, summary, next };
}

/** A failure whose message is written for the operator: what happened, then what to do. */
export class CoppiceError extends Error implements ErrorText {
  readonly summary: string;
  readonly next: NextAction[];

  constructor(
    readonly code: ErrorCode,
    text: string | ErrorText,
    readonly problems: Problem[] = [],
  ) {
    const { message, summary, next } =
      typeof text === 'string' ? completeText({ message: text }) : text;
    super(message);
    this.name = 'CoppiceError';
    this.summary = summary;
    this.next = next;
  }

  /** The same error, with its message and its summary changed alike. */
  reworded(change: (text: string) => string): CoppiceError {
    const text = { message: change(this.message), summary: change(this.summary), next: this.next };
    return new CoppiceError(this.code, text, this.problems);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
