import { compileGlob, type PathTest } from './glob';

export type { PathTest };

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** Tests paths against globs. A folder's name covers everything in it. */
export function matching(globs: readonly string[]): PathTest {
  const tests = globs.map((glob) => compileGlob(glob, { coversFolders: true, dot: true }));
  return (path) => tests.some((matches) => matches(path));
}

/** The files and folders that a glob names, among `files` and the folders that hold them. */
export function expandGlob(glob: string, files: readonly string[]): string[] {
  const matches = compileGlob(glob, { coversFolders: false, dot: false });
  const paths = files.flatMap((file) => [...foldersOf(file), file]);
  return [...new Set(paths)].filter((path) => matches(path)).sort();
}

/** Where a step may write: outside `protected`, and inside every one of the `writes` lists. */
export interface WriteLimits {
  protected: readonly string[];
  writes: readonly (readonly string[])[];
}

export interface WriteViolation {
  kind: 'protected' | 'outside';
  paths: string[];
}

export function findWriteViolation(
  limits: WriteLimits,
  paths: readonly string[],
): WriteViolation | undefined {
  const guarded = paths.filter(matching(limits.protected));
  if (guarded.length > 0) return { kind: 'protected', paths: guarded };
  const scopes = limits.writes.map(matching);
  const outside = paths.filter((path) => !scopes.every((allows) => allows(path)));
  return outside.length > 0 ? { kind: 'outside', paths: outside } : undefined;
}

/** The folders that hold a path, outermost first: `a/b/c` is in `a` and `a/b`. */
export function foldersOf(path: string): string[] {
  const parts = path.split('/').slice(0, -1);
  return parts.map((_, depth) => parts.slice(0, depth + 1).join('/'));
}

/** The folders at the start of a glob, up to the first part that has a wildcard. */
function splitFixed(glob: string): { fixed: string; isWild: boolean } {
  const parts = glob.split('/').filter((part) => part !== '' && part !== '.');
  const wild = parts.findIndex((part) => /[*?{]/.test(part));
  return { fixed: (wild < 0 ? parts : parts.slice(0, wild)).join('/'), isWild: wild >= 0 };
}

/** A guess at whether some path matches both globs. It takes a name with an extension for a file. */
export function mayOverlap(a: string, b: string): boolean {
  const [first, second] = [splitFixed(a), splitFixed(b)];
  const holds = (outer: string, inner: string): boolean => outer === '' || isWithin(inner, outer);
  if (!holds(first.fixed, second.fixed) && !holds(second.fixed, first.fixed)) return false;
  if (first.isWild === second.isWild) return true;
  const [glob, name] = first.isWild ? [a, second.fixed] : [b, first.fixed];
  return !/[^/]\.\w+$/.test(name) || matching([glob])(name) || isWithin(glob, name);
}
