import {
  advise,
  CoppiceError,
  type DefinitionKind,
  type DefinitionView,
  findSettingsNaming,
} from '@coppice/core';
import { type Db, loadSettings, lockCatalog, setArchived } from '@coppice/db';
import { makeChange } from '../access/change';
import type { Context } from '../routes/route';
import { authorizeDefinition, requireOwn, viewDefinition } from './store';

/** A setting holds for every project, so archiving what it names would stop other people's work. */
async function requireInNoSetting(db: Db, kind: DefinitionKind, name: string): Promise<void> {
  const [key] = findSettingsNaming(await loadSettings(db), kind, name);
  if (!key) return;
  const text = advise(`The setting ${key} names ${name}, so it cannot be archived.`, {
    do: 'set_setting',
    key,
    when: `To name another ${kind}`,
  });
  throw new CoppiceError('conflict', text);
}

export function archiveDefinition<Kind extends DefinitionKind>(
  context: Context,
  kind: Kind,
  input: { name: string; archived: boolean; reason?: string },
): Promise<DefinitionView<Kind>> {
  const { archived } = input;
  return makeChange(context, input, async (change) => {
    const { db } = change;
    const catalog = await lockCatalog(db);
    const stored = requireOwn(catalog.get(kind, input.name), 'archived');
    const { name } = stored.body;
    await authorizeDefinition(change, stored, [catalog, catalog]);
    if (archived !== stored.archived) {
      if (archived) await requireInNoSetting(db, kind, name);
      await setArchived(db, stored, archived);
      await change.audit({
        event: `${kind}.${archived ? 'archived' : 'restored'}`,
        subject: name,
        project: kind === 'project' ? name : undefined,
        summary: `${archived ? 'Archived' : 'Restored'} the ${kind} ${name}`,
      });
    }
    return viewDefinition(db, kind, name);
  });
}
