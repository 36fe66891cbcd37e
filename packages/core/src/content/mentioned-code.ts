// Which of a plan's changes a message is about, so that its step need not spend a call to look.

const MAX_PLACES = 3;
const [LINES_ABOVE, LINES_BELOW] = [2, 25];
const DEFINITION =
  /\b(?:function|def|func|fn|class|struct|enum|interface|type|const|let|var)\s+(?:\([^)]*\)\s*)?([\p{L}_$][\p{L}\p{N}_$]*)/u;
/** In backticks, before a bracket, or spelt as no plain word is. */
const NAME_IN_CODE = /`([\w$]+)|([\w$]+)\(|\b(\w*(?:[a-z][A-Z]|_)\w*)/g;

function* addedLines(patch: string): Generator<[number, string]> {
  let number = 0;
  for (const line of patch.split('\n')) {
    const start = /^@@ -\S+ \+(\d+)/.exec(line)?.[1];
    if (start) number = Number(start);
    else if (number > 0 && line.startsWith('+')) yield [number++, line.slice(1, 500)];
    else if (number > 0 && line.startsWith(' ')) number += 1;
  }
}

/** The changed files that the text names, and the lines at which the changes define a name in it, as a step's `reads`. */
export function findMentioned(
  text: string,
  files: readonly { path: string; patch: string }[],
): string[] {
  const words = text.split(/\s+/).filter((word) => word.length <= 200);
  const names = new Set(
    words.flatMap((word) => [...word.matchAll(NAME_IN_CODE)].flatMap((match) => match.slice(1))),
  );
  const places = files.flatMap(({ path, patch }) => {
    if (text.includes(path)) return path;
    const found = [...addedLines(patch)].find(([, line]) =>
      names.has(DEFINITION.exec(line)?.[1] ?? ''),
    );
    return found ? `${path}:${Math.max(found[0] - LINES_ABOVE, 1)}-${found[0] + LINES_BELOW}` : [];
  });
  return places.slice(0, MAX_PLACES);
}
