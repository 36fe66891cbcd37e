import { CoppiceError, hashOf, matching } from '@coppice/core/base';
import type { Search } from '@coppice/core/content';
import { BYTE_ORDER_MARK } from '../files/text';
import type { WorkTree } from './work-tree';

const SEARCH_MS = 20_000;
const MAX_LINE = 300;
/** Far more than is shown of a line, so that a secret which starts in that part is whole, and is found. */
const KEPT_OF_LINE = 16 * 1024;
/** These two are more than a model is ever shown, so it is always told when there are further hits. */
const MAX_HITS_A_FILE = 5000;
const MAX_SHOWABLE = 2 ** 20;
const MAX_KEPT = 16 * 2 ** 20;
/** Past this, naming the files to git costs more than dropping the hits in others. */
const MAX_NAMED_FILES = 200;

/** Makes `^` and `$` mean what a reader sees, in a file with a byte-order mark or CRLF. */
function forAnyFile(pattern: string): string {
  const start = pattern.replace(/^(\(\?[a-z]+\))?\^/, `$&(?:${BYTE_ORDER_MARK})?`);
  return pattern.includes('$') ? `(*ANYCRLF)${start}` : start;
}

/** Matching lines by path. Git does the matching, in a process that a slow pattern cannot hang us in. */
export async function searchFiles(
  tree: WorkTree,
  pattern: string,
  glob: string,
  signal: AbortSignal,
): Promise<Map<string, string[]>> {
  const isWanted = matching([glob]);
  const selected = tree.paths().filter(isWanted);
  const named = selected.length <= MAX_NAMED_FILES ? selected : [];
  const flags = ['-I', '-n', '-z', '-P', '--no-color', `--max-count=${MAX_HITS_A_FILE}`];
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(SEARCH_MS)]);
  const git = tree.git.at(tree.files.root).with({ LC_ALL: 'C.UTF-8', GIT_LITERAL_PATHSPECS: '1' });
  const hits = new Map<string, Set<string>>();
  if (selected.length === 0) return new Map();

  const searchIn = async (scope: string[]): Promise<void> => {
    let [showable, kept, start] = [0, 0, ''];
    const take = (line: string): boolean => {
      const [path = '', number, text = ''] = (start + line).split('\0');
      // A file's name may hold a newline.
      start = number === undefined ? `${path}\n` : '';
      if (start || !isWanted(path)) return true;
      hits.set(path, (hits.get(path) ?? new Set<string>()).add(`${number}: ${text}`));
      showable += path.length + Math.min(text.length, MAX_LINE) + 4;
      kept += text.length;
      return showable < MAX_SHOWABLE && kept < MAX_KEPT;
    };
    const args = ['grep', ...scope, ...flags, '-e', forAnyFile(pattern), '--', ...named];
    const { status, complaint, wasStopped } = await git.eachLine(
      args,
      { signal: deadline, longest: KEPT_OF_LINE },
      take,
    );
    signal.throwIfAborted();
    if (wasStopped || status === 0 || status === 1) return;
    const cause = deadline.aborted ? 'it took too long' : complaint.replace(/^fatal: /, '');
    throw new CoppiceError(
      'bad_pattern',
      `The search failed: ${cause}. The pattern is a regular expression, so escape ( ) [ ] . * + ?`,
    );
  };
  // With --untracked, git skips the tracked files that .gitignore matches.
  await searchIn([]);
  if (selected.some((path) => !tree.isTracked(path))) await searchIn(['--untracked']);
  return new Map([...hits.keys()].sort().map((path) => [path, [...(hits.get(path) ?? [])]]));
}

export function hitLine(path: string, hit: string): string {
  return `${path}:${hit.slice(0, MAX_LINE).replace(/\p{Surrogate}$/u, '')}`;
}

export function fingerprint(hits: ReadonlyMap<string, string[]>): Search['hits'] {
  return [...hits].map(([path, lines]) => [path, hashOf(lines).slice(0, 16)]);
}
