import { needsToRun } from '@coppice/core/api';
import type { Caller } from '@coppice/core/base';
import { may } from '@coppice/core/base';
import type {
  Actor,
  PlanActors,
  Project,
  ResolvedProfile,
  Settings,
} from '@coppice/core/definitions';
import { type Catalog, takesTasks } from '@coppice/core/definitions';
import type { PlanSpec } from '@coppice/core/plan';

// What a variant, a follow-up or an undo takes from the plan that it comes from.

/** The plan's own as it is defined now, if the caller may choose that, and otherwise the one that its project has anyway. */
export function inheritProfile(
  caller: Caller,
  catalog: Catalog,
  settings: Settings,
  earlier: PlanSpec,
  project: Project,
): ResolvedProfile {
  const profile = catalog.profile(earlier.profile.name);
  const isAllowed = needsToRun(profile, project, settings).every(({ permission }) =>
    may(caller, permission),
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
