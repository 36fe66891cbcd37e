import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';

// A cache's folder has the time of its last use as its time of change.

export function markUsed(folder: string): void {
  if (existsSync(folder)) utimesSync(folder, new Date(), new Date());
}

export function isUnused(folder: string, since: Date): boolean {
  return (statSync(folder, { throwIfNoEntry: false })?.mtime ?? since) < since;
}

export function unusedIn(parent: string, since: Date): string[] {
  const names = existsSync(parent) ? readdirSync(parent) : [];
  return names.filter((name) => isUnused(join(parent, name), since));
}
