import { CoppiceError, locationVariable, messageOf, type Resource } from '@coppice/core';
import pg, { type Client, type ClientConfig } from 'pg';
import { requireVariable, unavailable } from '../resource';

const CONNECT_MS = 15_000;

/** What libpq understands. Applications add their own, such as Prisma's `schema`. */
const PARAMETERS =
  /^(host|port|user|password|dbname|options|channel_binding|ssl(mode|cert|key|rootcert|password))$/;

/** The real database's address, which nothing but the worker itself is ever given. */
export function addressOf(resource: Resource): URL {
  const variable = locationVariable(resource);
  const written = variable ? requireVariable(resource, variable) : resource.location;
  if (!/^postgres(ql)?:\/\//.test(written) || !URL.canParse(written)) {
    throw unavailable(
      resource,
      'that is not a postgresql:// URL. In a password, write # as %23, / as %2F and ? as %3F',
    );
  }
  const url = new URL(written);
  const known = url.search
    .slice(1)
    .split('&')
    .filter((pair) => PARAMETERS.test(pair.split('=')[0] ?? ''));
  url.search = known.join('&');
  return url;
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
  const url = addressOf(resource);
  // So that sslmode means what it does to psql.
  url.search += `${url.search ? '&' : ''}uselibpqcompat=true`;
  try {
    return await using(await connect({ connectionString: url.href }), signal, async (client) => {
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
