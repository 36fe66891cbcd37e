import { posix } from 'node:path';

const QUOTED = /'([^']*)'|"([^"]*)"/g;
const WORD = /[^\s;&|()<>='"`]+/g;
const CHANGE_OF_FOLDER = /\bcd\s+(?:'([^']*)'|"([^"]*)"|([^\s;&|()'"]+))/g;
/** As in `$PWD/setup.sh`. */
const LEADING_VARIABLE = /^\$\{?\w+\}?\//;

function wordsOf(command: string, pattern: RegExp): string[] {
  return [...command.matchAll(pattern)].map(([whole, ...groups]) => groups.find(Boolean) ?? whole);
}

/** Each path that a shell command may mean by one of its words, from its start or after a `cd`. */
export function namedPaths(command: string): Set<string> {
  const folders = ['.'];
  let latest = '.';
  for (const folder of wordsOf(command, CHANGE_OF_FOLDER)) {
    // An earlier `cd` may have been in a subshell, or may still hold.
    latest = posix.join(latest, folder);
    folders.push(folder, latest);
  }
  const words = [...wordsOf(command, WORD), ...wordsOf(command, QUOTED)];
  return new Set(
    folders.flatMap((folder) =>
      words.map((word) => posix.join(folder, word.replace(LEADING_VARIABLE, ''))),
    ),
  );
}
