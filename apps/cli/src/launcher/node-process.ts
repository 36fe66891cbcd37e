import { version } from '../installation';
import type { Servers } from '../running-server';

// How the web server and the worker are run.

export function serviceEnvironment(home: string, servers: Servers): NodeJS.ProcessEnv {
  return {
    // glibc would give each of Node's threads an arena, and keep what they free.
    MALLOC_ARENA_MAX: '2',
    ...process.env,
    COPPICE_HOME: home,
    COPPICE_VERSION: version(),
    COPPICE_DATABASE_URL: servers.databaseUrl,
    COPPICE_REDIS_URL: servers.redisUrl,
  };
}

/** On a large machine V8 lets a heap grow to four times what is live before it collects. */
export const NODE = [process.execPath, '--heap-growing-percent=20', '--max-semi-space-size=8'];
