import { SETTING_KEYS, settingKey } from '@coppice/core';
import { listBusyWorkers, listWorkers, loadBacklog, loadSettings, OWNER_EMAIL } from '@coppice/db';
import { follow } from '../access/event-stream';
import { refuseUnderSsoOnly } from '../accounts/sso-only';
import { removeSecret, showSecrets, storeSecret } from '../definitions/secrets';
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
  secrets: {
    list: route.secrets.list.handler(({ context }) => showSecrets(context)),
    set: route.secrets.set.handler(({ context, input }) => storeSecret(context, input)),
    remove: route.secrets.remove.handler(({ context, input }) => removeSecret(context, input.name)),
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
  signInLink: route.signInLink.handler(async ({ context: { accounts, caller, db } }) => {
    // The owner's link is the way back in when the provider is down.
    if (caller.email !== OWNER_EMAIL) await refuseUnderSsoOnly(db);
    return { url: await accounts.signInLink(caller) };
  }),
  events: route.events.handler(({ context, input, signal }) =>
    follow(context, input?.output ?? false, signal),
  ),
};
