import {
  type ApiOutputs,
  authorize,
  type Catalog,
  CoppiceError,
  type DefinitionKind,
  type DefinitionUpload,
  type DefinitionView,
  hashOf,
  may,
  PERMISSION_TO_DEFINE,
  parseDefinition,
  type StoredDefinition,
} from '@coppice/core';
import { lockCatalog } from '@coppice/db';
import { type Change, makeChange } from '../access/change';
import type { Context } from '../routes/route';
import { authorizeDefinition, storeDefinition, viewDefinition } from './store';
import { readUpload, requireReferences, type Upload } from './validate';

type Synced = ApiOutputs['sync']['definitions'][number];

function changeOf(file: Upload, catalog: Catalog): Synced {
  const { kind, body, source } = file;
  const stored = catalog.find(kind, body.name);
  if (stored?.createdAt === null) {
    throw file.refusal(
      ['name'],
      `${body.name} is built in. Give yours another name, with "extends: ${body.name}".`,
    );
  }
  const isSame = stored?.source === source && hashOf(stored.body) === hashOf(body);
  return { kind, name: body.name, change: stored ? (isSame ? 'unchanged' : 'updated') : 'created' };
}

export function requireSameVersion(
  { kind, body, version }: StoredDefinition,
  expected?: number,
): void {
  if (expected === undefined || expected === version) return;
  throw new CoppiceError(
    'conflict',
    `The ${kind} ${body.name} has been changed since you opened it. Look at it again, and make your change on top of that.`,
  );
}

function alreadyExists(file: Upload, isArchived: boolean): CoppiceError {
  const { kind, body } = file;
  const exists = `The ${kind} ${body.name} already exists${isArchived ? ', and is archived' : ''}.`;
  const summary = `${exists} Choose another name, or change that one.`;
  const message = `${exists} To replace it, run: agents ${kind} update -f FILE`;
  return new CoppiceError('conflict', { message, summary, next: [] });
}

export async function storeUpload(
  change: Change,
  catalog: Catalog,
  file: Upload,
  copyOf?: string,
): Promise<void> {
  await requireReferences(file, catalog.with([file]));
  if (changeOf(file, catalog).change !== 'unchanged')
    await storeDefinition(change, catalog, file, file.source, { copyOf });
}

export async function saveOne<Kind extends DefinitionKind>(
  context: Context,
  kind: Kind,
  verb: 'create' | 'update',
  upload: DefinitionUpload & { version?: number; copy_of?: string; reason?: string },
): Promise<DefinitionView<Kind>> {
  const file = await readUpload(upload, kind);
  const { name } = file.body;
  return makeChange(context, upload, async (change) => {
    const catalog = await lockCatalog(change.db);
    const isNew = changeOf(file, catalog).change === 'created';
    if (verb === 'update') requireSameVersion(catalog.get(kind, name), upload.version);
    else if (!isNew) throw alreadyExists(file, catalog.get(kind, name).archived);
    await storeUpload(change, catalog, file, upload.copy_of);
    return viewDefinition(change.db, kind, name);
  });
}

/** Tries every item, so that one refusal tells of all the faults. */
async function allOrNone<Item, Result>(
  items: readonly Item[],
  attempt: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const refusals: CoppiceError[] = [];
  for (const item of items) {
    try {
      results.push(await attempt(item));
    } catch (error) {
      if (!(error instanceof CoppiceError)) throw error;
      refusals.push(error);
    }
  }
  if (refusals.length === 0) return results;
  const join = (part: 'message' | 'summary'): string =>
    [...refusals.map((it) => it[part]), 'Nothing was saved.'].join('\n');
  throw new CoppiceError(
    'invalid',
    { message: join('message'), summary: join('summary'), next: refusals.flatMap((it) => it.next) },
    refusals.flatMap((it) => it.problems),
  );
}

export async function sync(
  context: Context,
  input: { files: DefinitionUpload[]; dry_run?: boolean; reason?: string },
): Promise<ApiOutputs['sync']> {
  // Before anything is read, since reading a project's file looks at the server's disk.
  if (!may(context.caller, 'manage_projects')) {
    const parsed = await allOrNone(input.files, async (upload) => parseDefinition(upload));
    for (const { kind, body } of parsed) {
      const advice = `Nothing was saved. Leave out the ${kind} ${body.name}.`;
      authorize(context.caller, PERMISSION_TO_DEFINE[kind], { advice });
    }
  }
  const files = await allOrNone(input.files, (upload) => readUpload(upload));
  return makeChange(context, input, async (change) => {
    const catalog = await lockCatalog(change.db);
    const afterwards = catalog.with(files);
    const definitions = await allOrNone(files, async (file) => {
      const first = files.findIndex(
        ({ kind, body }) => kind === file.kind && body.name === file.body.name,
      );
      if (files[first] !== file) {
        throw file.refusal(
          ['name'],
          `${file.body.name} is also defined in ${input.files[first]?.file ?? 'another file'}.`,
        );
      }
      const synced = changeOf(file, catalog);
      await requireReferences(file, afterwards);
      return synced;
    });
    const changed = files.filter((_, index) => definitions[index]?.change !== 'unchanged');
    for (const file of changed) {
      if (input.dry_run) await authorizeDefinition(change, file, [catalog, afterwards]);
      else await storeDefinition(change, catalog, file, file.source, { afterwards });
    }
    return { definitions };
  });
}
