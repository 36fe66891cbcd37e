import {
  type ApiInputs,
  type ApiOutputs,
  type Catalog,
  CoppiceError,
  type ErrorCode,
  findProjectAt,
  findTokenTaker,
  hashTested,
  isRemote,
  type Place,
  type Project,
  projectFileFor,
  projectSchema,
  projectTestView,
} from '@coppice/core';
import {
  type Db,
  findProjectJob,
  forgetProjectTest,
  loadCatalog,
  requestProjectTest,
  requestProposal,
} from '@coppice/db';
import { awaitAnswer, findNoWorker } from './ask-worker';
import { locateFolder, locateRepository, withBranches } from './locations';

type ProposeInput = ApiInputs['projects']['propose'];
type Proposed = ApiOutputs['projects']['propose'];
type Latest = ApiOutputs['projects']['readTest'];

/** The project that is meant, and its file if it has yet to be saved. */
async function findProject(
  catalog: Catalog,
  { project, location, token_env }: ProposeInput,
): Promise<{ project: Project; file: Proposed['file'] }> {
  if (project) return { project: catalog.get('project', project).body, file: null };
  if (!location) throw new CoppiceError('invalid', 'Give the path or the URL of a repository.');
  const isUrl = isRemote(location);
  if (!isUrl && !/^[/~]/.test(location)) {
    const message = `"${location}" is neither a full path, such as /home/me/shop, nor a URL, such as https://github.com/acme/shop.`;
    throw new CoppiceError('invalid', message);
  }
  const place: Place = isUrl
    ? { location, token_env }
    : await locateRepository(locateFolder(location));
  const known = findProjectAt(
    catalog,
    isUrl ? { remotes: [location] } : { directory: place.location, folder: place.folder },
  );
  if (known) {
    const { resources } = catalog.available('project', known.name);
    const taker = token_env ? findTokenTaker(resources, location) : -1;
    const withToken = resources.map((it, at) => (at === taker ? { ...it, token_env } : it));
    return { project: { ...known, resources: withToken }, file: null };
  }

  const file = projectFileFor(place, catalog);
  const { data, error } = projectSchema.safeParse(file);
  if (data) return { project: data, file };
  const fault = error.issues[0]?.message.replace(/ Name its variable.*/, ' Give the token apart');
  throw new CoppiceError('invalid', `The address ${fault}.`);
}

export async function proposeCommandsFor(db: Db, input: ProposeInput): Promise<Proposed> {
  const { project, file } = await findProject(await loadCatalog(db), input);
  const settled = await withBranches(project);
  const refusal = await findNoWorker(db);
  if (refusal) throw refusal;
  const id = await requestProposal(db, settled);
  const { proposal, error } =
    (await awaitAnswer(async () => {
      const job = await findProjectJob(db, { id });
      return job?.hasEnded ? job : undefined;
    })) ?? {};
  if (proposal) return { ...proposal, project: file ? null : project.name, file };
  if (error) throw new CoppiceError(error.code as ErrorCode, error);
  const late = 'The worker is still fetching the repository. Try again in a minute.';
  throw new CoppiceError('conflict', late);
}

export async function readProjectTest(db: Db, name: string): Promise<Latest> {
  const project = (await loadCatalog(db)).get('project', name).body;
  const job = await findProjectJob(db, { project: project.name });
  if (job?.hash !== hashTested(project)) return { test: null };
  const { hasEnded, progress = null, error = null } = job;
  return { test: projectTestView(project, { hasEnded, progress, error }) };
}

export async function startProjectTest(db: Db, name: string): Promise<Latest> {
  const project = (await loadCatalog(db)).get('project', name).body;
  const refusal = await findNoWorker(db);
  if (refusal) throw refusal;
  await requestProjectTest(db, { project: await withBranches(project), hash: hashTested(project) });
  return readProjectTest(db, name);
}

export async function stopProjectTest(db: Db, name: string): Promise<Latest> {
  await forgetProjectTest(db, (await loadCatalog(db)).get('project', name).body.name);
  return { test: null };
}
