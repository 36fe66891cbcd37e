import {
  type ApiInputs,
  authorize,
  type Caller,
  type Catalog,
  type Check,
  CoppiceError,
  chooseActor,
  describeIssue,
  findProjectAt,
  type IssueAddress,
  locateIssue,
  oneOffAction,
  type Place,
  type Project,
  projectFileFor,
  projectSchema,
  type StartedPlan,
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
import { readIssue } from './host-answers';
import { start } from './start';

type DoInput = ApiInputs['plans']['do'];

function checksFrom(commands: readonly string[] = []): Check[] {
  return [...new Set(commands)].map((run) => ({ name: run, run, required: true }));
}

async function register(
  place: Place,
  input: DoInput,
  catalog: Catalog,
  change: Change,
): Promise<Project> {
  const checks = input.checks && checksFrom(input.checks);
  const written = { ...projectFileFor(place, catalog), setup: input.setup, checks };
  const body = projectSchema.parse(written);
  await storeDefinition(change, catalog, { kind: 'project', body }, toSource(written));
  return body;
}

function projectsOf(catalog: Catalog): Project[] {
  return catalog.list('project').flatMap(({ body, archived }) => (archived ? [] : body));
}

function knownProject(caller: Caller, catalog: Catalog, input: DoInput): Project | undefined {
  const seen = catalog.within(caller.projects);
  return input.project ? seen.get('project', input.project).body : findProjectAt(seen, input);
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
    findProjectAt(among, { directory: place.location, folder: place.folder });
  const found = find(catalog);
  if (found) return settle(found);
  const branch = await targetBranch(place);
  return async (locked, change) => {
    const project = find(locked) ?? (await register(place, input, locked, change));
    return { ...project, resources: project.resources.map((it) => ({ branch, ...it })) };
  };
}

interface Request {
  intent: string;
  project?: string;
  issue?: IssueAddress;
}

/** An issue names its project too. */
async function readRequest({ db, caller }: Context, input: DoInput): Promise<Request> {
  if (input.issue === undefined) {
    if (input.intent) return { intent: input.intent, project: input.project };
    throw new CoppiceError('invalid', 'Say what you want done, or name an issue.');
  }
  const seen = (await loadCatalog(db)).within(caller.projects);
  const candidates = input.project ? [seen.get('project', input.project).body] : projectsOf(seen);
  const { project, resource, number } = locateIssue(candidates, input.issue);
  const text = await readIssue(db, { project: project.name, resource, number });
  return {
    intent: describeIssue(text, input.intent),
    project: project.name,
    issue: { resource, number, id: text.id, url: text.url },
  };
}

/** `agents do`: a one-off action, on the project at a path. A project that is new keeps the setup and checks. */
export async function startFromSentence(context: Context, input: DoInput): Promise<StartedPlan> {
  const { intent, issue, project: name } = await readRequest(context, input);
  const obtainProject = await projectFor(context, { ...input, project: name });
  return start(context, input, async (catalog, transition) => {
    const actor = chooseActor(input.actor, catalog, transition.surroundings.settings);
    const project = await obtainProject(catalog, changeBy(context.caller, transition.db));
    if (input.setup !== undefined && input.setup !== project.setup)
      authorize(context.caller, 'replace_setup', { advice: 'Leave --setup out.' });
    const action = oneOffAction(intent, actor, {
      isReadOnly: input.read_only,
      checks: checksFrom(input.checks).filter(
        ({ run }) => !project.checks.some((it) => it.run === run),
      ),
    });
    const { setup, checks } = input;
    return {
      action,
      issue,
      project: { ...project, setup: setup ?? project.setup },
      supplied: { intent, actor: action.strategy_actor, setup, checks },
    };
  });
}
