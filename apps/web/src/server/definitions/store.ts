import {
  type Catalog,
  CoppiceError,
  type Definition,
  type DefinitionKind,
  type DefinitionView,
  definitionView,
  firstLine,
  type Invariant,
  needsToDefine,
  type StoredDefinition,
} from '@coppice/core';
import {
  addGlobalInvariant,
  type Db,
  loadCatalog,
  loadGlobalInvariants,
  loadSettings,
  removeGlobalInvariant,
  saveDefinition,
} from '@coppice/db';
import { authorizeAll, type Change } from '../access/change';
import { copyAccess } from './copied-access';
import { versionOf } from './versions';

// Every route that changes a definition or a global invariant ends here, holding the catalog's lock.

export async function authorizeDefinition(
  { db, caller }: Change,
  definition: Definition,
  catalogs: [before: Catalog, after: Catalog],
): Promise<void> {
  authorizeAll(caller, needsToDefine(definition, catalogs, await loadSettings(db)));
}

export function requireOwn(
  stored: StoredDefinition,
  done: 'archived' | 'renamed',
): StoredDefinition {
  if (stored.createdAt !== null) return stored;
  throw new CoppiceError('invalid', `${stored.body.name} is built in, so it cannot be ${done}.`);
}

export async function viewDefinition<Kind extends DefinitionKind>(
  db: Db,
  kind: Kind,
  name: string,
): Promise<DefinitionView<Kind>> {
  const catalog = await loadCatalog(db);
  return definitionView<Kind>(catalog, catalog.get(kind, name));
}

export async function storeDefinition(
  change: Change,
  catalog: Catalog,
  definition: Definition,
  source: string,
  {
    afterwards = catalog.with([definition]),
    copyOf,
  }: { afterwards?: Catalog; copyOf?: string } = {},
): Promise<void> {
  const { kind, body } = definition;
  await authorizeDefinition(change, definition, [catalog, afterwards]);
  await saveDefinition(change.db, definition, source);
  const before = catalog.find(kind, body.name)?.source;
  await change.audit({
    event: `${kind}.${before ? 'updated' : 'created'}`,
    subject: body.name,
    project: kind === 'project' ? body.name : undefined,
    summary: `${before ? 'Updated' : 'Created'} the ${kind} ${body.name}`,
    before,
    after: source,
  });
  if (definition.kind === 'project' && !before)
    await copyAccess(change, catalog, definition.body, copyOf);
}

type Global = Invariant & { non_overridable?: boolean };

function byName(invariants: readonly Global[]): Map<string, Global> {
  return new Map(
    invariants.map(({ name, text, check, protected: paths, non_overridable = false }) => [
      name,
      { name, text, check, protected: paths, non_overridable },
    ]),
  );
}

/** Makes these the global invariants, and touches only those that differ. */
export async function storeGlobalInvariants(
  { db, audit }: Change,
  invariants: readonly Global[],
): Promise<void> {
  const [stored, wanted] = [byName(await loadGlobalInvariants(db)), byName(invariants)];
  for (const name of new Set([...stored.keys(), ...wanted.keys()])) {
    const [before, after] = [stored.get(name), wanted.get(name)];
    if (before && after && versionOf(before) === versionOf(after)) continue;
    if (before) await removeGlobalInvariant(db, name);
    if (after) await addGlobalInvariant(db, { ...after, scope: 'global' });
    const verb = (before && after && 'Changed') ?? (after ? 'Added' : 'Removed');
    await audit({
      event: `invariant.${verb.toLowerCase()}`,
      subject: name,
      summary: `${verb} the global invariant "${firstLine(name)}"`,
      before,
      after,
    });
  }
}
