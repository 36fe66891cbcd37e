import { decode, keepLineEnds, withLf, withoutMark } from '../files/text';
import { findNearestText } from './nearest-text';
import { badCall } from './tool';

export const NOT_UTF8 = 'The file is not UTF-8, and its encoding is not known';
export const USE_ICONV = 'use run_command with a program that is told the encoding, such as iconv';

const MAX_REPLACEMENTS = 100_000;

type Span = [start: number, end: number];

/** Overlapping ones too, as those of "aa" are in "aaa". */
function findExactly(text: string, wanted: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    if (spans.push([at, at + wanted.length]) > MAX_REPLACEMENTS)
      throw badCall(
        `old_text is in the file more than ${MAX_REPLACEMENTS} times. Use run_command.`,
      );
  }
  return spans;
}

/** Turns rising offsets in `withLf(text)` into offsets in `text`. */
function offsetsIn(text: string): (offset: number) => number {
  let [dropped, next] = [0, text.indexOf('\r\n')];
  return (offset) => {
    for (; next >= 0 && next < offset + dropped; dropped++) next = text.indexOf('\r\n', next + 2);
    return offset + dropped;
  };
}

/** Models write LF, which stands for CRLF where the file has that. */
function find(text: string, wanted: string, all: boolean): Span[] {
  const exact = findExactly(text, wanted);
  if (!wanted.includes('\n')) return exact;
  const [startOf, endOf] = [offsetsIn(text), offsetsIn(text)];
  const loose = findExactly(withLf(text), withLf(wanted)).map(
    ([start, end]): Span => [startOf(start), endOf(end)],
  );
  const isSingledOut = !all && loose.length > 1 && exact.length === 1;
  return isSingledOut || loose.length === 0 ? exact : loose;
}

/** The end of the line at an offset, or for a last line that has none, of the one above. */
function lineEndAt(text: string, offset: number): string {
  const below = text.indexOf('\n', offset);
  const at = below >= 0 ? below : text.lastIndexOf('\n');
  return text[at - 1] === '\r' ? '\r\n' : '\n';
}

function replaceSpans(text: string, spans: Span[], newText: string): string {
  const hasEnds = newText.includes('\n') && text.includes('\r\n');
  const parts: string[] = [];
  let done = 0;
  for (const [start, end] of spans) {
    if (start < done) continue;
    const old = text.slice(start, end);
    const fitted = hasEnds
      ? keepLineEnds(old.includes('\n') ? old : lineEndAt(text, end), newText)
      : newText;
    parts.push(text.slice(done, start), fitted);
    done = end;
  }
  return parts.join('') + text.slice(done);
}

export interface Replacing {
  all?: boolean;
  /** Takes secrets out of the text that a failure quotes. */
  redact?: (text: string) => string;
}

function requireSpans(
  text: string,
  oldText: string,
  { all = false, redact }: Replacing,
  shown = text,
): Span[] {
  const spans = oldText ? find(text, oldText, all) : [];
  if (spans.length > 1 && !all) {
    throw badCall(
      `old_text is in the file ${spans.length} times. Add lines around it to single one out, or set replace_all.`,
    );
  }
  if (spans.length > 0) return spans;
  const nearest = findNearestText(redact?.(shown) ?? shown, oldText);
  throw badCall(
    nearest
      ? `old_text is not in the file. Copy it exactly, with its indentation. The nearest text, after its line numbers:\n${nearest}`
      : 'old_text is not in the file. Read the file again and copy the text exactly, with its indentation.',
  );
}

/** Works on bytes, one character to each, so that those around the passage stay whatever they mean. */
function replaceBytes(bytes: Buffer, oldText: string, newText: string, how: Replacing): Buffer {
  const isNew = (letter: string): boolean => letter > '\x7f' && !oldText.includes(letter);
  if (oldText.includes('\uFFFD') || [...newText].some(isNew))
    throw badCall(
      `${NOT_UTF8}, so old_text and new_text can hold only ASCII. For other letters, ${USE_ICONV}.`,
    );
  const asBytes = (text: string): string => Buffer.from(text).toString('latin1');
  const text = bytes.toString('latin1');
  const spans = requireSpans(text, asBytes(oldText), how, bytes.toString());
  // In Shift JIS, GBK and Big5, the second byte of a letter can look like ASCII.
  if (
    spans.some(([start]) => /^[\x80-\xff][@-~]/.test(text.slice(Math.max(start - 1, 0), start + 1)))
  )
    throw badCall(
      `${NOT_UTF8}, and old_text may start in the middle of a letter. Start it elsewhere.`,
    );
  return Buffer.from(replaceSpans(text, spans, asBytes(newText)), 'latin1');
}

/** Replaces the one occurrence of `oldText`, or each. The encoding and the line ends stay as they are. */
export function replaceText(
  bytes: Buffer,
  oldText: string,
  newText: string,
  how: Replacing = {},
): Buffer {
  const file = decode(bytes);
  if (file.kind !== 'text') return replaceBytes(bytes, oldText, newText, how);
  const [from = '', to = ''] = file.form ? [oldText, newText].map(withoutMark) : [oldText, newText];
  return file.encode(replaceSpans(file.text, requireSpans(file.text, from, how), to));
}
