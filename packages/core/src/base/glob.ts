import picomatch from 'picomatch';
import { Memo } from './memo';

// Web frameworks name folders `(shop)`, `[id]` or `{a}`, which glob syntax reads as patterns. So each
// part of a glob is read both ways, and a path matches if either reading fits at every part.

export type PathTest = (path: string) => boolean;

export interface GlobRules {
  /** Whether a folder that matches stands for all that is in it. */
  coversFolders: boolean;
  /** Whether a wildcard matches the dot that starts a hidden name. */
  dot: boolean;
}

const SYNTAX = /[()[\]{}\\"|]/;
const ALTERNATIVES = /\{([^{},]*(?:,[^{},]*)+)\}/;
const MAX_ALTERNATIVES = 256;
const MAX_EXPANDED_LENGTH = 1000;
/** The library throws at a longer one. */
const MAX_GLOB_LENGTH = 65_000;
/** A regular expression's time grows with a name's length to the power of its stars. */
const MAX_STARS = 5;

/** Whether `items` fit `pattern`, in which an `isRun` stands for any number of them. It never takes long. */
function fits<Part>(
  pattern: ArrayLike<Part>,
  items: ArrayLike<string>,
  isRun: (part: Part) => boolean,
  accepts: (part: Part, item: string) => boolean,
): boolean {
  let [at, next, lastRun, runEnd] = [0, 0, -1, 0];
  while (next < items.length) {
    const part = pattern[at];
    if (part !== undefined && isRun(part)) [lastRun, runEnd] = [at++, next];
    else if (part !== undefined && accepts(part, items[next] as string))
      [at, next] = [at + 1, next + 1];
    else if (lastRun >= 0) [at, next] = [lastRun + 1, ++runEnd];
    else return false;
  }
  while (at < pattern.length && isRun(pattern[at] as Part)) at++;
  return at === pattern.length;
}

/** The glob, and each that results from choosing among its `{a,b}`. */
function withAlternatives(glob: string): Set<string> {
  const globs = new Set([glob]);
  for (const known of globs) {
    const found = ALTERNATIVES.exec(known);
    if (!found) continue;
    for (const choice of (found[1] as string).split(',')) {
      if (globs.size > MAX_ALTERNATIVES) return globs;
      globs.add(known.replace(ALTERNATIVES, () => choice));
    }
  }
  return globs;
}

function hasManyStars(text: string): boolean {
  return text.split(/\*+/).length - 1 > MAX_STARS;
}

function asPattern(globs: string[], { dot }: GlobRules): PathTest {
  const matches = picomatch(globs, { dot, nonegate: true, flags: 's' });
  return (path) => matches(path);
}

/** Half of a group that spans folders, such as `!(a` of `!(a/b)`, is no pattern by itself. */
function isBalanced(part: string): boolean {
  const times = (sign: string): number => part.split(sign).length;
  return times('(') === times(')') && times('[') === times(']') && times('{') === times('}');
}

function compileName(part: string, rules: GlobRules): PathTest {
  const isPattern = SYNTAX.test(part) && isBalanced(part) && !hasManyStars(part);
  const matches = isPattern ? asPattern([part], rules) : undefined;
  const fitsAsWritten = (name: string): boolean =>
    (rules.dot || !name.startsWith('.') || part.startsWith('.')) &&
    fits(
      part,
      name,
      (sign) => sign === '*',
      (sign, letter) => sign === '?' || sign === letter,
    );
  return (name) => fitsAsWritten(name) || (matches?.(name) ?? false);
}

function compileByPart(glob: string, rules: GlobRules): PathTest {
  const parts = [...glob.split('/'), ...(rules.coversFolders ? ['**'] : [])];
  const pattern = parts.map((part) => (part === '**' ? null : compileName(part, rules)));
  const hiddenIn = (names: string[]): number => names.filter((it) => it.startsWith('.')).length;
  return (path) => {
    const names = path.split('/');
    // Each hidden name needs a part of its own, so `**` passed through none of them.
    if (!rules.dot && hiddenIn(names) > hiddenIn(parts)) return false;
    return fits(
      pattern,
      names,
      (part) => part === null,
      (part, name) => part?.(name) ?? false,
    );
  };
}

function compile(given: string, rules: GlobRules): PathTest {
  const glob = given.replace(/^(\.\/)+|(?<!\/)\/+$/g, '');
  if (glob === '' || glob === '.') return () => rules.coversFolders;
  if (glob.length > MAX_GLOB_LENGTH) return () => false;
  const spellings = glob.length > MAX_EXPANDED_LENGTH ? [glob] : [...withAlternatives(glob)];
  const tests = spellings.map((it) => compileByPart(it, rules));
  // Only the whole pattern knows groups that span folders.
  if (!glob.split('/').some(hasManyStars))
    tests.push(asPattern(rules.coversFolders ? [glob, `${glob}/**`] : [glob], rules));
  return (path) => tests.some((matches) => matches(path));
}

const compiled = new Memo<PathTest>(20_000);

export function compileGlob(glob: string, rules: GlobRules): PathTest {
  return compiled.get(`${rules.coversFolders} ${rules.dot} ${glob}`, () => compile(glob, rules));
}
