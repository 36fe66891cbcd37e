import {
  type ApiOutputs,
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
import { type Db, loadGlobalInvariants, loadSettings, lockCatalog, saveSetting } from '@coppice/db';
import { type Change, makeChange } from '../access/change';
import { beginSsoOnly } from '../accounts/sso-only';
import type { Context } from '../routes/route';
import { storeGlobalInvariants } from './store';
import { at } from './validate';
import { type Edit, requireVersion, versionOf } from './versions';

const DEFAULTS = settingsSchema.parse({});

export function settingView(settings: Settings, key: SettingKey): SettingView {
  const description = settingsSchema.shape[key].description ?? '';
  return {
    key,
    value: settings[key],
    default: DEFAULTS[key],
    version: versionOf(settings[key]),
    description,
  };
}

function requireReference(catalog: Catalog, key: SettingKey, value: unknown): void {
  if (typeof value !== 'string') return;
  if (key === 'profile.default') catalog.availableProfile(value);
  if (key === 'actor.default') catalog.available('actor', value);
  if (['actor.estimation', 'actor.invariant', 'actor.review'].includes(key))
    catalog.modelActor(value);
}

async function storeSetting(
  context: Context,
  change: Change,
  key: SettingKey,
  [before, after]: [unknown, unknown],
): Promise<void> {
  await saveSetting(change.db, key, after);
  if (versionOf(before) === versionOf(after)) return;
  if (key === 'sign-in.sso-only' && after) await beginSsoOnly(context, change.db);
  await change.audit({
    event: 'setting.changed',
    subject: key,
    summary: `Changed the setting ${key}`,
    before: { [key]: before },
    after: { [key]: after },
  });
}

export function changeSetting(
  context: Context,
  key: SettingKey,
  input: Edit & { value?: unknown },
): Promise<SettingView> {
  const value = parseSetting(key, input.value);
  return makeChange(context, input, async (change) => {
    const { db } = change;
    requireReference(await lockCatalog(db), key, value);
    const before = settingView(await loadSettings(db), key);
    requireVersion(input, before, `The setting ${key}`);
    await storeSetting(context, change, key, [before.value, value]);
    return settingView(await loadSettings(db), key);
  });
}

type Configuration = ApiOutputs['configuration']['export'];

export async function exportConfiguration(db: Db): Promise<Configuration> {
  const invariants = (await loadGlobalInvariants(db)).map(
    ({ scope: _global, ...fields }) => fields,
  );
  const source = toSource({ settings: await loadSettings(db), invariants });
  return { source, version: versionOf(source) };
}

export function importConfiguration(
  context: Context,
  upload: DefinitionUpload & Edit,
): Promise<Configuration> {
  const file = new YamlFile(upload);
  const { settings, invariants } = file.parse(configurationSchema);
  return makeChange(context, upload, async (change) => {
    const { db } = change;
    const catalog = await lockCatalog(db);
    requireVersion(upload, await exportConfiguration(db), 'The configuration');
    const before = await loadSettings(db);
    for (const key of SETTING_KEYS) {
      await at(file, ['settings', key], () => requireReference(catalog, key, settings[key]));
      await storeSetting(context, change, key, [before[key], settings[key]]);
    }
    await storeGlobalInvariants(change, invariants);
    return exportConfiguration(db);
  });
}
