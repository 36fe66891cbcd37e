import { on } from 'node:events';
import {
  type ChangeNotice,
  parseSetting,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  type SettingView,
  settingKey,
  settingsSchema,
} from '@coppice/core';
import { type Db, listWorkers, loadCatalog, loadSettings, saveSetting } from '@coppice/db';
import { type Context, route } from './route';

const DEFAULTS = settingsSchema.parse({});

function settingView(settings: Settings, key: SettingKey): SettingView {
  const description = settingsSchema.shape[key].description ?? '';
  return { key, value: settings[key], default: DEFAULTS[key], description };
}

async function changeSetting(db: Db, key: SettingKey, given: unknown): Promise<SettingView> {
  const value = parseSetting(key, given);
  if (typeof value === 'string') {
    const catalog = await loadCatalog(db);
    if (key === 'profile.default') catalog.profile(value);
    if (key === 'actor.default') catalog.get('actor', value);
    if (key === 'actor.estimation' || key === 'actor.invariant') catalog.modelActor(value);
  }
  await saveSetting(db, key, value);
  return settingView(await loadSettings(db), key);
}

async function* follow({ notices }: Context, signal?: AbortSignal): AsyncGenerator<ChangeNotice> {
  // Listening starts before `sync` goes out, so nothing falls between the client's read and the first notice.
  const stream = on(notices, 'notice', { signal });
  try {
    yield { type: 'sync' };
    for await (const [notice] of stream) yield notice;
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await stream.return?.();
  }
}

export const installationRoutes = {
  settings: {
    list: route.settings.list.handler(async ({ context }) => {
      const settings = await loadSettings(context.db);
      return { settings: SETTING_KEYS.map((key) => settingView(settings, key)) };
    }),
    get: route.settings.get.handler(async ({ context, input }) =>
      settingView(await loadSettings(context.db), settingKey(input.key)),
    ),
    set: route.settings.set.handler(({ context, input }) =>
      changeSetting(context.db, settingKey(input.key), input.value),
    ),
  },
  status: route.status.handler(async ({ context: { user, queue, db } }) => ({
    user,
    queue,
    workers: await listWorkers(db),
  })),
  signInLink: route.signInLink.handler(async ({ context }) => ({
    url: await context.accounts.signInLink(context.user),
  })),
  events: route.events.handler(({ context, signal }) => follow(context, signal)),
};
