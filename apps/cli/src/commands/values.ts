import { CoppiceError } from '@coppice/core';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';

// Readers for what is typed on the command line.

export function amount(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('It must be a number such as 5 or 2.5, and not negative.');
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function notEmpty(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError('It must not be empty.');
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function assignment(
  text: string,
  earlier: Record<string, string> = {},
): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined)
    throw new InvalidArgumentError('It must be NAME=VALUE.');
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`"${name}" is given twice.`);
  return { ...earlier, [name]: value };
}

/** Text that becomes part of a URL's path, where nothing, `.` or `..` would name another route. */
export function identifier(field: string): (text: string) => string {
  return (text) => {
    const trimmed = text.trim();
    if (!trimmed) throw new CoppiceError('invalid', `${field} must not be empty`);
    if (/^\.+$/.test(trimmed)) throw new CoppiceError('invalid', `${field} cannot be "${trimmed}"`);
    return trimmed;
  };
}

function planArgument(): Argument {
  return new Argument('<plan>', "a plan's id, or a unique end of it").argParser(
    identifier('plan_id'),
  );
}

/** A subcommand whose first argument is a plan. */
export function planCommand(group: Command, name: string, description: string): Command {
  return group.command(name).description(description).addArgument(planArgument());
}

export function decisionArgument(): Argument {
  const description = "PLAN/KEY, a decision's id, or a unique end of it";
  return new Argument('<decision>', description).argParser(identifier('decision_id'));
}

export function strictOption(): Option {
  return new Option(
    '--strict',
    "amend where it would merge, and count an outside agent's commands as having read every file",
  );
}

export function attachOption(): Option {
  return new Option(
    '--attach <file>',
    'an image or a text file for the actor (repeatable)',
  ).argParser(repeated);
}

export function lineOfFile(text: string): { path: string; line: number } {
  const [, path, line] = /^(.+):([1-9]\d{0,8})$/s.exec(text) ?? [];
  if (path === undefined)
    throw new InvalidArgumentError('It must be PATH:LINE, such as src/a.ts:12.');
  return { path, line: Number(line) };
}

/** What `--decision` names: KEY or CHILD/KEY, also with the plan's own id in front. */
export function decisionIn(plan: string, key: string | undefined): string | undefined {
  const [, start] = /^(\w{8,})\//.exec(key?.toUpperCase() ?? '') ?? [];
  const id = plan.toUpperCase();
  const hasPlan = start !== undefined && (id.endsWith(start) || start.endsWith(id));
  return hasPlan ? key : key && `${plan}/${key}`;
}
