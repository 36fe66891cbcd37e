import { hashOf } from '../base/hash';

export const FILE_MODES = ['100644', '100755', '120000'] as const;
export type FileMode = (typeof FILE_MODES)[number];

/** One state of a path. `hash` is the SHA-256 of its bytes, or of a link's target. */
export interface FileVersion {
  mode: FileMode;
  hash: string;
}

export interface Change {
  path: string;
  old: FileVersion | null;
  new: FileVersion | null;
}

export const MAX_FILE_BYTES = 50 * 1024 * 1024;
export const MAX_CHANGED_FILES = 10_000;

export function sameVersion(a: FileVersion | null, b: FileVersion | null): boolean {
  return a?.hash === b?.hash && a?.mode === b?.mode;
}

/** The net effect of changes made one after another, sorted by path. */
export function combine(changes: Iterable<Change>): Change[] {
  const net = new Map<string, Change>();
  for (const change of changes) {
    const earlier = net.get(change.path);
    net.set(change.path, earlier ? { ...earlier, new: change.new } : change);
  }
  return [...net.values()]
    .filter((change) => !sameVersion(change.old, change.new))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function invert(changes: readonly Change[]): Change[] {
  return changes.map(({ path, old, new: next }) => ({ path, old: next, new: old }));
}

/** What turns one changeset's result into another's, where both start from the same content. */
export function between(from: readonly Change[], to: readonly Change[]): Change[] {
  // Mostly the two are nearly the same, so only what differs is copied and sorted.
  const left = new Map(from.map((change) => [change.path, change]));
  const differing: Change[] = [];
  for (const change of to) {
    const earlier = left.get(change.path);
    left.delete(change.path);
    if (!earlier) differing.push(change);
    else if (!sameVersion(earlier.new, change.new)) differing.push({ ...change, old: earlier.new });
  }
  return combine([...invert([...left.values()]), ...differing]);
}

export function pathsOf(changes: readonly Change[]): string[] {
  return changes.map((change) => change.path);
}

export function hashesOf(changes: readonly Change[]): string[] {
  return changes.flatMap((change) => [change.old?.hash ?? [], change.new?.hash ?? []].flat());
}

/** What an approval of Apply is bound to. The base is left out, so harmless drift keeps it. */
export function changesetHash(target: string, changes: readonly Change[]): string {
  return hashOf({ target, changes });
}
