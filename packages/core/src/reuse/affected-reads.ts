import { isWithin, matching } from '../base/paths';
import type { Base } from '../content/base';
import type { Observation } from '../content/observation';

/** A path whose content differs from when the step ran. */
export interface Difference {
  path: string;
  /** It appeared or disappeared. */
  listed: boolean;
  /** It is an ignored file or folder, which an earlier step has written anew. */
  isIgnored?: boolean;
}

const WORD = /[\p{L}\p{N}_]/u;

/** Whether a path is in the text by itself, and not as part of a longer word. */
function mentions(text: string, path: string): boolean {
  for (let at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
    if (!WORD.test(text.charAt(at - 1) + text.charAt(at + path.length))) return true;
  }
  return false;
}

/** Whether a file is a .gitignore whose rules cover any of the paths. */
export function governs(file: string, paths: readonly string[]): boolean {
  const folder = /^(.*\/)?\.gitignore$/.exec(file);
  return folder !== null && paths.some((path) => path.startsWith(folder[1] ?? ''));
}

function declaredPaths(globs: string[], differences: readonly Difference[]): string[] {
  const matches = matching(globs);
  // Of an ignored folder it is not known which files differ.
  const mayHold = (folder: string): boolean =>
    globs.some((glob) => glob.startsWith('**') || isWithin(glob.replace(/^(\.\/)+/, ''), folder));
  return differences
    .filter(({ path, isIgnored }) => matches(path) || (isIgnored && mayHold(path)))
    .map(({ path }) => path);
}

/** The ignored files that other runs have made than those that an earlier run had before it. */
export function ignoredDifferences(then: Base, now: Base): Difference[] {
  const all = [...(then.ignored ?? []), ...(now.ignored ?? [])];
  const unshared = all.filter(({ run }) => all.filter((it) => it.run === run).length === 1);
  return [...new Set(unshared.flatMap(({ paths }) => paths))].map((path) => ({
    path,
    listed: false,
    isIgnored: true,
  }));
}

/** The differing paths that an observation may have shown. */
export function affectedPaths(
  seen: Observation,
  differences: readonly Difference[],
  strict: boolean,
): string[] {
  const paths = differences.map((difference) => difference.path);
  switch (seen.kind) {
    case 'ignored':
      return paths.filter((path) => governs(path, seen.paths));
    case 'file':
      // Setup or any command may have made it, from anything.
      if (seen.isIgnored) return paths;
      // A file may also have become a folder, or one of its folders a file.
      return paths.filter((path) => isWithin(path, seen.path) || isWithin(seen.path, path));
    case 'listing': {
      const listed = differences.filter((difference) => difference.listed);
      return listed.map((difference) => difference.path).filter(matching([seen.glob]));
    }
    case 'search':
      return differences
        .filter((it) => !it.isIgnored)
        .map(({ path }) => path)
        .filter(matching([seen.glob]));
    case 'command':
      return strict ? paths : paths.filter((path) => mentions(seen.text, path));
    case 'reads':
      return seen.globs ? declaredPaths(seen.globs, differences) : paths;
  }
}
