import {
  amendSource,
  type Catalog,
  CoppiceError,
  type DefinitionKind,
  type DefinitionUpload,
  type IssuePath,
  type ParsedFile,
  parseDefinition,
} from '@coppice/core';
import { isRelative, locateRepository, targetBranch } from './repository';

// What a file's own schema cannot say: that its repository exists, and so does all that it names.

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
    throw error instanceof CoppiceError ? file.refusal(path, error.message) : error;
  }
}

export async function readUpload(upload: DefinitionUpload, kind?: DefinitionKind): Promise<Upload> {
  const file = parseDefinition(upload, kind);
  if (file.kind !== 'project') return { ...file, source: upload.source };

  const [resource] = file.body.resources;
  const written = resource.location;
  const field = ['resources', 0, 'location'];
  resource.location = await at(file, field, () => locateRepository(written, upload.directory));
  await at(file, resource.branch ? ['resources', 0, 'branch'] : field, () =>
    targetBranch(resource),
  );
  // The stored text may be edited later, away from the folder that it came from.
  const source = isRelative(written)
    ? amendSource(upload.source, field, resource.location)
    : upload.source;
  return { ...file, source };
}

/**
 * `catalog` already holds the file, and any that came with it. The actions that a playbook names
 * are looked up when a plan uses it, since they may in turn name the playbook.
 */
export async function requireReferences(file: ParsedFile, catalog: Catalog): Promise<void> {
  if (file.kind === 'profile') {
    await at(file, ['extends'], () => catalog.profile(file.body.name));
  } else if (file.kind !== 'actor' && file.body.automation_profile) {
    const { automation_profile: profile } = file.body;
    await at(file, ['automation_profile'], () => catalog.profile(profile));
  }
  if (file.kind !== 'action') return;

  const { body } = file;
  await at(file, ['strategy_actor'], () => catalog.get('actor', body.strategy_actor));
  for (const field of ['estimation_actor', 'invariant_actor'] as const) {
    const name = body[field];
    if (name) await at(file, [field], () => catalog.modelActor(name));
  }
  await at(file, ['execution_actor'], () => catalog.cast(body));
}
