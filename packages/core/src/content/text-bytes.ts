import type { FileVersion } from './changeset';

/** A file's text, or why it has none to show. */
export type Readable = { text: string } | { omitted: 'binary' | 'too_large' };
export type TextSource = (version: FileVersion) => Readable;

// A file need not be in UTF-8, and its encoding is never guessed. The usual decoding turns every
// stray byte into the same character, which would make different files equal.

const STRICT = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** No UTF-8 decodes to half a surrogate pair, so these can stand for the bytes 80 to FF. */
const STRAY_BASE = 0xdc00;
const STRAY = /[\udc80-\udcff]/u;
const TO_ESCAPE = /[\udc80-\udcff]|\\(?=x[0-9a-f]{2})/gu;
const ESCAPE = /\\x([0-9a-f]{2})/;

/** The length of the character that starts at `at`, or 0 if none does. */
function characterLength(bytes: Uint8Array, at: number): number {
  const first = bytes[at] ?? 0;
  if (first < 0x80) return 1;
  if (first < 0xc2 || first > 0xf4) return 0;
  const length = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  // The second byte rules out overlong forms, surrogates, and what lies past U+10FFFF.
  let least = first === 0xe0 ? 0xa0 : first === 0xf0 ? 0x90 : 0x80;
  let most = first === 0xed ? 0x9f : first === 0xf4 ? 0x8f : 0xbf;
  for (let next = at + 1; next < at + length; next += 1) {
    const byte = bytes[next] ?? 0;
    if (byte < least || byte > most) return 0;
    [least, most] = [0x80, 0xbf];
  }
  return length;
}

function decodeWithStrayBytes(bytes: Uint8Array): string {
  const parts: string[] = [];
  let start = 0;
  for (let at = 0; at < bytes.length; ) {
    const length = characterLength(bytes, at);
    if (length === 0) {
      if (start < at) parts.push(STRICT.decode(bytes.subarray(start, at)));
      parts.push(String.fromCharCode(STRAY_BASE + (bytes[at] ?? 0)));
      start = at + 1;
    }
    at += length || 1;
  }
  return parts.join('') + STRICT.decode(bytes.subarray(start));
}

/** Loses nothing, so it serves to compare. Pass it through `escapeBytes` before it is shown or stored. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return STRICT.decode(bytes);
  } catch {
    return decodeWithStrayBytes(bytes);
  }
}

export function hasStrayBytes(text: string): boolean {
  return STRAY.test(text);
}

/** Writes each stray byte as `\xe9`, and a backslash that would pass for such an escape as `\x5c`. */
export function escapeBytes(text: string): string {
  return text.replace(TO_ESCAPE, (it) => `\\x${(it.charCodeAt(0) & 0xff).toString(16)}`);
}

/** The bytes that an escaped text stands for. */
export function unescapeBytes(escaped: string): Uint8Array {
  const encoder = new TextEncoder();
  const parts = escaped
    .split(ESCAPE)
    .flatMap((part, at) => (at % 2 ? Number.parseInt(part, 16) : [...encoder.encode(part)]));
  return Uint8Array.from(parts);
}
