import { CoppiceError } from '@coppice/core';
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
