import { PATIENT_COMPILER, SMALL_HEAP } from '@coppice/machine';
import { version } from '../installation';
import type { Servers } from '../running-server';

// How the web server and the worker are run.

/** The web server always gets a COPPICE_AUTH_SECRET, and cannot tell one that was given from one that was made. */
export function withGivenSecret(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...environment, COPPICE_GIVEN_AUTH_SECRET: environment.COPPICE_AUTH_SECRET };
}

export function serviceEnvironment(home: string, servers: Servers): NodeJS.ProcessEnv {
  return {
    // glibc would give each of Node's threads an arena, and keep what they free.
    MALLOC_ARENA_MAX: '2',
    ...withGivenSecret(process.env),
    COPPICE_HOME: home,
    COPPICE_VERSION: version(),
    COPPICE_DATABASE_URL: servers.databaseUrl,
    COPPICE_REDIS_URL: servers.redisUrl,
  };
}

export const NODE = [process.execPath, ...SMALL_HEAP, ...PATIENT_COMPILER];
