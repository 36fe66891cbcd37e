import { firstLine } from '@coppice/core/base';

const MAX_SEARCHED = 2 * 2 ** 20;
const MAX_LINES = 20;
const MAX_LINE = 200;
/** The share of the wanted text's letter pairs that a passage needs in order to be worth showing. */
const LEAST_LIKENESS = 0.4;

function pairsOf(line: string): Set<string> {
  const letters = ` ${line.trim().slice(0, MAX_LINE).toLowerCase()} `;
  return new Set(Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2)));
}

function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const pair of a) if (b.has(pair)) shared++;
  // The first term finds a phrase within a long line, and the second prefers a line of its own size.
  return (shared / a.size + (2 * shared) / (a.size + b.size)) / 2;
}

/** The lines of a text that are most like `wanted`, each after its number. Undefined if none is close. */
export function findNearestText(text: string, wanted: string): string | undefined {
  const lines = text
    .slice(0, MAX_SEARCHED)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
  const sought = wanted.trim().split('\n', MAX_LINES).map(pairsOf);
  const size = sought.reduce((sum, pairs) => sum + pairs.size, 0);
  const scores = new Float64Array(lines.length);
  for (const [at, line] of lines.entries()) {
    if (!line) continue;
    const pairs = pairsOf(line);
    for (const [offset, other] of sought.entries()) {
      const start = at - offset;
      if (start >= 0)
        scores[start] = (scores[start] ?? 0) + (likeness(other, pairs) * other.size) / size;
    }
  }
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  if (best < LEAST_LIKENESS / Math.min(sought.length, 2)) return undefined;
  const start = scores.indexOf(best);
  const first = Math.max(start - 1, 0);
  const shown = (line: string): string =>
    line.length > MAX_LINE ? firstLine(line, MAX_LINE) : line;
  return lines
    .slice(first, start + sought.length + 1)
    .map((line, at) => `${first + at + 1}: ${shown(line)}`)
    .join('\n');
}
