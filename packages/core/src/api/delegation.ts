import type { Permission } from '../base/access';
import { reachable } from '../base/graph';
import type { Decision } from '../decisions/decision';
import type { Action } from '../definitions/action';
import type { Catalog } from '../definitions/catalog';
import { invariantKey } from '../definitions/invariants';
import type { Definition, DefinitionKind } from '../definitions/parse';
import { passesUnasked, type ResolvedProfile } from '../definitions/profile-gates';
import type { Project } from '../definitions/project';
import { listChildActions } from '../definitions/references';
import type { Settings } from '../definitions/settings';
import type { Plan } from '../plan/plan';

// What a request needs beyond its route's rule, because of what it would reach. Each function only
// names permissions: whether a caller has them is for `refusalOf` to say.

export interface Need {
  permission: Permission;
  /** Why this request needs it. */
  advice?: string;
}

export const PERMISSION_TO_DEFINE: Record<DefinitionKind, Permission> = {
  project: 'manage_projects',
  actor: 'manage_actors',
  action: 'define',
  profile: 'define',
};

function canLandUnasked({ gates }: ResolvedProfile): boolean {
  return passesUnasked(gates.apply, 1);
}

/** A profile that a project has anyway was chosen by an admin, whoever starts or steers the plan. */
export function needsToRun(profile: ResolvedProfile, project: Project, settings: Settings): Need[] {
  const isGiven = profile.name === (project.automation_profile ?? settings['profile.default']);
  if (isGiven || !canLandUnasked(profile)) return [];
  return [{ permission: 'land_unasked', advice: `This plan's profile is ${profile.name}.` }];
}

export function needsToCorrect(plan: Plan, { key }: Decision): Need[] {
  const { scope } = plan.invariants.find(({ name }) => invariantKey(name) === key) ?? {};
  return scope === 'project' || scope === 'global' ? [{ permission: 'manage_invariants' }] : [];
}

function childActionsOf(catalog: Catalog, name: string): string[] {
  const action = catalog.find('action', name)?.body;
  const actor = action && catalog.find('actor', action.strategy_actor)?.body;
  return actor ? listChildActions(actor).map((child) => child.name) : [];
}

function privilegesOf(catalog: Catalog, action: Action, advice?: string): Need[] {
  const { network, automation_profile: profile } = action;
  const needs: Need[] = [];
  if (network === true || (network && network.length > 0))
    needs.push({ permission: 'grant_network', advice });
  if (profile && canLandUnasked(catalog.profile(profile)))
    needs.push({ permission: 'land_unasked', advice });
  return needs;
}

/** A child plan runs with its parent's network and profile, so its action is guarded like the parent's. */
function needsOfAction(catalog: Catalog, name: string): Need[] {
  return catalog.list('action').flatMap(({ body }) => {
    if (body.name === name) return privilegesOf(catalog, body);
    const privileges = privilegesOf(catalog, body, `${name} runs as a child of ${body.name}.`);
    const isBelow = () => reachable([body.name], (it) => childActionsOf(catalog, it)).has(name);
    return privileges.length > 0 && isBelow() ? privileges : [];
  });
}

function needsOfProfile(catalog: Catalog, name: string, settings: Settings): Need[] {
  if (!catalog.find('profile', name)) return [];
  const bases = (profile: string): string[] =>
    [catalog.find('profile', profile)?.body.extends ?? []].flat();
  const ofProjects = catalog.list('project').flatMap(({ body }) => body.automation_profile ?? []);
  const needs: Need[] = [];
  if (reachable([settings['profile.default']], bases).has(name))
    needs.push({ permission: 'manage_settings', advice: `The default profile rests on ${name}.` });
  if (reachable(ofProjects, bases).has(name))
    needs.push({ permission: 'manage_projects', advice: `A project's profile rests on ${name}.` });
  if (canLandUnasked(catalog.profile(name))) needs.push({ permission: 'land_unasked' });
  return needs;
}

/** Both catalogs count: taking a privilege off a definition is as much a change as adding one. */
export function needsToDefine(
  { kind, body: { name } }: Definition,
  catalogs: [before: Catalog, after: Catalog],
  settings: Settings,
): Need[] {
  const reached = catalogs.flatMap((catalog) => {
    if (kind === 'action') return needsOfAction(catalog, name);
    return kind === 'profile' ? needsOfProfile(catalog, name, settings) : [];
  });
  return [{ permission: PERMISSION_TO_DEFINE[kind] }, ...reached];
}
