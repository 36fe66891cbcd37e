import { closest, distance } from 'fastest-levenshtein';

/** `text.slice`, less half of a surrogate pair at either end, which providers refuse. */
export function sliceText(text: string, start: number, end?: number): string {
  return text.slice(start, end).replace(/^\p{Surrogate}|\p{Surrogate}$/gu, '');
}

/** A copy of a JSON value in which `change` has been made to every string and key. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as Value;
  const entries = Object.entries(value).map(([key, it]) => [change(key), mapStrings(it, change)]);
  return Object.fromEntries(entries);
}

/** A copy of a JSON value with U+FFFD in place of each half of a surrogate pair that stands alone. */
export function wellFormed<Value>(value: Value): Value {
  return mapStrings(value, (text) => text.replace(/\p{Surrogate}/gu, '\uFFFD'));
}

/** Shortens text to about `limit` characters. Both ends stay, since errors come first or last. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = Math.floor(limit / 3);
  const omitted = `\n[… ${Math.ceil(text.length - limit)} characters left out …]\n`;
  return sliceText(text, 0, head) + omitted + sliceText(text, text.length + head - limit);
}

export function firstLine(text: string, limit = 100): string {
  const line = text.trim().split('\n', 1)[0]?.trim() ?? '';
  return line.length > limit ? `${sliceText(line, 0, limit - 1)}…` : line;
}

/** The first line that says something itself: not a quotation, nor the line that leads into one. */
export function firstOwnLine(text: string, limit?: number): string {
  return firstLine(text.replace(/^(.*:\r?\n)?>.*$/gm, '').trim() || text, limit);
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
  // Comparing takes time in proportion to both lengths, and no name is that long.
  if (word.length > 1000) return ` Known: ${listSome(known, 20)}.`;
  const nearest = closest(word, known);
  const isClose = distance(word, nearest) <= Math.max(2, word.length / 2);
  return isClose ? ` Did you mean "${nearest}"?` : ` Known: ${listSome(known, 20)}.`;
}
