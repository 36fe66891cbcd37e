import {
  CoppiceError,
  decodeText,
  type ErrorCode,
  escapeBytes,
  hasStrayBytes,
  messageOf,
} from '@coppice/core';
import { withPastableCommands } from '../installation';
import { printable, printableCopy } from './printable';
import { style } from './style';

const ERROR_NAMES: Partial<Record<ErrorCode, string>> = {
  invalid: 'ValidationError',
  terminal_state: 'PlanError',
};

/**
 * All that a command prints goes through here. Views get only printable copies, so text from a
 * user, a model or a repository cannot drive the terminal, whichever view forgets about it.
 */
export class Output {
  constructor(readonly isJson: boolean) {}

  /** The command's one result. */
  result<Value>(value: Value, render: (value: Value) => string): void {
    if (this.isJson) console.log(printable(JSON.stringify(value, null, 2)));
    else console.log(render(printableCopy(value)));
  }

  /** Text for another program to read. A terminal still gets only what is printable. */
  verbatim(text: string | Buffer): void {
    if (!process.stdout.isTTY) return void process.stdout.write(text);
    const decoded = typeof text === 'string' ? text : decodeText(text);
    process.stdout.write(printable(hasStrayBytes(decoded) ? escapeBytes(decoded) : decoded));
  }

  /** More for a person to read, on standard output. */
  aside<Value>(value: Value, render: (value: Value) => string): void {
    if (!this.isJson) console.log(render(printableCopy(value)));
  }

  /** Progress and hints, which stay out of pipes. */
  note<Value>(value: Value, render: (value: Value) => string = String): void {
    const text = render(printableCopy(value));
    if (text) console.error(text);
  }

  failure(error: unknown): void {
    const { code, message, summary, next, problems } =
      error instanceof CoppiceError ? error : new CoppiceError('internal', messageOf(error));
    const body = { code, message, summary, next, ...(problems.length > 0 && { problems }) };
    const name = style.red(`${ERROR_NAMES[code] ?? 'Error'}:`);
    if (this.isJson) this.result({ error: body }, String);
    else this.note(message, (text) => `${name} ${withPastableCommands(text)}`);
    if (process.env.COPPICE_DEBUG && error instanceof Error) this.note(error.stack);
  }
}
