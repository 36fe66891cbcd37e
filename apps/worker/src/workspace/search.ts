import { CoppiceError, hashOf, matching } from '@coppice/core/base';
import type { Search } from '@coppice/core/content';
import type { WorkTree } from './work-tree';

const SEARCH_MS = 20_000;
const MAX_LINE = 300;
/** More than a model is ever shown, so it is always told when there are further hits. */
const MAX_HITS_A_FILE = 5000;

/** Matching lines by path. Git does the matching, in a process that a slow pattern cannot hang us in. */
export async function searchFiles(
  tree: WorkTree,
  pattern: string,
  glob: string,
  signal: AbortSignal,
): Promise<Map<string, string[]>> {
  const flags = [
    '-I',
    '-n',
    '-z',
    '-P',
    '--no-color',
    `--max-count=${MAX_HITS_A_FILE}`,
    '-e',
    pattern,
  ];
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(SEARCH_MS)]);
  const options = { signal: deadline, env: { LC_ALL: 'C.UTF-8' } };
  // With --untracked, git skips the tracked files that .gitignore matches.
  const passes = await Promise.all(
    [[], ['--untracked']].map((scope) =>
      tree.git.at(tree.files.root).attempt(['grep', ...scope, ...flags], options),
    ),
  );
  signal.throwIfAborted();

  const isWanted = matching([glob]);
  const hits = new Map<string, Set<string>>();
  for (const { status, output, complaint } of passes) {
    if (status !== 0 && status !== 1) {
      const cause = deadline.aborted ? 'it took too long' : complaint.replace(/^fatal: /, '');
      throw new CoppiceError(
        'bad_pattern',
        `The search failed: ${cause}. The pattern is a regular expression, so escape ( ) [ ] . * + ?`,
      );
    }
    for (const [, path = '', line, text = ''] of output
      .toString()
      .matchAll(/([^\0]*)\0(\d+)\0([^\n]*)\n/g)) {
      if (isWanted(path))
        hits.set(path, (hits.get(path) ?? new Set<string>()).add(`${line}: ${text}`));
    }
  }
  return new Map([...hits.keys()].sort().map((path) => [path, [...(hits.get(path) ?? [])]]));
}

export function hitLine(path: string, hit: string): string {
  return `${path}:${hit.slice(0, MAX_LINE)}`;
}

export function fingerprint(hits: ReadonlyMap<string, string[]>): Search['hits'] {
  return [...hits].map(([path, lines]) => [path, hashOf(lines).slice(0, 16)]);
}
