import { basename } from 'node:path';
import {
  type Action,
  type ApiInputs,
  type Arguments,
  actionSchema,
  buildSpec,
  type Catalog,
  type Check,
  CoppiceError,
  firstLine,
  invariantSchema,
  namedInvariant,
  type Plan,
  type PlanView,
  type Project,
  projectSchema,
  type Settings,
  toSource,
} from '@coppice/core';
import {
  deleteDefinition,
  findUnfinishedByKey,
  loadCatalog,
  lockCatalog,
  saveDefinition,
  type Transition,
  transact,
} from '@coppice/db';
import { locateRepository, targetBranch } from '../definitions/repository';
import type { Context } from '../routes/route';
import { personOf, viewPlan } from './move';

type UseInput = ApiInputs['plans']['use'];
type DoInput = ApiInputs['plans']['do'];
type Options = Pick<UseInput, 'profile' | 'invariants' | 'budget_usd' | 'key'>;

interface Makings {
  action: Action;
  project: Project;
  args?: Arguments;
}

/**
 * Starts a plan in one transaction with whatever `gather` stores or deletes. The catalog's lock
 * also orders two starts with the same key, and two uses of a one-off action.
 */
async function start(
  context: Context,
  options: Options & { branch: string },
  gather: (catalog: Catalog, transition: Transition) => Promise<Makings>,
): Promise<PlanView> {
  const plan = await transact(context.store, null, async (transition): Promise<Plan> => {
    const {
      db,
      surroundings: { settings },
    } = transition;
    const catalog = await lockCatalog(db);
    const running =
      options.key && (await findUnfinishedByKey(db, options.key, context.caller.projects));
    if (running) return running;

    const { action, project, args = {} } = await gather(catalog, transition);
    const profile = options.profile ?? action.automation_profile ?? project.automation_profile;
    const spec = buildSpec({
      action,
      arguments: args,
      project: { ...project, resources: [{ ...project.resources[0], branch: options.branch }] },
      actors: catalog.cast(action, settings),
      profile: catalog.profile(profile ?? settings['profile.default']),
      invariants: (options.invariants ?? []).map((text) => ({
        ...invariantSchema.parse(namedInvariant(text)),
        scope: 'plan',
      })),
    });
    const budget = {
      usd: options.budget_usd ?? action.budget?.usd ?? settings['budget.usd'],
      model_calls: action.budget?.model_calls ?? settings['budget.model-calls'],
    };
    return transition.start({ spec, budget, key: options.key, by: personOf(context) });
  });
  return viewPlan(context, plan);
}

export async function startFromAction(context: Context, input: UseInput): Promise<PlanView> {
  const project = (await loadCatalog(context.db)).get('project', input.project).body;
  const branch = await targetBranch(project.resources[0]);
  return start(context, { ...input, branch }, async (catalog, { db }) => {
    const action = catalog.availableAction(input.action);
    if (!action.reusable) await deleteDefinition(db, 'action', action.name);
    return { action, project, args: input.args };
  });
}

function actorFor(input: DoInput, catalog: Catalog, settings: Settings): string {
  const models = catalog.list('actor').filter(({ body }) => body.kind === 'model');
  const name =
    input.actor ??
    settings['actor.default'] ??
    (models.length === 1 ? models[0]?.body.name : undefined);
  if (name) return name;
  const message =
    'Say which model does the work: add --actor anthropic/MODEL (or openai/MODEL, google/MODEL, or the name of an actor), or run: agents config set actor.default NAME';
  throw new CoppiceError('invalid', message);
}

function checksFrom(commands: readonly string[] = []): Check[] {
  return [...new Set(commands)].map((run) => ({ name: run, run, required: true }));
}

async function register(
  location: string,
  input: DoInput,
  catalog: Catalog,
  { db }: Transition,
): Promise<Project> {
  const stem =
    basename(location)
      .replace(/[^\p{L}\p{N}_.-]+/gu, '-')
      .replace(/^[.-]+/, '') || 'project';
  let name = stem;
  for (let number = 2; catalog.find('project', name); number++) name = `${stem}-${number}`;
  const checks = input.checks && checksFrom(input.checks);
  const written = {
    name,
    resources: [{ name: stem, type: 'git-checkout', location }],
    setup: input.setup,
    checks,
  };
  const body = projectSchema.parse(written);
  await saveDefinition(db, { kind: 'project', body }, toSource(written));
  return body;
}

/** `agents do`: a one-off action, on the project at a path. A project that is new keeps the setup and checks. */
export async function startFromSentence(context: Context, input: DoInput): Promise<PlanView> {
  const named = input.project
    ? (await loadCatalog(context.db)).get('project', input.project).body
    : undefined;
  const place = named?.resources[0].location ?? input.directory;
  if (!place)
    throw new CoppiceError('invalid', 'Name a project, or run this inside a git repository.');
  const location = await locateRepository(place);
  const projectAt = (catalog: Catalog): Project | undefined =>
    named ??
    catalog.list('project').find(({ body }) => body.resources[0].location === location)?.body;
  const branch = await targetBranch(
    projectAt(await loadCatalog(context.db))?.resources[0] ?? { location },
  );

  return start(context, { ...input, branch }, async (catalog, transition) => {
    const actor = actorFor(input, catalog, transition.surroundings.settings);
    const project = projectAt(catalog) ?? (await register(location, input, catalog, transition));
    const action = actionSchema.parse({
      name: 'one-off',
      short_description: firstLine(input.intent),
      long_description: input.intent,
      definition_of_done: input.read_only
        ? 'The report answers the request in full, and names the files that it rests on.'
        : 'All of the request is carried out, nothing else is changed, and every check passes.',
      strategy_actor: actor,
      execution_actor: actor,
      reusable: false,
      read_only: input.read_only,
      checks: checksFrom(input.checks).filter(
        ({ run }) => !project.checks.some((it) => it.run === run),
      ),
    });
    return { action, project: { ...project, setup: input.setup ?? project.setup } };
  });
}
