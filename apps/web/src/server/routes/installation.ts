import { on } from 'node:events';
import { type ChangeNotice, SETTING_KEYS, settingKey } from '@coppice/core';
import { listWorkers, loadSettings } from '@coppice/db';
import {
  changeSetting,
  exportConfiguration,
  importConfiguration,
  settingView,
} from '../definitions/settings';
import { type Context, route } from './route';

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
  configuration: {
    export: route.configuration.export.handler(({ context }) => exportConfiguration(context.db)),
    import: route.configuration.import.handler(({ context, input }) =>
      importConfiguration(context.store, input),
    ),
  },
  status: route.status.handler(async ({ context: { caller, queue, db } }) => ({
    user: caller,
    queue,
    workers: await listWorkers(db),
  })),
  signInLink: route.signInLink.handler(async ({ context }) => ({
    url: await context.accounts.signInLink(context.caller),
  })),
  events: route.events.handler(({ context, signal }) => follow(context, signal)),
};
