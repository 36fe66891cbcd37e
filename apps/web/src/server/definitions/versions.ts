import { CoppiceError, hashOf } from '@coppice/core';

export interface Edit {
  if_version?: string;
  reason?: string;
}

/** For what has no counter of its own, a version is a hash of its content. */
export function versionOf(content: unknown): string {
  return hashOf(content).slice(0, 12);
}

export function requireVersion(
  { if_version }: Edit,
  stored: { version: string } | undefined,
  what: string,
): void {
  if (if_version === undefined || if_version === stored?.version) return;
  throw new CoppiceError(
    'conflict',
    `${what} has been ${stored ? 'changed' : 'removed'} since you opened it. Look at it again, and make your change on top of that.`,
  );
}
