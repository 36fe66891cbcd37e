import { CoppiceError, messageOf } from '@coppice/core/base';
import { locationVariable, type Resource } from '@coppice/core/definitions';
import pg, { type Client, type ClientConfig } from 'pg';
import { requireVariable, unavailable } from '../resource';

const CONNECT_MS = 15_000;

/** Settings of a URL that pg_dump must share. It would refuse those that applications add, such as `schema`. */
const LIBPQ = {
  sslmode: 'PGSSLMODE',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslrootcert: 'PGSSLROOTCERT',
  options: 'PGOPTIONS',
};

export interface Address {
  connectionString: string;
  /** The server's host and port, for the proxy to refuse. */
  endpoint: string;
  /** The same address for PostgreSQL's own programs. Any user of the machine could read an argument. */
  variables: Record<string, string | undefined>;
}

/** The real database's address, which nothing but the worker itself is ever given. */
export function addressOf(resource: Resource): Address {
  const variable = locationVariable(resource);
  const written = variable ? requireVariable(resource, variable) : resource.location;
  const malformed = (): CoppiceError =>
    unavailable(
      resource,
      'that is not a postgresql:// URL. In a password, write # as %23, / as %2F and ? as %3F',
    );
  if (!/^postgres(ql)?:\/\/[^#]*$/.test(written)) throw malformed();
  const query = written.split('?')[1];
  // So that sslmode means what it does to psql.
  const connectionString = `${written}${query === undefined ? '?' : '&'}uselibpqcompat=true`;
  try {
    // The driver works out what the URL leaves to its query, to PG* variables, or to defaults.
    const { host, port, user, password, database } = new pg.Client({ connectionString });
    const given = new URLSearchParams(query);
    const settings = Object.entries(LIBPQ).map(([key, name]) => [
      name,
      given.get(key) ?? process.env[name],
    ]);
    const server = host.startsWith('/') ? 'localhost' : host.replace(/^[^[].*:.*/, '[$&]');
    return {
      connectionString,
      endpoint: `postgresql://${server}:${port}`,
      variables: {
        ...Object.fromEntries(settings),
        ...{ PGHOST: host, PGPORT: String(port), PGUSER: user, PGDATABASE: database },
        ...{ PGPASSWORD: password || undefined, PGCONNECT_TIMEOUT: String(CONNECT_MS / 1000) },
      },
    };
  } catch (error) {
    throw error instanceof TypeError ? malformed() : unavailable(resource, messageOf(error));
  }
}

export async function connect(config: ClientConfig): Promise<Client> {
  const client = new pg.Client({
    application_name: 'Coppice',
    connectionTimeoutMillis: CONNECT_MS,
    ...config,
  });
  // The query that is under way, or the next one, reports a lost connection.
  client.on('error', () => {});
  await client.connect();
  return client;
}

/** Lends a connection, which is cut if the signal fires. */
export async function using<Result>(
  client: Client,
  signal: AbortSignal,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const end = (): Promise<void> => client.end();
  signal.addEventListener('abort', end);
  try {
    signal.throwIfAborted();
    return await use(client);
  } finally {
    signal.removeEventListener('abort', end);
    await end();
  }
}

/** Works in a transaction on the real database, which is rolled back unless `use` commits it. */
export async function inRealDatabase<Result>(
  resource: Resource,
  signal: AbortSignal,
  use: (client: Client) => Promise<Result>,
): Promise<Result> {
  const { connectionString } = addressOf(resource);
  try {
    return await using(await connect({ connectionString }), signal, async (client) => {
      await client.query('BEGIN');
      return use(client);
    });
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof CoppiceError) throw error;
    // Connecting to a name with two addresses fails with two errors and no message.
    throw unavailable(
      resource,
      messageOf(error instanceof AggregateError ? error.errors[0] : error),
    );
  }
}
