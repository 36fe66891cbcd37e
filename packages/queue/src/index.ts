import { asLibpqReadsIt } from '@coppice/core/base';
import { createPostgresBackend, Queue, Worker } from 'bullmq';

// A job only says "look at this plan". The plan's row says whether there is anything to do, so a
// job may be lost, late or repeated. Jobs take no id of ours: a finished one would swallow the next.

export interface QueueAddress {
  databaseUrl: string;
  redisUrl?: string;
  /** Keeps apart the installations that share one Redis. */
  namespace: string;
}

interface WakeUp {
  planId: string;
}

export interface Closable {
  close(): Promise<void>;
}

export interface WakeUps extends Closable {
  send(planIds: string[]): void;
}

type OnError = (error: unknown) => void;

const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };

function postgres({ databaseUrl }: Pick<QueueAddress, 'databaseUrl'>) {
  // PgBouncer refuses a client that asks for a search path as it connects, which BullMQ does.
  // An empty option in the URL takes the place of BullMQ's.
  const url = asLibpqReadsIt(databaseUrl);
  const connectionString = /[?&]options=/.test(url)
    ? url
    : `${url}${url.includes('?') ? '&' : '?'}options=`;
  const onConnect = (client: { query(sql: string): Promise<unknown> }) =>
    client.query('SET search_path = bullmq');
  return { connectionString, onConnect, migrate: true, max: 3 };
}

/** The first process to use the queue does this otherwise. */
export async function makeQueueTables(databaseUrl: string): Promise<void> {
  const queue = new Queue('none', { connection: postgres({ databaseUrl }) }, createPostgresBackend);
  await queue.waitUntilReady().finally(() => queue.close());
}

export function openWakeUps(address: QueueAddress, onError: OnError): WakeUps {
  const name = `plans-${address.namespace}`;
  const queue = address.redisUrl
    ? new Queue<WakeUp>(name, { connection: { url: address.redisUrl }, defaultJobOptions })
    : new Queue(name, { connection: postgres(address), defaultJobOptions }, createPostgresBackend);
  queue.on('error', onError);
  return {
    send(planIds) {
      queue.addBulk(planIds.map((planId) => ({ name: 'look', data: { planId } }))).catch(onError);
    },
    close: () => queue.close(),
  };
}

/** Takes the next job only when `look` has resolved, so a busy worker leaves jobs to the others. */
export function receiveWakeUps(
  address: QueueAddress,
  look: (planId: string) => Promise<void>,
  onError: OnError,
): Closable {
  const name = `plans-${address.namespace}`;
  const handle = ({ data }: { data: WakeUp }): Promise<void> => look(data.planId);
  const worker = address.redisUrl
    ? new Worker(name, handle, { connection: { url: address.redisUrl } })
    : new Worker(name, handle, { connection: postgres(address) }, createPostgresBackend);
  worker.on('error', onError);
  return { close: () => worker.close(true) };
}
