import {
  amendSource,
  type Catalog,
  CoppiceError,
  type Definition,
  type Invariant,
  type InvariantView,
  invariantSchema,
  namedInvariant,
  suggest,
} from '@coppice/core';
import {
  addGlobalInvariant,
  type Db,
  loadCatalog,
  loadGlobalInvariants,
  lockCatalog,
  removeGlobalInvariant,
  type Store,
  saveDefinition,
} from '@coppice/db';

// A project's or an action's invariants are part of its definition. Global ones stand by themselves.

interface Owner {
  project?: string;
  action?: string;
}

type Holder = ReturnType<Catalog['get']> & Extract<Definition, { kind: 'project' | 'action' }>;

function holderOf(catalog: Catalog, { project, action }: Owner): Holder | undefined {
  if (project && action)
    throw new CoppiceError('invalid', 'Name a project or an action, not both.');
  if (project) return catalog.get('project', project) as Holder;
  return action ? (catalog.get('action', action) as Holder) : undefined;
}

async function heldBy(db: Db, holder: Holder | undefined): Promise<InvariantView[]> {
  const scope = holder?.kind ?? 'global';
  const invariants = holder?.body.invariants ?? (await loadGlobalInvariants(db));
  return invariants.map((it) => ({
    non_overridable: false,
    ...it,
    scope,
    owner: holder?.body.name ?? null,
  }));
}

async function rewrite(db: Db, holder: Holder, invariants: Invariant[]): Promise<void> {
  const written = invariants.map(({ name, text, check, protected: paths }) =>
    name === text && !check && paths.length === 0
      ? text
      : { name, text, check, protected: paths.length > 0 ? paths : undefined },
  );
  const definition = { kind: holder.kind, body: { ...holder.body, invariants } } as Definition;
  await saveDefinition(db, definition, amendSource(holder.source, ['invariants'], written));
}

export async function listInvariants(
  db: Db,
  { project, action }: Owner,
): Promise<{ invariants: InvariantView[] }> {
  const catalog = await loadCatalog(db);
  const named = [holderOf(catalog, { project }), holderOf(catalog, { action })].filter(
    (it) => it !== undefined,
  );
  const holders =
    named.length > 0
      ? named
      : ([...catalog.list('project'), ...catalog.list('action')] as Holder[]);
  const lists = await Promise.all([undefined, ...holders].map((holder) => heldBy(db, holder)));
  return { invariants: lists.flat() };
}

export function addInvariant(
  store: Store,
  input: Owner & Partial<Invariant> & { non_overridable?: boolean; replace?: string },
): Promise<InvariantView> {
  const { project, action, non_overridable = false, replace, ...fields } = input;
  const invariant = invariantSchema.parse(namedInvariant(fields));
  return store.db.$transaction(async (db) => {
    if (replace !== undefined) await remove(db, replace, { project, action });
    const holder = holderOf(await lockCatalog(db), { project, action });
    if (holder && non_overridable)
      throw new CoppiceError('invalid', 'Only a global invariant can be non-overridable.');
    if ((await heldBy(db, holder)).some(({ name }) => name === invariant.name)) {
      throw new CoppiceError(
        'conflict',
        `The invariant "${invariant.name}" already exists there. Remove it first.`,
      );
    }
    if (holder) await rewrite(db, holder, [...holder.body.invariants, invariant]);
    else await addGlobalInvariant(db, { ...invariant, scope: 'global', non_overridable });
    return {
      ...invariant,
      non_overridable,
      scope: holder?.kind ?? 'global',
      owner: holder?.body.name ?? null,
    };
  });
}

async function remove(db: Db, name: string, owner: Owner): Promise<InvariantView> {
  const holder = holderOf(await lockCatalog(db), owner);
  const held = await heldBy(db, holder);
  const invariant = held.find((it) => it.name === name);
  if (!invariant) {
    const place = holder ? `invariant of ${holder.body.name}` : 'global invariant';
    throw new CoppiceError(
      'not_found',
      `No ${place} is named "${name}".${suggest(
        name,
        held.map((it) => it.name),
      )}`,
    );
  }
  if (holder)
    await rewrite(
      db,
      holder,
      holder.body.invariants.filter((it) => it.name !== name),
    );
  else await removeGlobalInvariant(db, name);
  return invariant;
}

export function removeInvariant(
  store: Store,
  { name, ...owner }: Owner & { name: string },
): Promise<InvariantView> {
  return store.db.$transaction((db) => remove(db, name, owner));
}
