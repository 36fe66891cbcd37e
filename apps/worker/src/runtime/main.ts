import { join } from 'node:path';
import { operationFrom } from '@coppice/core/base';
import {
  findDueWork,
  installationId,
  loadSettings,
  newId,
  openStore,
  retireWorker,
  thawPlans,
  Vault,
} from '@coppice/db';
import { useCompanyNetwork } from '@coppice/machine/company-network';
import { openWakeUps, receiveWakeUps } from '@coppice/queue';
import { z } from 'zod';
import { removeOrphans } from '../isolation/container/engine';
import type { Machine } from '../phases/machine';
import { log } from '../process/log';
import { Templates } from '../workspace/databases/templates';
import { Pool } from '../workspace/pool';
import { SetupCache } from '../workspace/setup';
import { backgroundFailures, slotsGauge } from './metrics';
import { serveMonitor } from './monitor';
import { announce } from './presence';
import { answerProbes } from './probes';
import { enforceRetention } from './retention';
import { Scheduler } from './scheduler';
import { SideJobRunner } from './side-jobs';
import { HostWatcher } from './watches/host-watcher';
import { WebhookSender } from './webhook-sender';
import { claimFolder, ownerOf } from './worker-folder';

/** Tests of the queue lengthen it, since a sweep would hide a wake-up that was lost. */
const SWEEP_MS = Number(process.env.COPPICE_SWEEP_MS) || 500;
const ANNOUNCE_MS = 5000;
const RETENTION_MS = 3_600_000;
const SHUTDOWN_MS = 10_000;

const env = z
  .object({
    COPPICE_HOME: z.string(),
    COPPICE_DATABASE_URL: z.string(),
    COPPICE_REDIS_URL: z.string().optional(),
  })
  .parse(process.env);
const { COPPICE_HOME: home, COPPICE_DATABASE_URL: databaseUrl, COPPICE_REDIS_URL: redisUrl } = env;
const {
  COPPICE_WORKER_SLOTS: slots,
  COPPICE_WORKER_HOST: host,
  COPPICE_WORKER_PORT: port,
} = operationFrom(process.env);

function warn(err: unknown): void {
  backgroundFailures.inc();
  log.warn({ err }, 'A background task failed');
}

async function run(): Promise<void> {
  await useCompanyNetwork();
  const store = openStore(databaseUrl, (planIds) => {
    const forOthers = scheduler.leaveToOthers(planIds);
    if (forOthers.length > 0) wakeUps.send(forOthers);
  });
  const address = { databaseUrl, redisUrl, namespace: await installationId(store.db) };
  const wakeUps = openWakeUps(address, warn);

  const folder = await claimFolder(home);
  const machine: Machine = {
    id: newId(),
    home,
    store,
    vault: new Vault(home, process.env),
    pool: new Pool(folder),
    setups: new SetupCache(join(folder, 'setups')),
    templates: new Templates(join(folder, 'databases')),
    servers: redisUrl ? [databaseUrl, redisUrl] : [databaseUrl],
  };
  const scheduler = new Scheduler(machine, slots);
  const sideJobs = new SideJobRunner(machine);
  const hostWatcher = new HostWatcher(store, machine.vault);
  const webhookSender = new WebhookSender(store.db, machine.vault);

  let stopping = false;
  async function shutDown(): Promise<void> {
    if (stopping) return;
    stopping = true;
    // With the database gone nothing can be recorded, and the leases lapse by themselves.
    setTimeout(() => process.exit(1), SHUTDOWN_MS);
    await Promise.all([scheduler.stop(), sideJobs.stop(), hostWatcher.stop()]);
    await retireWorker(store.db, machine.id).catch(warn);
    log.info('Stopped');
    process.exit(0);
  }
  for (const event of ['SIGTERM', 'SIGINT', 'SIGHUP', 'disconnect']) process.on(event, shutDown);

  slotsGauge.set(slots);
  if (port) await serveMonitor({ db: store.db, host, port, isStopping: () => stopping });
  await announce(machine, slots);
  if ((await loadSettings(store.db))['sandbox.isolation'] === 'container')
    await removeOrphans((owner) => ownerOf(owner) === 'dead').catch(warn);
  receiveWakeUps(address, (planId) => scheduler.look(planId), warn);
  scheduler.sweep();
  const sweep = async (): Promise<void> => {
    const due = await findDueWork(store.db);
    if (stopping) return;
    if (due.plans) scheduler.sweep();
    if (due.probes) answerProbes(machine).catch(warn);
    if (due.frozenPlans) thawPlans(store).catch(warn);
    if (due.sideJobs) sideJobs.sweep().catch(warn);
    if (due.hostWatches) hostWatcher.sweep().catch(warn);
    if (due.deliveries) webhookSender.sweep().catch(warn);
  };
  setInterval(() => sweep().catch(warn), SWEEP_MS);
  setInterval(() => stopping || announce(machine, slots).catch(warn), ANNOUNCE_MS);
  const retain = (): Promise<void> => enforceRetention(machine).catch(warn);
  void retain();
  setInterval(retain, RETENTION_MS);
  log.info({ worker: machine.id }, 'Ready');
  process.send?.('ready');
}

void run();
