import type { Catalog } from './catalog';
import { isRemote, remoteUrl, repositoryPath } from './remote';
import type { Resource } from './resource';

/** The project that `agents up` makes, and the action of it that shows a correction. */
export const SAMPLE = { project: 'local/sample', action: 'sample/expand', decision: 'rounding' };

export type Place = Pick<Resource, 'location' | 'folder' | 'token_env'>;

/** The last part of a path, with only the characters that a name may have. */
export function toNameStem(path: string, fallback: string): string {
  const last = path.split('/').findLast(Boolean) ?? '';
  const stem = last.replace(/[^\p{L}\p{N}_.-]+/gu, '-').replace(/^[.-]+/, '');
  return [...stem].slice(0, 50).join('') || fallback;
}

/** The stem, with a number after it if it is taken. */
export function findFreeName(stem: string, isTaken: (name: string) => unknown): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}`;
  return name;
}

/** The fields of a project for one repository, which is named after it. */
export function projectFileFor(place: Place, catalog: Catalog) {
  const url = isRemote(place.location) ? remoteUrl(place.location) : undefined;
  const stem = toNameStem(place.folder ?? (url ? repositoryPath(url) : place.location), 'project');
  return {
    name: findFreeName(stem, (name) => catalog.find('project', name)),
    resources: [{ name: stem, type: 'git-checkout', ...place }],
  };
}
