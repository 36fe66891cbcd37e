/** Lines that a hand edit and later work both changed, or the words around them. */
export type ConflictPart = { at: number } & (
  | { words: string }
  | { present: string; before: string; edited: string }
);

// The markers are longer than git's usual ones, which a file's own text may hold.
const CLASH = /^<{13} .*\n([\s\S]*?)^\|{13} .*\n([\s\S]*?)^={13}\r?\n([\s\S]*?)^>{13} .*$/gm;

export function splitConflict(text: string): ConflictPart[] {
  const parts: ConflictPart[] = [];
  let at = 0;
  for (const { 0: whole, 1: present = '', 2: before = '', 3: edited = '', index } of text.matchAll(
    CLASH,
  )) {
    parts.push({ at, words: text.slice(at, index).trim() }, { at: index, present, before, edited });
    at = index + whole.length;
  }
  parts.push({ at, words: text.slice(at).trim() });
  return parts.filter((part) => !('words' in part) || part.words !== '');
}
