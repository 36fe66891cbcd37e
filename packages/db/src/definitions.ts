import {
  Catalog,
  type Definition,
  type DefinitionKind,
  type FormerName,
  type StoredDefinition,
} from '@coppice/core';
import { storable, toJson } from './columns';
import { FORMER_NAMES, takeName } from './former-names';
import type { Definition as Row } from './generated/client';
import { watchLabels } from './host-watches';
import { notify } from './notices';
import { queryOne } from './sql';
import { type Db, lock } from './store';

const CATALOG = `SELECT coalesce(json_agg(definitions ORDER BY name), '[]') AS rows, ${FORMER_NAMES} AS former FROM definitions`;

type CatalogRow = Omit<Row, 'createdAt' | 'updatedAt'> & { created_at: string; updated_at: string };

export async function loadCatalog(db: Db): Promise<Catalog> {
  const { rows, former } = await queryOne<{ rows: CatalogRow[]; former: FormerName[] }>(
    db,
    CATALOG,
  );
  const stored = rows.map(({ kind, body, source, version, archived, created_at, updated_at }) => ({
    ...({ kind, body } as Definition),
    source,
    version,
    archived,
    createdAt: new Date(created_at).toISOString(),
    updatedAt: new Date(updated_at).toISOString(),
  }));
  return new Catalog(stored satisfies StoredDefinition[], former);
}

/** The catalog, held against other writers until the transaction ends. */
export async function lockCatalog(db: Db): Promise<Catalog> {
  await lock(db, 'definitions');
  return loadCatalog(db);
}

export async function saveDefinition(
  db: Db,
  definition: Definition,
  source: string,
): Promise<void> {
  const { kind, body } = definition;
  const { name } = body;
  const content = { body: toJson(storable(body)), source: storable(source) };
  await takeName(db, kind, name);
  await db.definition.upsert({
    where: { kind_name: { kind, name } },
    create: { kind, name, ...content },
    update: { ...content, version: { increment: 1 } },
  });
  if (definition.kind === 'project') await watchLabels(db, definition.body);
  await notify(db, { type: 'definitions', project: kind === 'project' ? name : undefined });
}

export async function setArchived(
  db: Db,
  definition: Definition,
  archived: boolean,
): Promise<void> {
  const { kind } = definition;
  const { name } = definition.body;
  await db.definition.update({ where: { kind_name: { kind, name } }, data: { archived } });
  if (definition.kind === 'project' && !archived) await watchLabels(db, definition.body);
  await notify(db, { type: 'definitions', project: kind === 'project' ? name : undefined });
}

export async function deleteDefinition(db: Db, kind: DefinitionKind, name: string): Promise<void> {
  await db.definition.delete({ where: { kind_name: { kind, name } } });
  await notify(db, { type: 'definitions' });
}
