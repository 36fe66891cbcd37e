import {
  type Catalog,
  configurationSchema,
  type DefinitionUpload,
  parseSetting,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  type SettingView,
  settingsSchema,
  toSource,
  YamlFile,
} from '@coppice/core';
import {
  addGlobalInvariant,
  type Db,
  loadCatalog,
  loadGlobalInvariants,
  loadSettings,
  lockCatalog,
  removeGlobalInvariant,
  type Store,
  saveSetting,
} from '@coppice/db';
import { at } from './validate';

const DEFAULTS = settingsSchema.parse({});

export function settingView(settings: Settings, key: SettingKey): SettingView {
  const description = settingsSchema.shape[key].description ?? '';
  return { key, value: settings[key], default: DEFAULTS[key], description };
}

function requireReference(catalog: Catalog, key: SettingKey, value: unknown): void {
  if (typeof value !== 'string') return;
  if (key === 'profile.default') catalog.profile(value);
  if (key === 'actor.default') catalog.get('actor', value);
  if (key === 'actor.estimation' || key === 'actor.invariant') catalog.modelActor(value);
}

export async function changeSetting(db: Db, key: SettingKey, given: unknown): Promise<SettingView> {
  const value = parseSetting(key, given);
  requireReference(await loadCatalog(db), key, value);
  await saveSetting(db, key, value);
  return settingView(await loadSettings(db), key);
}

export async function exportConfiguration(db: Db): Promise<{ source: string }> {
  const invariants = (await loadGlobalInvariants(db)).map(
    ({ scope: _global, ...fields }) => fields,
  );
  return { source: toSource({ settings: await loadSettings(db), invariants }) };
}

export function importConfiguration(
  store: Store,
  upload: DefinitionUpload,
): Promise<{ source: string }> {
  const file = new YamlFile(upload);
  const { settings, invariants } = file.parse(configurationSchema);
  return store.db.$transaction(async (db) => {
    const catalog = await lockCatalog(db);
    for (const key of SETTING_KEYS) {
      await at(file, ['settings', key], () => requireReference(catalog, key, settings[key]));
      await saveSetting(db, key, settings[key]);
    }
    for (const { name } of await loadGlobalInvariants(db)) await removeGlobalInvariant(db, name);
    for (const invariant of invariants)
      await addGlobalInvariant(db, { ...invariant, scope: 'global' });
    return exportConfiguration(db);
  });
}
