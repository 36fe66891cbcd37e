import { SETTING_KEYS, settingKey } from '@coppice/core';
import { listBusyWorkers, listWorkers, loadBacklog, loadSettings } from '@coppice/db';
import { follow } from '../access/event-stream';
import {
  changeSetting,
  exportConfiguration,
  importConfiguration,
  settingView,
} from '../definitions/settings';
import { route } from './route';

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
      changeSetting(context, settingKey(input.key), input),
    ),
  },
  configuration: {
    export: route.configuration.export.handler(({ context }) => exportConfiguration(context.db)),
    import: route.configuration.import.handler(({ context, input }) =>
      importConfiguration(context, input),
    ),
  },
  workers: {
    list: route.workers.list.handler(async ({ context: { caller, queue, db } }) => ({
      queue,
      due: (await loadBacklog(db)).due,
      workers: await listBusyWorkers(db, caller.projects),
    })),
  },
  status: route.status.handler(async ({ context: { caller, queue, db } }) => ({
    user: caller,
    queue,
    workers: await listWorkers(db),
  })),
  signInLink: route.signInLink.handler(async ({ context }) => ({
    url: await context.accounts.signInLink(context.caller),
  })),
  events: route.events.handler(({ context, input, signal }) =>
    follow(context, input?.output ?? false, signal),
  ),
};
