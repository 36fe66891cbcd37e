import {
  type ApiOutputs,
  authorize,
  type Catalog,
  CoppiceError,
  type DefinitionKind,
  type DefinitionUpload,
  type DefinitionView,
  definitionView,
  hashOf,
  may,
  PERMISSION_TO_DEFINE,
  parseDefinition,
} from '@coppice/core';
import { loadCatalog, lockCatalog, setArchived } from '@coppice/db';
import { makeChange } from '../access/change';
import type { Context } from '../routes/route';
import { authorizeDefinition, storeDefinition } from './store';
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

export async function saveOne<Kind extends DefinitionKind>(
  context: Context,
  kind: Kind,
  verb: 'create' | 'update',
  upload: DefinitionUpload & { version?: number; reason?: string },
): Promise<DefinitionView<Kind>> {
  const file = await readUpload(upload, kind);
  const { name } = file.body;
  return makeChange(context, upload, async (making) => {
    const { db } = making;
    const catalog = await lockCatalog(db);
    const { change } = changeOf(file, catalog);
    if (verb === 'create' && change !== 'created') {
      throw new CoppiceError(
        'conflict',
        `The ${kind} ${name} already exists. To replace it, run: agents ${kind} update -f FILE`,
      );
    }
    const version = verb === 'update' ? catalog.get(kind, name).version : undefined;
    if ((upload.version ?? version) !== version) {
      throw new CoppiceError(
        'conflict',
        `The ${kind} ${name} has been changed since you opened it. Reload it, and make your change again.`,
      );
    }
    await requireReferences(file, catalog.with([file]));
    if (change !== 'unchanged') await storeDefinition(making, catalog, file, file.source);
    return definitionView<Kind>((await loadCatalog(db)).get(kind, name));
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
  const message = [...refusals.map((it) => it.message), 'Nothing was saved.'].join('\n');
  throw new CoppiceError(
    'invalid',
    message,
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
      else await storeDefinition(change, catalog, file, file.source, afterwards);
    }
    return { definitions };
  });
}

export function archiveAction(
  context: Context,
  input: { name: string; archived: boolean; reason?: string },
): Promise<DefinitionView<'action'>> {
  const { archived } = input;
  return makeChange(context, input, async (change) => {
    const { db } = change;
    const catalog = await lockCatalog(db);
    const stored = catalog.get('action', input.name);
    const { name } = stored.body;
    await authorizeDefinition(change, stored, [catalog, catalog]);
    if (archived !== stored.archived) {
      await setArchived(db, name, archived);
      await change.audit({
        event: archived ? 'action.archived' : 'action.restored',
        subject: name,
        summary: `${archived ? 'Archived' : 'Restored'} the action ${name}`,
      });
    }
    return definitionView<'action'>((await loadCatalog(db)).get('action', name));
  });
}
