import { CoppiceError } from '../base/errors';
import { hashOf } from '../base/hash';
import { suggest } from '../base/text';
import type { Project } from '../definitions/project';
import {
  isDatabase,
  type Resource,
  type ResourceTraits,
  resourceTraits,
} from '../definitions/resource';
import type { Change } from './changeset';

// A plan has one changeset, however many resources it spans. Each resource has its place in it.

type Resources = Pick<Project, 'resources'>;

export function databasesOf({ resources }: Resources): Resource[] {
  return resources.filter(isDatabase);
}

export function fileResourcesOf({ resources }: Resources): Resource[] {
  return resources.filter((resource) => !isDatabase(resource));
}

/** What a resource's paths start with: nothing if it has the only files, and else its name. */
export function prefixOf(project: Resources, resource: Resource): string {
  return !isDatabase(resource) && fileResourcesOf(project).length > 1 ? `${resource.name}/` : '';
}

/**
 * A database's changes are one script that only grows. Being a path of the changeset, it is
 * checkpointed, rebuilt, diffed and approved like any file, though no sandbox has it on disk.
 */
export function scriptPathOf({ name }: Pick<Resource, 'name'>): string {
  return `${name}:changes.sql`;
}

export function isScriptPath(project: Resources, path: string): boolean {
  return databasesOf(project).some((database) => scriptPathOf(database) === path);
}

export function resourceAt(project: Resources, path: string): Resource | undefined {
  return (
    databasesOf(project).find((database) => scriptPathOf(database) === path) ??
    fileResourcesOf(project).find((resource) => path.startsWith(prefixOf(project, resource)))
  );
}

export function mergesBy(project: Resources, path: string): ResourceTraits['mergesBy'] {
  const resource = resourceAt(project, path);
  return resource ? resourceTraits(resource).mergesBy : 'nothing';
}

export function fileChanges(project: Resources, changes: readonly Change[]): Change[] {
  return changes.filter(({ path }) => !isScriptPath(project, path));
}

/** One resource's share of a changeset, with paths relative to the resource. */
export function changesTo(
  project: Resources,
  resource: Resource,
  changes: readonly Change[],
): Change[] {
  const { length } = prefixOf(project, resource);
  return changes
    .filter(({ path }) => resourceAt(project, path)?.name === resource.name)
    .map((change) => ({ ...change, path: change.path.slice(length) }));
}

/** A hash of what each resource will receive. Those that receive nothing are left out. */
export function hashShares(project: Resources, changes: readonly Change[]): Record<string, string> {
  const shares = project.resources.flatMap((resource) => {
    const share = resource.apply === 'none' ? [] : changesTo(project, resource, changes);
    return share.length > 0 ? [[resource.name, hashOf(share)]] : [];
  });
  return Object.fromEntries(shares);
}

/** The database that some SQL is meant for. It need not be named where there is only one. */
export function chooseDatabase(project: Resources, name: string | undefined): Resource {
  const databases = databasesOf(project);
  const names = databases.map((database) => database.name);
  const [chosen, other] = databases.filter((it) => name === undefined || it.name === name);
  if (chosen && !other) return chosen;
  const message =
    names.length === 0
      ? 'The project has no database. SQL needs a resource of the type postgres.'
      : name === undefined
        ? `The project has several databases. Name one as "resource": ${names.join(', ')}.`
        : `The project has no database "${name}".${suggest(name, names)}`;
  throw new CoppiceError('no_database', message);
}

/** The changes that will land. Where no resource takes any, the plan is a trial, and all of them count. */
export function landingChanges(project: Resources, changes: readonly Change[]): Change[] {
  const isTrial = project.resources.every(({ apply }) => apply === 'none');
  return changes.filter(({ path }) => isTrial || resourceAt(project, path)?.apply !== 'none');
}
