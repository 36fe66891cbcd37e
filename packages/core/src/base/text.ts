import { closest, distance } from 'fastest-levenshtein';

/** Shortens text to about `limit` characters. Both ends stay, since errors come first or last. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = Math.floor(limit / 3);
  const omitted = `\n[… ${text.length - limit} characters left out …]\n`;
  return text.slice(0, head) + omitted + text.slice(head - limit);
}

export function firstLine(text: string, limit = 100): string {
  const line = text.trim().split('\n', 1)[0]?.trim() ?? '';
  return line.length > limit ? `${line.slice(0, limit - 1)}…` : line;
}

export function lastLines(text: string, most: number): string {
  return text.trim().split('\n').slice(-most).join('\n');
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function listSome(items: readonly string[], limit = 5): string {
  const shown = items.slice(0, limit).join(', ');
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

/** A sentence that offers the closest known word, or all of them when none is close. */
export function suggest(word: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const nearest = closest(word, known);
  const isClose = distance(word, nearest) <= Math.max(2, word.length / 2);
  return isClose ? ` Did you mean "${nearest}"?` : ` Known: ${listSome(known, 20)}.`;
}
