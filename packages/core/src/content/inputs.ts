import { isWithin, matching } from '../policies/paths';

/** Something that a step saw of the files, and so may have acted on. */
export type Observation =
  /** A path that it read, overwrote, or found missing. */
  | { kind: 'file'; path: string }
  | { kind: 'listing'; glob: string }
  /** `hits` has a hash of the lines shown from each file. */
  | { kind: 'search'; pattern: string; glob: string; hits: [path: string, hash: string][] }
  /** An actor's command and what it printed. What it read is unknown. */
  | { kind: 'command'; text: string }
  /** A playbook step's declared reads. Null means everything. */
  | { kind: 'reads'; globs: string[] | null };

export type Search = Extract<Observation, { kind: 'search' }>;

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

function affected(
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

export interface InputChanges {
  /** Paths that the step certainly saw otherwise. */
  paths: string[];
  /** Searches to repeat on the given paths before the step can be kept. */
  searches: { search: Search; paths: string[] }[];
  /** Files changed, and a command of the step may have read them unseen. */
  uncertain: boolean;
}

export function changedInputs(
  observed: readonly Observation[],
  differences: readonly Difference[],
  strict: boolean,
): InputChanges {
  const paths = new Set<string>();
  const searches: InputChanges['searches'] = [];
  for (const seen of observed) {
    const touched = affected(seen, differences, strict);
    if (seen.kind !== 'search') for (const path of touched) paths.add(path);
    else if (touched.length > 0) searches.push({ search: seen, paths: touched });
  }
  const uncertain = differences.length > 0 && observed.some((seen) => seen.kind === 'command');
  return { paths: [...paths].sort(), searches, uncertain };
}
