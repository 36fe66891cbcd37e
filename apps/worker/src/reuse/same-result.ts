import type { ScriptStep, ToolCall } from '@coppice/core/plan';
import type { Difference } from '@coppice/core/reuse';
import { readFile } from '../tools/read-file';
import { runCommand } from '../tools/run-command';
import { search } from '../tools/search';
import type { Workspace } from '../workspace/workspace';

// Whether a call that is made again shows its actor anything new.

/** As grep and compilers print it. */
const LINE_NUMBER = /^([^\s:]+):\d+:/gm;
const MAX_FILES_CONSULTED = 500;

/** What differs between two runs of a command that did the same. */
const NOISE: [RegExp, string][] = [
  [/ It changed .*\.\]$/, ']'],
  [/(\/var)?\/tmp\/[^\s'":)]+/g, 'TEMPORARY'],
  [/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?/g, 'TIME'],
  [/\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) +\d{1,2} \d\d:\d\d(:\d\d)?/g, 'TIME'],
  [/\b\d\d?:\d\d:\d\d([.,]\d+)?/g, 'TIME'],
  [/\b(\d+m ?)?\d+([.,]\d+)? ?(ns|µs|us|ms|s|secs?|seconds?)\b/g, 'DURATION'],
  [/\bduration_ms:? [\d.]+/g, 'DURATION'],
  [LINE_NUMBER, '$1:'],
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

/** Whether a command printed the same. A time or a path that it quoted from a changed file is no noise. */
export async function isSameOutput(
  then: ScriptStep,
  now: ScriptStep,
  differences: readonly Difference[] = [],
  workspace: Workspace,
): Promise<boolean> {
  const { call } = now;
  if (!call || maskResult(call, then.output) !== maskResult(call, now.output)) return false;
  const linesOf = ({ output }: ScriptStep): string[] =>
    output
      .split('\n')
      .map((line) => line.replace(/^([^\s:]+:)?\s*\d+[:\t]|^[^\s:]+:(?=\S)/, '').trim());
  const before = new Set(linesOf(then));
  const changed = linesOf(now).filter((line) => line && !before.has(line));
  for (const { path } of changed.length > 0 ? differences.slice(0, MAX_FILES_CONSULTED) : []) {
    const file = await workspace.read(path);
    if (changed.some((line) => file?.bytes.includes(line))) return false;
  }
  return true;
}

/** Whether the lines that a read of part of a file showed are still in it, though they have moved. */
export async function arePartsStillThere(
  then: ScriptStep,
  now: ScriptStep,
  workspace: Workspace,
): Promise<boolean> {
  const seen = now.observed.at(-1);
  if (then.call?.name !== readFile.name || !PART_OF_FILE.test(then.output) || seen?.kind !== 'file')
    return false;
  const text = workspace.secrets.redact((await workspace.read(seen.path))?.bytes.toString() ?? '');
  return `\n${text}`.includes(`\n${then.output.replace(PART_OF_FILE, '')}`);
}
