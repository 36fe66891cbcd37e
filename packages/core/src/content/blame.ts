import { diffLines } from 'diff';
import { MAX_EDIT_LENGTH } from './diff';

export interface BlameRange<Author> {
  side: 'new' | 'old';
  start: number;
  end: number;
  author: Author;
}

type Line<Author> = { original: number } | { author: Author };

function lineCount(text: string): number {
  return text.match(/[^\n]*\n|[^\n]+/g)?.length ?? 0;
}

function toRanges<Author>(
  side: 'new' | 'old',
  authors: (Author | undefined)[],
): BlameRange<Author>[] {
  const ranges: BlameRange<Author>[] = [];
  for (const [index, author] of authors.entries()) {
    if (author === undefined) continue;
    const last = ranges.at(-1);
    if (last?.author === author && last.end === index) last.end += 1;
    else ranges.push({ side, start: index + 1, end: index + 1, author });
  }
  return ranges;
}

/** Who wrote each new line of a file, and who removed each old one, over a series of edits. */
export function blame<Author>(
  original: string,
  edits: readonly { text: string; author: Author }[],
): BlameRange<Author>[] {
  let text = original;
  let lines: Line<Author>[] = Array.from({ length: lineCount(text) }, (_, at) => ({
    original: at,
  }));
  const removers: (Author | undefined)[] = lines.map(() => undefined);

  for (const { text: edited, author } of edits) {
    const parts = diffLines(text, edited, { maxEditLength: MAX_EDIT_LENGTH }) ?? [
      { added: false, removed: true, count: lines.length },
      { added: true, removed: false, count: lineCount(edited) },
    ];
    let position = 0;
    const before = lines;
    lines = parts.flatMap(({ added, removed, count }): Line<Author>[] => {
      if (added) return Array.from({ length: count }, () => ({ author }));
      const passed = before.slice(position, position + count);
      position += count;
      if (!removed) return passed;
      for (const line of passed) if ('original' in line) removers[line.original] = author;
      return [];
    });
    text = edited;
  }
  const writers = lines.map((line) => ('author' in line ? line.author : undefined));
  return [...toRanges('new', writers), ...toRanges('old', removers)];
}
