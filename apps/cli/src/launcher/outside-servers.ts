import { CoppiceError } from '@coppice/core';
import { version } from '../installation';
import type { Servers } from '../running-server';

function urlIn(variable: string, schemes: string[]): string | undefined {
  const url = process.env[variable]?.trim();
  if (!url || schemes.some((scheme) => url.startsWith(`${scheme}://`))) return url || undefined;
  // The value is not repeated, since it may hold a password.
  throw new CoppiceError('invalid', `${variable} must be a URL that starts with ${schemes[0]}://`);
}

export function outsideServers(): Partial<Servers> {
  return {
    databaseUrl: urlIn('COPPICE_DATABASE_URL', ['postgresql', 'postgres']),
    redisUrl: urlIn('COPPICE_REDIS_URL', ['redis', 'rediss']),
  };
}

export function serviceEnvironment(home: string, servers: Servers): NodeJS.ProcessEnv {
  return {
    ...process.env,
    COPPICE_HOME: home,
    COPPICE_VERSION: version(),
    COPPICE_DATABASE_URL: servers.databaseUrl,
    COPPICE_REDIS_URL: servers.redisUrl,
  };
}
