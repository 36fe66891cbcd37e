import {
  amendSource,
  type Catalog,
  CoppiceError,
  type DefinitionKind,
  type DefinitionUpload,
  type IssuePath,
  isRepository,
  isWithin,
  type ParsedFile,
  parseDefinition,
  type Resource,
  remoteKey,
} from '@coppice/core';
import {
  isOnDisk,
  isRelative,
  locateFolder,
  locateRepository,
  requireCommitted,
  targetBranch,
} from './locations';

// What a file's own schema cannot say: that its folders exist, and so does all that it names.

export type Upload = ParsedFile & { source: string };

/** Runs a check of one field, so that a refusal names the field's line. */
export async function at<Result>(
  file: Pick<ParsedFile, 'refusal'>,
  path: IssuePath,
  check: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await check();
  } catch (error) {
    throw error instanceof CoppiceError ? file.refusal(path, error) : error;
  }
}

async function placeInRepository(
  file: ParsedFile,
  resource: Resource,
  index: number,
): Promise<void> {
  const field = (key: keyof Resource): IssuePath => [
    'resources',
    index,
    resource[key] ? key : 'location',
  ];
  const [branchField, folderField] = [field('branch'), field('folder')];
  const found = await at(file, field('location'), () => locateRepository(resource.location));
  const folder = [found.folder, resource.folder].filter(Boolean).join('/');
  Object.assign(resource, { location: found.location }, folder && { folder });
  const branch = await at(file, branchField, () => targetBranch(resource));
  if (folder) await at(file, folderField, () => requireCommitted(resource, branch));
}

function collide(a: Resource, b: Resource): boolean {
  if ([a, b].some(({ apply }) => apply === 'none')) return false;
  const [one = '', other = ''] = [a, b].map(
    (it) => (isRepository(it) && remoteKey(it.location)) || it.location,
  );
  if (isRepository(a) && isRepository(b)) return one === other;
  return isWithin(one, other) || isWithin(other, one);
}

export async function readUpload(upload: DefinitionUpload, kind?: DefinitionKind): Promise<Upload> {
  const file = parseDefinition(upload, kind);
  if (file.kind !== 'project') return { ...file, source: upload.source };

  let { source } = upload;
  const { resources } = file.body;
  for (const [index, resource] of resources.entries()) {
    const field = ['resources', index, 'location'];
    if (isOnDisk(resource)) {
      const path = await at(file, field, () => locateFolder(resource.location, upload.directory));
      // The stored text may be edited later, away from the folder that it came from.
      if (isRelative(resource.location)) source = amendSource(source, field, path);
      resource.location = path;
      if (isRepository(resource)) await placeInRepository(file, resource, index);
    }
    const rival = resources.slice(0, index).find((other) => collide(other, resource));
    if (rival)
      throw file.refusal(
        field,
        `"${rival.name}" lands there too, and each would move the other's target. Make them one resource.`,
      );
  }
  return { ...file, source };
}

/**
 * `stored` already holds the file, and any that came with it. The actions that a playbook names
 * are looked up when a plan uses it, since they may in turn name the playbook.
 */
export async function requireReferences(file: ParsedFile, stored: Catalog): Promise<void> {
  const catalog = stored.withNothingArchived();
  if (file.kind === 'profile') {
    await at(file, ['extends'], () => catalog.profile(file.body.name));
  } else if (file.kind !== 'actor' && file.body.automation_profile) {
    const { automation_profile: profile } = file.body;
    await at(file, ['automation_profile'], () => catalog.profile(profile));
  }
  if (file.kind !== 'action') return;

  const { body } = file;
  await at(file, ['strategy_actor'], () => catalog.get('actor', body.strategy_actor));
  for (const field of ['estimation_actor', 'invariant_actor', 'review_actor'] as const) {
    const name = body[field];
    if (name) await at(file, [field], () => catalog.modelActor(name));
  }
  await at(file, ['execution_actor'], () => catalog.actorsFor(body));
}
