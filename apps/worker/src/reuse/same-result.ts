import type { ScriptStep, ToolCall } from '@coppice/core/plan';
import { readFile } from '../tools/read-file';
import { runCommand } from '../tools/run-command';
import { search } from '../tools/search';

// Whether a call that is made again shows its actor anything new.

/** What differs between two runs of a command that did the same. */
const NOISE: [RegExp, string][] = [
  [/ It changed .*\.\]$/, ']'],
  [/(\/var)?\/tmp\/[^\s'":)]+/g, 'TEMPORARY'],
  [/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?/g, 'TIME'],
  [/\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d{1,2} \d\d:\d\d(:\d\d)?/g, 'TIME'],
  [/\b\d\d?:\d\d:\d\d([.,]\d+)?/g, 'TIME'],
  [/\b(\d+m ?)?\d+([.,]\d+)? ?(ns|µs|us|ms|s|secs?|seconds?)\b/g, 'DURATION'],
  [/\bduration_ms:? [\d.]+/g, 'DURATION'],
  // A line's number, as grep and compilers print it.
  [/^([^\s:]+):\d+:/gm, '$1:'],
];

const PART_OF_FILE = /\n\[Lines \d+-\d+ of \d+\.[^\n]*\]$/;

/** A result with all that says nothing to its actor taken out. */
export function maskResult({ name }: ToolCall, output: string): string {
  if (name === search.name) return output.replace(/^(.*?):\d+: /gm, '$1: ');
  // The names that are offered in place of a missing file are only advice.
  if (name === readFile.name)
    return output.replace(/^(.* does not exist\.) (Did you|Known|Use list_files).*$/, '$1');
  if (name !== runCommand.name) return output;
  return NOISE.reduce((text, [noise, mask]) => text.replace(noise, mask), output);
}

/** For a read of some lines of a file, those lines. They may have moved, and still be the same. */
export function partShown({ call, output }: ScriptStep): string | undefined {
  return call?.name === readFile.name && PART_OF_FILE.test(output)
    ? output.replace(PART_OF_FILE, '')
    : undefined;
}
