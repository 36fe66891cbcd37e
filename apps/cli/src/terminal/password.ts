import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { CoppiceError } from '@coppice/core';
import { canPrompt } from './prompt';

const MAX_PASSWORD = 4096;

/** All of standard input. `what` names it in an error. */
export async function readStdin(what: string, most: number): Promise<string> {
  let text = '';
  for await (const part of process.stdin.setEncoding('utf8')) {
    text += part;
    if (text.length > most)
      throw new CoppiceError('invalid', `Standard input is too long to be a ${what}.`);
  }
  if (text.replace(/\r?\n$/, '')) return text;
  throw new CoppiceError('invalid', `Standard input is empty. Pipe the ${what} in.`);
}

/** All of standard input, less one line ending. Spaces are part of a password. */
export async function passwordFromStdin(): Promise<string> {
  if (canPrompt()) return askPassword();
  return (await readStdin('password', MAX_PASSWORD)).replace(/\r?\n$/, '');
}

/** Reads a line at the terminal without showing it. */
export async function askPassword(label = 'Password'): Promise<string> {
  const unseen = new Writable({ write: (_part, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output: unseen, terminal: true });
  process.stderr.write(`${label}: `);
  const ended = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  const password = await Promise.race([lines.question('').catch(() => undefined), ended]);
  lines.close();
  process.stderr.write('\n');
  if (password) return password;
  throw new CoppiceError('invalid', `No ${label.toLowerCase()} was given.`);
}
