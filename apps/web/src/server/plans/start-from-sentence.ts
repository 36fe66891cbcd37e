import { basename } from 'node:path';
import {
  type ApiInputs,
  actionSchema,
  authorize,
  type Caller,
  type Catalog,
  type Check,
  CoppiceError,
  commandFor,
  firstLine,
  type NextAction,
  type Project,
  projectAt,
  projectSchema,
  type Resource,
  type Settings,
  type StartedPlan,
  takesTasks,
  toSource,
} from '@coppice/core';
import { loadCatalog } from '@coppice/db';
import { type Change, changeBy } from '../access/change';
import {
  locateFolder,
  locateRepository,
  targetBranch,
  withBranches,
} from '../definitions/locations';
import { storeDefinition } from '../definitions/store';
import type { Context } from '../routes/route';
import { start } from './start';

type DoInput = ApiInputs['plans']['do'];

type Place = Pick<Resource, 'location' | 'folder'>;

export const REQUEST_IS_DONE =
  'All of the request is carried out, nothing else is changed, and every check passes.';

function actorFor(input: DoInput, catalog: Catalog, settings: Settings): string {
  const models = catalog.list('actor').filter(({ body }) => takesTasks(body));
  const name =
    input.actor ??
    settings['actor.default'] ??
    (models.length === 1 ? models[0]?.body.name : undefined);
  if (name) return name;
  const summary = 'Say which model or agent does the work';
  const action: NextAction = { do: 'set_setting', key: 'actor.default', when: 'To have a default' };
  throw new CoppiceError('invalid', {
    message: `${summary}: add --actor anthropic/MODEL (or openai/MODEL, google/MODEL, or the name of an actor), or run: ${commandFor(action)}`,
    summary: `${summary}.`,
    next: [action],
  });
}

function checksFrom(commands: readonly string[] = []): Check[] {
  return [...new Set(commands)].map((run) => ({ name: run, run, required: true }));
}

async function register(
  { location, folder }: Place,
  input: DoInput,
  catalog: Catalog,
  change: Change,
): Promise<Project> {
  const stem =
    basename(folder ?? location)
      .replace(/[^\p{L}\p{N}_.-]+/gu, '-')
      .replace(/^[.-]+/, '') || 'project';
  let name = stem;
  for (let number = 2; catalog.find('project', name); number++) name = `${stem}-${number}`;
  const checks = input.checks && checksFrom(input.checks);
  const written = {
    name,
    resources: [{ name: stem, type: 'git-checkout', location, folder }],
    setup: input.setup,
    checks,
  };
  const body = projectSchema.parse(written);
  await storeDefinition(change, catalog, { kind: 'project', body }, toSource(written));
  return body;
}

function projectsOf(catalog: Catalog): Project[] {
  return catalog.list('project').map(({ body }) => body);
}

function knownProject(caller: Caller, catalog: Catalog, input: DoInput): Project | undefined {
  const seen = catalog.within(caller.projects);
  return input.project
    ? seen.get('project', input.project).body
    : projectAt(projectsOf(seen), input);
}

/** Only an admin's path is looked up on the server's disk. Anyone else's must be a project's own. */
async function newPlace(caller: Caller, { directory }: DoInput): Promise<Place> {
  if (!directory)
    throw new CoppiceError('invalid', 'Name a project, or run this inside a git repository.');
  const advice = `No project that you can see is at ${directory}. Name one with --project NAME, or ask an admin to register this repository.`;
  authorize(caller, 'manage_projects', { advice });
  return locateRepository(locateFolder(directory));
}

/** Looks at the disk now, and returns what finds or registers the project once the catalog is locked. */
async function projectFor(
  context: Context,
  input: DoInput,
): Promise<(catalog: Catalog, change: Change) => Promise<Project>> {
  const catalog = await loadCatalog(context.db);
  const known = knownProject(context.caller, catalog, input);
  const settle = async (project: Project) => {
    const settled = await withBranches(project);
    return async () => settled;
  };
  if (known) return settle(known);

  const place = await newPlace(context.caller, input);
  const find = (among: Catalog): Project | undefined =>
    projectAt(projectsOf(among), { directory: place.location, folder: place.folder });
  const found = find(catalog);
  if (found) return settle(found);
  const branch = await targetBranch(place);
  return async (locked, change) => {
    const project = find(locked) ?? (await register(place, input, locked, change));
    return { ...project, resources: project.resources.map((it) => ({ branch, ...it })) };
  };
}

/** `agents do`: a one-off action, on the project at a path. A project that is new keeps the setup and checks. */
export async function startFromSentence(context: Context, input: DoInput): Promise<StartedPlan> {
  const obtainProject = await projectFor(context, input);
  return start(context, input, async (catalog, transition) => {
    const actor = actorFor(input, catalog, transition.surroundings.settings);
    const project = await obtainProject(catalog, changeBy(context.caller, transition.db));
    if (input.setup !== undefined && input.setup !== project.setup)
      authorize(context.caller, 'replace_setup', { advice: 'Leave --setup out.' });
    const action = actionSchema.parse({
      name: 'one-off',
      short_description: firstLine(input.intent),
      long_description: input.intent,
      definition_of_done: input.read_only
        ? 'The report answers the request in full, and names the files that it rests on.'
        : REQUEST_IS_DONE,
      strategy_actor: actor,
      execution_actor: actor,
      reusable: false,
      read_only: input.read_only,
      checks: checksFrom(input.checks).filter(
        ({ run }) => !project.checks.some((it) => it.run === run),
      ),
    });
    const { intent, setup, checks } = input;
    return {
      action,
      project: { ...project, setup: setup ?? project.setup },
      supplied: { intent, actor: action.strategy_actor, setup, checks },
    };
  });
}
