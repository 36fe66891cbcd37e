import type { WriteLimits } from '../base/paths';
import { firstLine } from '../base/text';
import { prefixOf } from '../content/layout';
import type { Action } from '../definitions/action';
import type { PlanActors } from '../definitions/actor';
import type { TaskActor } from '../definitions/actor-kinds';
import { takesTasks } from '../definitions/actor-kinds';
import { type Arguments, fillArguments, resolveArguments } from '../definitions/arguments';
import type { ScopedInvariant } from '../definitions/invariants';
import type { IssueAddress } from '../definitions/issue';
import type { ResolvedProfile } from '../definitions/profile-gates';
import type { Project } from '../definitions/project';
import type { Resource } from '../definitions/resource';
import type { Check, Network } from '../definitions/safeguards';
import type { Settings } from '../definitions/settings';
import type { ChildActions } from './child-actions';

export interface Budget {
  usd: number;
  model_calls: number;
}

/** A playbook does the same whatever it is told. */
export function hearsGuidance({ strategy, execution }: PlanActors): boolean {
  return takesTasks(strategy) || takesTasks(execution);
}

/** Everything that a plan was started with. Editing a definition later changes no plan. */
export interface PlanSpec {
  title: string;
  goal: string;
  definitionOfDone: string;
  action: Action;
  arguments: Arguments;
  project: Project;
  actors: PlanActors;
  profile: ResolvedProfile;
  /** All but the global ones, which are read afresh on entering Strategize. */
  invariants: ScopedInvariant[];
  checks: Check[];
  limits: WriteLimits;
  network: Network;
  readOnly: boolean;
  /** For a child, the choices above it that it must respect. */
  context: string | null;
  /** For a follow-up, what the plan before it decided and did. */
  earlierPlan?: string;
  issue?: IssueAddress;
  /** For when one that a playbook names is archived before its child plan starts. */
  childActions?: ChildActions;
}

export type SpecParts = Pick<
  PlanSpec,
  'action' | 'arguments' | 'project' | 'actors' | 'profile' | 'invariants'
>;

function widest(a: Network, b: Network | undefined): Network {
  if (a === true || b === true) return true;
  const hosts = [...(a || []), ...(b || [])];
  return hosts.length > 0 && hosts;
}

/** Gives a name to each check, even where a project and an action use the same one. */
export function distinctChecks(checks: readonly Check[]): Check[] {
  return checks.map((check, index) => {
    const earlier = checks.slice(0, index).filter(({ name }) => name === check.name).length;
    return earlier > 0 ? { ...check, name: `${check.name} (${earlier + 1})` } : check;
  });
}

/** A resource's own command, made to start in that resource's folder. */
export function commandIn(project: Project, resource: Resource, command: string): string {
  return prefixOf(project, resource) ? `cd ${resource.name} || exit\n${command}` : command;
}

export function setupCommand(project: Project): string | undefined {
  const own = project.resources.flatMap((it) => (it.setup ? commandIn(project, it, it.setup) : []));
  const commands = project.setup ? [project.setup, ...own] : own;
  return commands.length > 1 ? commands.map((it) => `(\n${it}\n)`).join(' && ') : commands[0];
}

export function checksOfProject(project: Project): Check[] {
  const own = (resource: Resource): Check[] =>
    resource.checks.map((check) => ({
      ...check,
      name: prefixOf(project, resource) + check.name,
      run: commandIn(project, resource, check.run),
    }));
  return [...project.checks, ...project.resources.flatMap(own)];
}

export function buildSpec(parts: SpecParts): PlanSpec {
  const { action, project } = parts;
  const values = resolveArguments(action.inputs_schema, parts.arguments);
  const unset = Object.keys(action.inputs_schema?.properties ?? {}).map((name) => [name, '']);
  const fill = (prose: string): string =>
    fillArguments(prose, { ...Object.fromEntries(unset), ...values });

  const { short_description: short, long_description: long } = action;
  const repeatsShort = long?.startsWith(short.replace(/…$/, ''));
  return {
    title: firstLine(fill(short), 200),
    goal: fill([repeatsShort ? '' : short, long].filter(Boolean).join('\n\n')),
    definitionOfDone: fill(action.definition_of_done),
    action,
    arguments: values,
    project,
    actors: parts.actors,
    profile: parts.profile,
    invariants: [
      ...parts.invariants,
      ...action.invariants.map((it) => ({ ...it, text: fill(it.text), scope: 'action' as const })),
      ...project.invariants.map((it) => ({ ...it, scope: 'project' as const })),
    ],
    // A report changes nothing, so the state of the project's tests is not its concern.
    checks: [...(action.read_only ? [] : checksOfProject(project)), ...action.checks],
    limits: { protected: [...project.protected, ...action.protected], writes: [] },
    network: widest(project.network, action.network),
    readOnly: action.read_only,
    context: null,
  };
}

/** Whether it is a round that is built on a merge, conflict markers and all. */
export function resolvesConflicts({ project }: PlanSpec): boolean {
  return project.resources.some(({ merging }) => merging);
}

export function budgetOf(action: Action, settings: Settings): Budget {
  return {
    usd: action.budget?.usd ?? settings['budget.usd'],
    model_calls: action.budget?.model_calls ?? settings['budget.model-calls'],
  };
}

/** Names where a plan lands. Plans with the same target take turns. */
export function targetOf(spec: PlanSpec): string {
  return spec.project.resources
    .map(({ apply, branch, location }) => `${apply} ${branch ?? ''} ${location}`)
    .join('\n');
}

/** Who answers a question about the plan. */
export function findAnswerer({ execution, strategy, review }: PlanActors): TaskActor | undefined {
  return [execution, strategy, review].find((actor) => actor !== undefined && takesTasks(actor));
}
