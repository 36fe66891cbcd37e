import type { ChangeNotice } from '@coppice/core';
import { asLibpqReadsIt } from '@coppice/core';
import pg from 'pg';
import { type Sql, type Write, writeTogether } from './sql';

export const CHANNEL = 'coppice';
const RECONNECT_MS = 500;

/** PostgreSQL delivers the notice when, and only if, the transaction commits. */
export function noticeWrite(notice: ChangeNotice): Write {
  return {
    text: `SELECT pg_notify('${CHANNEL}', $1)`,
    value: JSON.stringify(notice),
    isCall: true,
  };
}

export function notify(db: Sql, notice: ChangeNotice): Promise<void> {
  return writeTogether(db, [noticeWrite(notice)]);
}

/** Listens until told to stop. Each (re)connection yields a `sync`, to cover the gap. */
export function listen(
  connectionString: string,
  onNotice: (notice: ChangeNotice) => void,
): () => Promise<void> {
  let stopped = false;
  let current: pg.Client;
  const connect = (): void => {
    if (stopped) return;
    const client = new pg.Client({
      connectionString: asLibpqReadsIt(connectionString),
      keepAlive: true,
    });
    current = client;
    client.on('notification', ({ payload }) => payload && onNotice(JSON.parse(payload)));
    client.on('error', () => client.end());
    client.once('end', () => setTimeout(connect, RECONNECT_MS).unref());
    client
      .connect()
      .then(() => client.query(`LISTEN ${CHANNEL}`))
      .then(
        () => onNotice({ type: 'sync' }),
        () => client.end(),
      );
  };
  connect();
  return () => {
    stopped = true;
    return current.end();
  };
}
