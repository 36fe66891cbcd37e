import {
  type ApiOutputs,
  type Catalog,
  CoppiceError,
  type DefinitionKind,
  type DefinitionUpload,
  type DefinitionView,
  definitionView,
  hashOf,
} from '@coppice/core';
import { loadCatalog, lockCatalog, type Store, saveDefinition, setArchived } from '@coppice/db';
import { readUpload, requireReferences, type Upload } from './validate';

type Change = ApiOutputs['sync']['definitions'][number];

function changeOf(file: Upload, catalog: Catalog): Change {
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
  store: Store,
  kind: Kind,
  verb: 'create' | 'update',
  upload: DefinitionUpload & { version?: number },
): Promise<DefinitionView<Kind>> {
  const file = await readUpload(upload, kind);
  const { name } = file.body;
  return store.db.$transaction(async (db) => {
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
    if (change !== 'unchanged') await saveDefinition(db, file, file.source);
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
  store: Store,
  input: { files: DefinitionUpload[]; dry_run?: boolean },
): Promise<ApiOutputs['sync']> {
  const files = await allOrNone(input.files, (upload) => readUpload(upload));
  return store.db.$transaction(async (db) => {
    const catalog = await lockCatalog(db);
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
      const change = changeOf(file, catalog);
      await requireReferences(file, afterwards);
      return change;
    });
    const changed = files.filter((_, index) => definitions[index]?.change !== 'unchanged');
    for (const file of input.dry_run ? [] : changed) await saveDefinition(db, file, file.source);
    return { definitions };
  });
}

export function archiveAction(
  store: Store,
  input: { name: string; archived: boolean },
): Promise<DefinitionView<'action'>> {
  return store.db.$transaction(async (db) => {
    const { name } = (await lockCatalog(db)).get('action', input.name).body;
    await setArchived(db, name, input.archived);
    return definitionView<'action'>((await loadCatalog(db)).get('action', name));
  });
}
