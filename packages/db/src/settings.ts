import {
  type ScopedInvariant,
  type SettingKey,
  type Settings,
  settingsSchema,
} from '@coppice/core';
import { toJson } from './columns';
import { type GlobalInvariant, Prisma } from './generated/client';
import { notify } from './notices';
import { query, queryOne } from './sql';
import type { Db } from './store';

// What holds for every plan: the settings, and the global invariants.

/** For a SELECT: every setting that is stored, as the text of one object. */
export const SETTINGS =
  "(SELECT coalesce(json_object_agg(key, value), '{}')::text FROM settings) AS settings";

export interface StoredSettings {
  settings: string;
}

let last: { text: string; settings: Settings } | undefined;

/** Every transition reads the settings, and they seldom change. */
export function toSettings(text: string): Settings {
  if (last?.text !== text) last = { text, settings: settingsSchema.parse(JSON.parse(text)) };
  return { ...last.settings };
}

export async function loadSettings(db: Db): Promise<Settings> {
  return toSettings((await queryOne<StoredSettings>(db, `SELECT ${SETTINGS}`)).settings);
}

export async function saveSetting(db: Db, key: SettingKey, setting: unknown): Promise<void> {
  const value = setting === null ? Prisma.JsonNull : toJson(setting);
  await db.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
  await notify(db, { type: 'definitions' });
}

export async function loadGlobalInvariants(db: Db): Promise<ScopedInvariant[]> {
  const rows = await query<GlobalInvariant>(
    db,
    'SELECT name, text, "check", protected, non_overridable AS "nonOverridable" FROM global_invariants ORDER BY name',
  );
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
