import {
  Catalog,
  type Definition,
  type DefinitionKind,
  type StoredDefinition,
} from '@coppice/core';
import { storable, toJson } from './columns';
import { notify } from './notices';
import { type Db, lock } from './store';

export async function loadCatalog(db: Db): Promise<Catalog> {
  const rows = await db.definition.findMany({ orderBy: { name: 'asc' } });
  const stored = rows.map(({ kind, body, source, version, archived, createdAt, updatedAt }) => ({
    ...({ kind, body } as Definition),
    source,
    version,
    archived,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  }));
  return new Catalog(stored satisfies StoredDefinition[]);
}

/** The catalog, held against other writers until the transaction ends. */
export async function lockCatalog(db: Db): Promise<Catalog> {
  await lock(db, 'definitions');
  return loadCatalog(db);
}

export async function saveDefinition(
  db: Db,
  { kind, body }: Definition,
  source: string,
): Promise<void> {
  const { name } = body;
  const content = { body: toJson(storable(body)), source: storable(source) };
  await db.definition.upsert({
    where: { kind_name: { kind, name } },
    create: { kind, name, ...content },
    update: { ...content, version: { increment: 1 } },
  });
  await notify(db, { type: 'definitions', project: kind === 'project' ? name : undefined });
}

export async function setArchived(db: Db, name: string, archived: boolean): Promise<void> {
  await db.definition.update({
    where: { kind_name: { kind: 'action', name } },
    data: { archived },
  });
  await notify(db, { type: 'definitions' });
}

export async function deleteDefinition(db: Db, kind: DefinitionKind, name: string): Promise<void> {
  await db.definition.delete({ where: { kind_name: { kind, name } } });
  await notify(db, { type: 'definitions' });
}
