import {
  applyRename,
  type Catalog,
  CoppiceError,
  DEFINITION_KINDS,
  type DefinitionKind,
  type DefinitionView,
  findSettingsNaming,
  type Rename,
  type RenameInput,
} from '@coppice/core';
import { loadSettings, lockCatalog, moveName, saveDefinition, saveSetting } from '@coppice/db';
import { type Change, makeChange } from '../access/change';
import type { Context } from '../routes/route';
import { requireSameVersion, storeUpload } from './save';
import { authorizeDefinition, requireOwn, viewDefinition } from './store';
import { readUpload } from './validate';

function requireFree(catalog: Catalog, { kind, from, to }: Rename): void {
  const holder = catalog.find(kind, to);
  if (!holder) return;
  const message =
    from === to
      ? `The ${kind} is named ${to} already.`
      : `Another ${kind} is named ${to}${holder.archived ? ', though it is archived' : ''}. Choose another name.`;
  throw new CoppiceError('conflict', message, [{ path: 'name', message }]);
}

/** Only the name changes in what refers to the definition, so that takes no permission of its own. */
async function carryName(change: Change, catalog: Catalog, rename: Rename): Promise<void> {
  const { db, audit } = change;
  const { kind, from, to } = rename;
  const reason = `The ${kind} ${from} was renamed to ${to}`;
  for (const before of DEFINITION_KINDS.flatMap((it) => catalog.list(it))) {
    const after = applyRename(before, rename);
    if (after === before) continue;
    await saveDefinition(db, after, after.source);
    const { name } = after.body;
    const told =
      name === before.body.name
        ? ({
            event: `${after.kind}.updated`,
            summary: `Updated the ${after.kind} ${name}`,
            reason,
          } as const)
        : ({ event: `${kind}.renamed`, summary: `Renamed the ${kind} ${from} to ${to}` } as const);
    const project = after.kind === 'project' ? name : undefined;
    await audit({ ...told, subject: name, project, before: before.source, after: after.source });
  }
  for (const key of findSettingsNaming(await loadSettings(db), kind, from)) {
    await saveSetting(db, key, to);
    await audit({
      event: 'setting.changed',
      subject: key,
      summary: `Changed the setting ${key}`,
      before: { [key]: from },
      after: { [key]: to },
      reason,
    });
  }
}

export async function renameDefinition<Kind extends DefinitionKind>(
  context: Context,
  kind: Kind,
  input: RenameInput,
): Promise<DefinitionView<Kind>> {
  const { to, source } = input;
  const file = source === undefined ? undefined : await readUpload({ source }, kind);
  if (file && file.body.name !== to) throw file.refusal(['name'], `The file must name ${to}.`);
  return makeChange(context, input, async (change) => {
    const { db } = change;
    const catalog = await lockCatalog(db);
    const stored = requireOwn(catalog.get(kind, input.name), 'renamed');
    const rename = { kind, from: stored.body.name, to };
    await authorizeDefinition(change, stored, [catalog, catalog]);
    requireSameVersion(stored, input.version);
    requireFree(catalog, rename);
    await moveName(db, rename);
    await carryName(change, catalog, rename);
    // A playbook may have named the new name all along, and would now lend the action its privileges.
    const renamed = await lockCatalog(db);
    await authorizeDefinition(change, renamed.get(kind, to), [renamed, renamed]);
    if (file) await storeUpload(change, renamed, file);
    return viewDefinition(db, kind, to);
  });
}
