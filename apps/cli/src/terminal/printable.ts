// Control characters drive a terminal, and bidirectional overrides reorder the code under review.
// Tabs and line ends, CRLF among them, do neither.
const UNSAFE = /(?![\t\n]|\r\n)[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** Text with every character that a terminal would obey spelt out, as JSON spells it. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A copy of a JSON value in which every string is printable. */
export function printableCopy<Value>(value: Value): Value {
  if (typeof value === 'string') return printable(value) as Value;
  if (Array.isArray(value)) return value.map(printableCopy) as Value;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [printable(key), printableCopy(item)]);
  return Object.fromEntries(entries);
}
