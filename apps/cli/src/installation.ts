import { readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isExecutable } from '@coppice/machine';
import { homeFolder } from './home';

/** This file is as deep in `src` as its bundle is in `dist`. */
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export function version(): string {
  return JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;
}

/** PATH as the person's shell has it, without the folders that `npm start` and `npx` add. */
export function shellPath(): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.filter((folder) => folder && !/node_modules\/\.bin$|node-gyp-bin$/.test(folder));
}

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The script that was run. It is outside `ROOT` when npm installed sources that were built elsewhere. */
function entryScript(): string {
  return realpathSync(process.argv[1] ?? join(ROOT, 'bin', 'agents.mjs'));
}

/** The folder to put on PATH, if there is one. npm leaves links such as `bin/agents` out. */
export function commandFolder(): string | undefined {
  const started = process.argv[1] ?? '';
  return [dirname(entryScript()), dirname(started)].find((folder) =>
    isExecutable(join(folder, 'agents')),
  );
}

export function isOnPath(): boolean {
  const found = shellPath()
    .map((folder) => join(folder, 'agents'))
    .find(isExecutable);
  return found !== undefined && realpathSync(found) === entryScript();
}

function program(): string {
  if (isOnPath()) return 'agents';
  const folder = commandFolder();
  return folder ? shellWord(join(folder, 'agents')) : `node ${shellWord(entryScript())}`;
}

let invocation: string | undefined;

/** A command that can be pasted into another terminal as it is. */
export function agents(words: string): string {
  invocation ??= process.env.COPPICE_HOME
    ? `COPPICE_HOME=${shellWord(homeFolder())} ${program()}`
    : program();
  return `${invocation} ${words}`;
}

const MENTION =
  /(?<="|(?::|\b[Rr]un|\bwith)\s+)agents (plan|project|actor|action|profile|config|invariant|up|worker|backup|restore|open|doctor|sync|do|login|logout|user|token|webhook|--help)\b/g;

/** The server cannot know how this program is started, so its messages say `agents …`. */
export function withPastableCommands(message: string): string {
  return message.replace(MENTION, (_, command: string) => agents(command));
}
