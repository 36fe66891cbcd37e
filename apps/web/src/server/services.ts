import { EventEmitter } from 'node:events';
import { type ChangeNotice, operationFrom, singleSignOnFrom } from '@coppice/core';
import {
  closeStore,
  installationId,
  listen,
  openStore,
  type Store,
  saveServerOrigin,
  sealClearWebhooks,
  swapSecretHash,
  Vault,
} from '@coppice/db';
import { useCompanyNetwork } from '@coppice/machine/company-network';
import { openWakeUps } from '@coppice/queue';
import { z } from 'zod';
import { RateLimit } from './access/rate-limit';
import { Accounts } from './accounts/accounts';
import { ensureOwner } from './accounts/owner';
import { hashOfSecret } from './accounts/secrets';
import { log } from './log';
import { Metrics } from './monitoring/metrics';

const environmentSchema = z.object({
  COPPICE_HOME: z.string(),
  COPPICE_DATABASE_URL: z.string(),
  COPPICE_REDIS_URL: z.string().optional(),
  COPPICE_PUBLIC_URL: z.url(),
  COPPICE_AUTH_SECRET: z.string(),
  COPPICE_LISTEN_HOST: z.string().optional(),
});

export interface Services {
  store: Store;
  accounts: Accounts;
  vault: Vault;
  /** The address that browsers use. */
  origin: string;
  /** The address that the server listens on. */
  listenHost?: string;
  home: string;
  queue: 'postgres' | 'redis';
  /** Fed by the process's one PostgreSQL listener. */
  notices: EventEmitter<{ notice: [ChangeNotice] }>;
  metrics: Metrics;
  rateLimit: RateLimit;
  close(): Promise<void>;
}

async function noteSecret({ db }: Store, secret: string): Promise<void> {
  const hash = hashOfSecret(secret);
  if (((await swapSecretHash(db, hash)) ?? hash) === hash) return;
  log.warn(
    'The last web server to start had another secret, so its sessions do not work here. Give every web server the same COPPICE_AUTH_SECRET.',
  );
}

export async function startServices(
  environment: Record<string, string | undefined>,
): Promise<Services> {
  const env = environmentSchema.parse(environment);
  const operation = operationFrom(environment);
  const { COPPICE_DATABASE_URL: databaseUrl, COPPICE_REDIS_URL: redisUrl } = env;
  const origin = new URL(env.COPPICE_PUBLIC_URL).origin;
  const store = openStore(databaseUrl, (planIds) => wakeUps.send(planIds));
  const installation = await installationId(store.db);
  const accounts = new Accounts(
    { store, origin, installation, secret: env.COPPICE_AUTH_SECRET },
    singleSignOnFrom(environment),
  );
  await ensureOwner(store, accounts, env.COPPICE_HOME, operation.COPPICE_OWNER_TOKEN);
  await noteSecret(store, env.COPPICE_AUTH_SECRET);
  await saveServerOrigin(store.db, origin);
  const vault = new Vault(env.COPPICE_HOME, environment);
  const keyProblem = await vault.findProblem(store.db);
  if (keyProblem) log.warn(keyProblem.message);
  else await store.db.$transaction((db) => sealClearWebhooks(db, vault));

  const wakeUps = openWakeUps({ databaseUrl, redisUrl, namespace: installation }, (err) =>
    log.warn({ err }, 'The queue failed'),
  );
  const notices: Services['notices'] = new EventEmitter();
  notices.setMaxListeners(0);
  const stopListening = listen(databaseUrl, (notice) => notices.emit('notice', notice));
  const close = async (): Promise<void> => {
    await Promise.all([stopListening(), wakeUps.close(), closeStore(store)]);
  };
  const { COPPICE_HOME: home, COPPICE_LISTEN_HOST: listenHost } = env;
  return {
    store,
    accounts,
    vault,
    origin,
    listenHost,
    home,
    queue: redisUrl ? 'redis' : 'postgres',
    notices,
    metrics: new Metrics(store.db),
    rateLimit: new RateLimit(operation.COPPICE_RATE_LIMIT),
    close,
  };
}

// Next bundles each route apart, so a module's own variable would not be one for the process.
const shared = globalThis as { coppiceServices?: Promise<Services> };

export function services(): Promise<Services> {
  shared.coppiceServices ??= useCompanyNetwork()
    .then(() => startServices(process.env))
    .catch((error) => {
      shared.coppiceServices = undefined;
      throw error;
    });
  return shared.coppiceServices;
}
