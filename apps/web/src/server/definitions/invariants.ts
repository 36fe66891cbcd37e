import {
  type ApiInputs,
  amendSource,
  authorize,
  type Catalog,
  CoppiceError,
  type Definition,
  type Invariant,
  type InvariantView,
  invariantSchema,
  namedInvariant,
  suggest,
} from '@coppice/core';
import { type Db, loadCatalog, loadGlobalInvariants, lockCatalog } from '@coppice/db';
import { makeChange } from '../access/change';
import type { Context } from '../routes/route';
import { storeDefinition, storeGlobalInvariants } from './store';
import { type Edit, requireVersion, versionOf } from './versions';

// A project's or an action's invariants are part of its definition. Global ones stand by themselves.

interface Owner {
  project?: string;
  action?: string;
}

type OwningDefinition = ReturnType<Catalog['get']> &
  Extract<Definition, { kind: 'project' | 'action' }>;

function findOwningDefinition(
  catalog: Catalog,
  { project, action }: Owner,
): OwningDefinition | undefined {
  if (project && action)
    throw new CoppiceError('invalid', 'Name a project or an action, not both.');
  if (project) return catalog.get('project', project) as OwningDefinition;
  return action ? (catalog.get('action', action) as OwningDefinition) : undefined;
}

type StoredInvariant = Invariant & { non_overridable?: boolean };

async function loadInvariants(
  db: Db,
  holder: OwningDefinition | undefined,
): Promise<StoredInvariant[]> {
  return holder?.body.invariants ?? loadGlobalInvariants(db);
}

function invariantView(holder: OwningDefinition | undefined, held: StoredInvariant): InvariantView {
  const { name, text, check, protected: paths, non_overridable = false } = held;
  const fields = { name, text, check, protected: paths, non_overridable };
  const owner = holder?.body.name ?? null;
  return { ...fields, scope: holder?.kind ?? 'global', owner, version: versionOf(fields) };
}

export async function listInvariants(
  { db, caller }: Context,
  { project, action }: Owner,
): Promise<{ invariants: InvariantView[] }> {
  const catalog = (await loadCatalog(db)).within(caller.projects);
  const named = [
    findOwningDefinition(catalog, { project }),
    findOwningDefinition(catalog, { action }),
  ].filter((it) => it !== undefined);
  const holders =
    named.length > 0
      ? named
      : ([...catalog.list('project'), ...catalog.list('action')] as OwningDefinition[]);
  const lists = await Promise.all(
    [undefined, ...holders].map(async (holder) =>
      (await loadInvariants(db, holder)).map((held) => invariantView(holder, held)),
    ),
  );
  return { invariants: lists.flat() };
}

/** Replaces an owner's invariants with what `edit` makes of them, and returns the one that it names. */
function editInvariants(
  context: Context,
  input: Owner & Edit,
  edit: (
    held: StoredInvariant[],
    holder: OwningDefinition | undefined,
  ) => { all: StoredInvariant[]; named: StoredInvariant },
): Promise<InvariantView> {
  if (!input.action) authorize(context.caller, 'manage_invariants');
  return makeChange(context, input, async (change) => {
    const catalog = await lockCatalog(change.db);
    const holder = findOwningDefinition(catalog, input);
    const { all, named } = edit(await loadInvariants(change.db, holder), holder);
    if (holder) {
      const written = all.map(({ name, text, check, protected: paths }) =>
        name === text && !check && paths.length === 0
          ? text
          : { name, text, check, protected: paths.length > 0 ? paths : undefined },
      );
      const body = { ...holder.body, invariants: all };
      const source = amendSource(holder.source, ['invariants'], written);
      await storeDefinition(change, catalog, { kind: holder.kind, body } as Definition, source);
    } else {
      await storeGlobalInvariants(change, all);
    }
    return invariantView(holder, named);
  });
}

function requireInvariant(
  held: StoredInvariant[],
  holder: OwningDefinition | undefined,
  name: string,
  edit: Edit,
): StoredInvariant {
  const invariant = held.find((it) => it.name === name);
  if (invariant || edit.if_version !== undefined)
    requireVersion(edit, invariant && invariantView(holder, invariant), `The invariant "${name}"`);
  if (invariant) return invariant;
  const place = holder ? `invariant of ${holder.body.name}` : 'global invariant';
  const hint = suggest(
    name,
    held.map((it) => it.name),
  );
  throw new CoppiceError('not_found', `No ${place} is named "${name}".${hint}`);
}

export function addInvariant(
  context: Context,
  input: ApiInputs['invariants']['add'] & Partial<Invariant>,
): Promise<InvariantView> {
  const { name, text, check, protected: paths, non_overridable = false, replace } = input;
  const invariant = invariantSchema.parse(namedInvariant({ name, text, check, protected: paths }));
  return editInvariants(context, input, (held, holder) => {
    if (holder && non_overridable)
      throw new CoppiceError('invalid', 'Only a global invariant can be non-overridable.');
    const replaced =
      replace === undefined ? undefined : requireInvariant(held, holder, replace, input);
    const kept = held.filter((it) => it !== replaced);
    if (kept.some((it) => it.name === invariant.name)) {
      throw new CoppiceError(
        'conflict',
        `The invariant "${invariant.name}" already exists there. Remove it first.`,
      );
    }
    const named = holder ? invariant : { ...invariant, non_overridable };
    return { all: [...kept, named], named };
  });
}

export function removeInvariant(
  context: Context,
  input: ApiInputs['invariants']['remove'],
): Promise<InvariantView> {
  return editInvariants(context, input, (held, holder) => {
    const named = requireInvariant(held, holder, input.name, input);
    return { all: held.filter((it) => it !== named), named };
  });
}
