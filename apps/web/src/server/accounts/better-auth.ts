import { PASSWORD_LENGTH } from '@coppice/core';
import { appendAudit, loadUser, type Store, voidPasswordLinks } from '@coppice/db';
import type { BetterAuthOptions } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';

export interface AccountOptions {
  store: Store;
  origin: string;
  secret: string;
  /** Browsers share cookies between ports, so each installation names its own. */
  installation: string;
}

const SESSION_SECONDS = 30 * 24 * 3600;

function describeSignInMethod(path = ''): string {
  if (path.startsWith('/magic-link')) return 'a one-time link';
  return path.startsWith('/callback') ? 'single sign-on' : 'a password';
}

/** What holds for every way of starting a session. */
export function sessionOptions({ store, origin, secret, installation }: AccountOptions) {
  return {
    baseURL: origin,
    secret,
    database: prismaAdapter(store.db, { provider: 'postgresql' }),
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    // Its limiter counts by a header that a client can write. See sign-in-limit.ts.
    rateLimit: { enabled: false },
    advanced: {
      cookiePrefix: `coppice-${installation.slice(0, 8)}`,
      // Left unsaid, it is true under a test runner.
      disableOriginCheck: false,
    },
    onAPIError: { errorURL: '/sign-in' },
    telemetry: { enabled: false },
    logger: { disabled: true },
    databaseHooks: {
      session: {
        create: {
          // Before, so that there is no session without an entry.
          async before({ userId }, endpoint) {
            const user = await loadUser(store.db, { id: userId });
            if (user?.kind !== 'person') return false;
            if (endpoint?.path?.startsWith('/callback')) await voidPasswordLinks(store.db, userId);
            await appendAudit(store.db, user, {
              event: 'session.started',
              subject: user.email,
              summary: `Signed in with ${describeSignInMethod(endpoint?.path)}`,
            });
            return true;
          },
        },
      },
    },
  } satisfies BetterAuthOptions;
}
