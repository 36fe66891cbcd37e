import { isWithin, matching } from '../base/paths';
import type { Observation } from '../content/observation';

/** A path whose content differs from when the step ran. */
export interface Difference {
  path: string;
  /** It appeared or disappeared. */
  listed: boolean;
}

const WORD = /[\p{L}\p{N}_]/u;

/** Whether a path is in the text by itself, and not as part of a longer word. */
function mentions(text: string, path: string): boolean {
  for (let at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
    if (!WORD.test(text.charAt(at - 1) + text.charAt(at + path.length))) return true;
  }
  return false;
}

/** The differing paths that an observation may have shown. */
export function affectedPaths(
  seen: Observation,
  differences: readonly Difference[],
  strict: boolean,
): string[] {
  const paths = differences.map((difference) => difference.path);
  switch (seen.kind) {
    case 'file':
      // A file may also have become a folder, or one of its folders a file.
      return paths.filter((path) => isWithin(path, seen.path) || isWithin(seen.path, path));
    case 'listing': {
      const listed = differences.filter((difference) => difference.listed);
      return listed.map((difference) => difference.path).filter(matching([seen.glob]));
    }
    case 'search':
      return paths.filter(matching([seen.glob]));
    case 'command':
      return strict ? paths : paths.filter((path) => mentions(seen.text, path));
    case 'reads':
      return seen.globs ? paths.filter(matching(seen.globs)) : paths;
  }
}
