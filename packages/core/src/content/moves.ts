import type { Change } from './changeset';
import type { TextSource } from './text-bytes';

/** A change as a diff shows it. For a file that moved, `old` is what it was at its old path. */
export interface ShownChange extends Change {
  moved?: { from: string; similarity: number };
}

/** In percent, as git has it. */
const LEAST_SIMILARITY = 50;
/** A line that more deleted files than this share says nothing of where a file came from. */
const MOST_OWNERS = 100;

interface Candidate {
  change: Change;
  /** For each line, the characters that all its copies take. */
  lines: Map<string, number>;
  size: number;
}

function toCandidates(changes: readonly Change[], read: TextSource): Candidate[] {
  return changes.flatMap((change) => {
    const version = change.new ?? change.old;
    const readable = version && version.mode !== '120000' ? read(version) : undefined;
    if (!readable || !('text' in readable)) return [];
    const lines = new Map<string, number>();
    for (const line of readable.text.match(/[^\n]*\n|[^\n]+/g) ?? [])
      lines.set(line, (lines.get(line) ?? 0) + line.length);
    return { change, lines, size: readable.text.length };
  });
}

function similarityOf(source: Candidate, target: Candidate): number {
  let shared = 0;
  for (const [line, size] of target.lines) shared += Math.min(size, source.lines.get(line) ?? 0);
  // Lines in another order are still an edit.
  return Math.min(99, Math.floor((100 * shared) / Math.max(source.size, target.size)));
}

/** How many of the deleted files that share most with an added one are compared with it in full. */
const FINALISTS = 4;

interface Pair {
  source: Change;
  target: Change;
  similarity: number;
}

/** The most alike come first. */
function findSimilarPairs(sources: Candidate[], targets: Candidate[]): Pair[] {
  const owners = new Map<string, Candidate[]>();
  for (const source of sources) {
    for (const line of source.lines.keys()) {
      const known = owners.get(line);
      if (known) known.push(source);
      else owners.set(line, [source]);
    }
  }
  const pairs = targets.flatMap((target) => {
    const shared = new Map<Candidate, number>();
    for (const [line, size] of target.lines) {
      const sharing = owners.get(line) ?? [];
      if (sharing.length > MOST_OWNERS) continue;
      for (const source of sharing) shared.set(source, (shared.get(source) ?? 0) + size);
    }
    return [...shared]
      .sort(([, a], [, b]) => b - a)
      .slice(0, FINALISTS)
      .map(([source]) => ({
        source: source.change,
        target: target.change,
        similarity: similarityOf(source, target),
      }));
  });
  return pairs
    .filter(({ similarity }) => similarity >= LEAST_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity);
}

/** The added and the deleted files, if there are both. Only their texts can show a move. */
export function mayHaveMoved(changes: readonly Change[]): Change[] {
  const ends = changes.filter((it) => !it.old || !it.new);
  return ends.some((it) => it.old) && ends.some((it) => it.new) ? ends : [];
}

/**
 * Makes one change of a deleted and an added file that have the same content or, given `read`,
 * mostly the same lines.
 */
export function pairMoves(changes: readonly Change[], read?: TextSource): ShownChange[] {
  const ends = mayHaveMoved(changes);
  const moves = new Map<Change, ShownChange>();
  const sources = new Set<Change>();
  const isFree = (change: Change): boolean => !moves.has(change) && !sources.has(change);
  const take = ({ source, target, similarity }: Pair): void => {
    if (!isFree(source) || !isFree(target)) return;
    sources.add(source);
    moves.set(target, { ...target, old: source.old, moved: { from: source.path, similarity } });
  };

  const deleted = new Map(ends.filter((it) => it.old).map((it) => [it.old?.hash, it]));
  for (const target of ends.filter((it) => it.new)) {
    const source = deleted.get(target.new?.hash);
    if (source) take({ source, target, similarity: 100 });
  }
  if (read) {
    const rest = toCandidates(mayHaveMoved(ends.filter(isFree)), read);
    const [gone, added] = [rest.filter((it) => it.change.old), rest.filter((it) => it.change.new)];
    for (const pair of findSimilarPairs(gone, added)) take(pair);
  }
  return changes.filter((it) => !sources.has(it)).map((it) => moves.get(it) ?? it);
}
