import { createInterface } from 'node:readline/promises';
import { setTimeout as pause } from 'node:timers/promises';

export function canPrompt(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

const DRAIN_MS = 50;

/** A "y" that was typed while the plan worked must not answer a gate that had not yet been shown. */
async function discardTypedAhead(): Promise<void> {
  if (!process.stdin.isTTY) return;
  process.stdin.setRawMode(true).resume();
  await pause(DRAIN_MS);
  process.stdin.setRawMode(false).pause();
}

/** One line from the person, or undefined if they end the input. `typed` is there for them to edit. */
export async function ask(question: string, typed = ''): Promise<string | undefined> {
  await discardTypedAhead();
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  // Readline swallows Ctrl-C, which should mean here what it means at any other time.
  lines.once('SIGINT', () => {
    lines.close();
    if (!process.emit('SIGINT', 'SIGINT')) process.kill(process.pid, 'SIGINT');
  });
  const ended = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  const answered = lines.question(`${question} `).catch(() => undefined);
  if (typed) lines.write(typed);
  const answer = await Promise.race([answered, ended]);
  lines.close();
  if (answer === undefined) process.stderr.write('\n');
  return answer?.trim();
}

export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await ask(`${question} [y/N]`)) ?? '');
}
