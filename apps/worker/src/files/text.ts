import { isUtf8 } from 'node:buffer';

// A model reads and writes plain UTF-8 with LF. These put its text into the form that a file has.

export const BYTE_ORDER_MARK = '\uFEFF';

export interface TextFile {
  kind: 'text';
  /** Without its byte-order mark. */
  text: string;
  /** Gives other text this file's encoding and mark. */
  encode(text: string): Buffer;
  /** The encoding's name, unless it is UTF-8 with no mark. */
  form?: string;
}

/** `unknown` is text in an encoding that the file does not state, such as Latin-1. */
export type Decoded = TextFile | { kind: 'binary' } | { kind: 'unknown' };

export function withoutMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

function decodeUtf16(bytes: Buffer): TextFile | undefined {
  const mark = bytes.toString('hex', 0, 2);
  if (!['fffe', 'feff'].includes(mark) || bytes.length % 2 > 0) return undefined;
  const ordered = (it: Buffer): Buffer => (mark === 'feff' ? Buffer.from(it).swap16() : it);
  const text = ordered(bytes).toString('utf16le', 2);
  if (/[\0\p{Surrogate}]/u.test(text)) return undefined;
  const encode = (it: string): Buffer => ordered(Buffer.from(BYTE_ORDER_MARK + it, 'utf16le'));
  return { kind: 'text', text, encode, form: 'UTF-16' };
}

/** An encoding is known by a byte-order mark or by being valid UTF-8, and is never guessed. */
export function decode(bytes: Buffer): Decoded {
  const wide = decodeUtf16(bytes);
  if (wide) return wide;
  if (bytes.includes(0)) return { kind: 'binary' };
  if (!isUtf8(bytes)) return { kind: 'unknown' };
  const text = bytes.toString();
  if (!text.startsWith(BYTE_ORDER_MARK))
    return { kind: 'text', text, encode: (it) => Buffer.from(it) };
  const encode = (it: string): Buffer => Buffer.from(BYTE_ORDER_MARK + it);
  return { kind: 'text', text: text.slice(1), encode, form: 'UTF-8 with a byte-order mark' };
}

export function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** Each line's text, and apart from that the end of each but the last. */
function splitLines(text: string): { lines: string[]; ends: string[] } {
  return { lines: text.split(/\r?\n/), ends: text.match(/\r?\n/g) ?? [] };
}

/** In a text with both kinds of end, a line that stays keeps its own, and a new one follows the line above. */
function keepMixedEnds(old: string, next: string): string {
  const [before, after] = [splitLines(old), splitLines(next)];
  const shift = before.lines.length - after.lines.length;
  let head = 0;
  while (head < after.ends.length && before.lines[head] === after.lines[head]) head++;
  let tail = after.lines.length;
  while (
    tail > head &&
    tail + shift > head &&
    before.lines[tail - 1 + shift] === after.lines[tail - 1]
  )
    tail--;
  const between = new Map<string, string[]>();
  for (let at = Math.min(tail + shift, before.ends.length) - 1; at >= head; at--) {
    const line = before.lines[at] as string;
    if (!between.has(line)) between.set(line, []);
    between.get(line)?.push(before.ends[at] as string);
  }
  let end = before.ends[0];
  const ended = after.lines.map((line, at) => {
    if (at === after.ends.length) return line;
    const own =
      at >= tail ? before.ends[at + shift] : at < head ? before.ends[at] : between.get(line)?.pop();
    end = own ?? (shift === 0 ? before.ends[at] : end);
    return line + end;
  });
  return ended.join('');
}

/** Gives text the line ends of the text that it replaces. Where that has no CRLF, it stays as written. */
export function keepLineEnds(old: string, next: string): string {
  if (!old.includes('\r\n')) return next;
  return /(?<!\r)\n/.test(old) ? keepMixedEnds(old, next) : next.replace(/\r?\n/g, '\r\n');
}

/** A last line that stays keeps its newline or its lack of one, unless that is the only change. */
export function keepFinalNewline(old: string, next: string): string {
  const [before = '', after = ''] = [old, next].map((it) => it.replace(/\r?\n$/, ''));
  const lastLine = (text: string): string => text.slice(text.lastIndexOf('\n') + 1);
  const stays = lastLine(before) !== '' && lastLine(before) === lastLine(after);
  return stays && withLf(before) !== withLf(after) ? after + old.slice(before.length) : next;
}
