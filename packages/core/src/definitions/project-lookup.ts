import { isWithin } from '../base/paths';
import type { Catalog } from './catalog';
import type { Project } from './project';
import { isRemote, remoteKey } from './remote';
import { isDatabase, isRepository, type Resource } from './resource';

/** Where a person is when they run `agents do`. */
export interface UserLocation {
  /** The root of their repository, or the plain folder that they are in. */
  directory?: string;
  /** Their folder inside that repository. */
  folder?: string;
  /** The addresses of its remotes. */
  remotes?: string[];
}

/** How closely a resource fits: a path beats a remote, and then the deeper folder wins. Zero is no fit. */
function fitOf(
  resource: Resource,
  { directory = '', folder = '', remotes = [] }: UserLocation,
): number {
  const { location, folder: own = '' } = resource;
  const here = folder ? `${directory}/${folder}` : directory;
  if (isDatabase(resource)) return 0;
  if (!isRepository(resource)) return isWithin(here, location) ? 10_000 + location.length : 0;
  if (own && !isWithin(folder, own)) return 0;
  if (location === directory) return 10_000 + location.length + own.length + 1;
  const isSame = isRemote(location) && remotes.some((it) => remoteKey(it) === remoteKey(location));
  return isSame ? 1 + own.length : 0;
}

/** The project that fits best. Of two that fit alike, it is the one with fewer resources. */
export function projectAt(projects: readonly Project[], where: UserLocation): Project | undefined {
  return projects
    .map((project) => ({
      project,
      fit: Math.max(...project.resources.map((it) => fitOf(it, where))),
    }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit || a.project.resources.length - b.project.resources.length)[0]
    ?.project;
}

/** An archived project is found too, so that its repository is not registered again without its rules. */
export function findProjectAt(catalog: Catalog, where: UserLocation): Project | undefined {
  const among = (archived: boolean): Project[] =>
    catalog.list('project').flatMap((it) => (it.archived === archived ? it.body : []));
  return projectAt(among(false), where) ?? projectAt(among(true), where);
}
