import {
  type ScopedInvariant,
  type SettingKey,
  type Settings,
  settingsSchema,
} from '@coppice/core';
import { toJson } from './columns';
import { Prisma } from './generated/client';
import { notify } from './notices';
import type { Db } from './store';

// What holds for every plan: the settings, and the global invariants.

export async function loadSettings(db: Db): Promise<Settings> {
  const rows = await db.setting.findMany();
  return settingsSchema.parse(Object.fromEntries(rows.map(({ key, value }) => [key, value])));
}

export async function saveSetting(db: Db, key: SettingKey, setting: unknown): Promise<void> {
  const value = setting === null ? Prisma.JsonNull : toJson(setting);
  await db.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
  await notify(db, { type: 'definitions' });
}

export async function loadGlobalInvariants(db: Db): Promise<ScopedInvariant[]> {
  const rows = await db.globalInvariant.findMany({ orderBy: { name: 'asc' } });
  return rows.map(({ nonOverridable, check, ...invariant }) => ({
    ...invariant,
    check: check ?? undefined,
    scope: 'global',
    non_overridable: nonOverridable,
  }));
}

export async function addGlobalInvariant(db: Db, invariant: ScopedInvariant): Promise<void> {
  const { scope: _global, non_overridable = false, ...fields } = invariant;
  await db.globalInvariant.create({ data: { ...fields, nonOverridable: non_overridable } });
  await notify(db, { type: 'definitions' });
}

export async function removeGlobalInvariant(db: Db, name: string): Promise<void> {
  await db.globalInvariant.delete({ where: { name } });
  await notify(db, { type: 'definitions' });
}
