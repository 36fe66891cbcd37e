import type { Subject } from '../base/access';
import { may } from '../base/access';
import type { Actor, PlanActors } from '../definitions/actor';
import { takesTasks } from '../definitions/actor-kinds';
import type { Catalog } from '../definitions/catalog';
import type { ResolvedProfile } from '../definitions/profile-gates';
import type { Project } from '../definitions/project';
import type { Resource } from '../definitions/resource';
import type { Settings } from '../definitions/settings';
import type { PullRequest } from '../plan/pull-request';
import type { PlanSpec } from '../plan/spec';
import { needsToRun } from './delegation';

// What a variant, a follow-up or an undo takes from the plan that it comes from.

/** A snapshot whose actors and profiles have the names that they go by now. `at` is when it was taken. */
export function withPresentNames(catalog: Catalog, spec: PlanSpec, at: number): PlanSpec {
  const { project, profile } = spec;
  const profileName = (name: string): string => catalog.presentName('profile', name, at);
  const actors = Object.entries(spec.actors).map(([role, actor]) => [
    role,
    actor && { ...actor, name: catalog.presentName('actor', actor.name, at) },
  ]);
  const given = project.automation_profile;
  return {
    ...spec,
    actors: Object.fromEntries(actors),
    profile: { ...profile, name: profileName(profile.name) },
    project: given ? { ...project, automation_profile: profileName(given) } : project,
  };
}

/** The plan's own as it is defined now, if the caller may choose that, and otherwise the one that its project has anyway. */
export function inheritProfile(
  caller: Subject | null,
  catalog: Catalog,
  settings: Settings,
  earlier: PlanSpec,
  project: Project,
): ResolvedProfile {
  const profile = catalog.profile(earlier.profile.name);
  const isAllowed = needsToRun(profile, project, settings).every(
    ({ permission }) => caller && may(caller, permission),
  );
  return isAllowed
    ? profile
    : catalog.profile(project.automation_profile ?? settings['profile.default']);
}

/** Models and agents as they are defined now, since an address or a model may have been replaced. A playbook's steps stay. */
export function inheritActors(catalog: Catalog, actors: PlanActors): PlanActors {
  const renew = (actor: Actor | null | undefined): typeof actor => {
    const present =
      actor && takesTasks(actor) ? catalog.find('actor', actor.name)?.body : undefined;
    return present?.kind === actor?.kind ? (present ?? actor) : actor;
  };
  return Object.fromEntries(
    Object.entries(actors).map(([role, actor]) => [role, renew(actor)]),
  ) as unknown as PlanActors;
}

/** The project as it is defined now, on the branches that the plan was built on. */
export function inheritProject(catalog: Catalog, { project: earlier }: PlanSpec): Project {
  const project = catalog.get('project', earlier.name).body;
  const resources = project.resources.map((resource) => {
    const branch =
      resource.branch ?? earlier.resources.find(({ name }) => name === resource.name)?.branch;
    return branch === undefined ? resource : { ...resource, branch };
  });
  return { ...project, resources, setup: project.setup ?? earlier.setup };
}

/**
 * The project of a round: what has an open pull request lands on that one's branch.
 * A round that the host's news calls for lands nowhere else.
 */
export function ontoPullRequests(
  project: Project,
  pulls: readonly PullRequest[],
  mending?: { pull: PullRequest; isConflict: boolean },
): Project {
  const redirect = (resource: Resource): Resource => {
    const pull = pulls.find((it) => it.resource === resource.name);
    if (!pull) return mending ? { ...resource, apply: 'none' } : resource;
    const merging = mending?.isConflict && mending.pull.id === pull.id && pull.base;
    return { ...resource, apply: 'merge', branch: pull.branch, ...(merging && { merging }) };
  };
  const commit =
    mending?.isConflict && project.commit
      ? { ...project.commit, per: 'plan' as const }
      : project.commit;
  return { ...project, commit, resources: project.resources.map(redirect) };
}
