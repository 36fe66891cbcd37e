import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { apiKey } from '@better-auth/api-key';
import type { Caller } from '@coppice/core';
import { loadCaller, type Store } from '@coppice/db';
import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { magicLink } from 'better-auth/plugins/magic-link';

export interface User {
  name: string;
  email: string;
}

export interface AccountOptions {
  store: Store;
  origin: string;
  secret: string;
  /** Browsers share cookies between ports, so each installation names its own. */
  installation: string;
}

const OWNER_EMAIL = 'owner@coppice.invalid';
const LINK_SECONDS = 30 * 60;
const SESSION_SECONDS = 30 * 24 * 3600;

function createAuth({ store, origin, secret, installation }: AccountOptions) {
  return betterAuth({
    baseURL: origin,
    secret,
    database: prismaAdapter(store.db, { provider: 'postgresql' }),
    session: { expiresIn: SESSION_SECONDS },
    advanced: { cookiePrefix: `coppice-${installation.slice(0, 8)}` },
    telemetry: { enabled: false },
    logger: { disabled: true },
    plugins: [
      apiKey({ defaultPrefix: 'coppice_', rateLimit: { enabled: false } }),
      magicLink({
        expiresIn: LINK_SECONDS,
        disableSignUp: true,
        storeToken: 'hashed',
        rateLimit: { window: 60, max: 60 },
        // No mail is sent. The link goes back to whoever asked for it, who is already signed in.
        sendMagicLink: ({ url, metadata }) => metadata?.deliver(url),
      }),
    ],
  });
}

/** Who is asking, and the two ways in: a token, or a one-time link that starts a session. */
export class Accounts {
  readonly auth: ReturnType<typeof createAuth>;

  private readonly store: Store;

  constructor(options: AccountOptions) {
    this.store = options.store;
    this.auth = createAuth(options);
  }

  async byToken(key: string): Promise<Caller | null> {
    const { key: verified } = await this.auth.api.verifyApiKey({ body: { key } });
    if (!verified) return null;
    const token = { id: verified.id, name: verified.name ?? '', limited: false };
    return loadCaller(this.store.db, verified.referenceId, token);
  }

  async bySession(headers: Headers): Promise<Caller | null> {
    const session = await this.auth.api.getSession({ headers });
    return session && loadCaller(this.store.db, session.user.id, null);
  }

  signInLink({ email }: User): Promise<string> {
    return new Promise((deliver, reject) => {
      const body = { email, errorCallbackURL: '/sign-in', metadata: { deliver } };
      this.auth.api.signInMagicLink({ body, headers: new Headers() }).catch(reject);
    });
  }

  /** Whoever can read the data folder owns the installation, and finds a token for it there. */
  async ensureOwner(home: string): Promise<void> {
    const file = join(home, 'owner-token');
    if (existsSync(file) && (await this.byToken(readFileSync(file, 'utf8').trim()))) return;
    const { internalAdapter } = await this.auth.$context;
    const name = process.env.USER || userInfo().username;
    const owner =
      (await internalAdapter.findUserByEmail(OWNER_EMAIL))?.user ??
      (await internalAdapter.createUser(
        { name, email: OWNER_EMAIL, emailVerified: true },
        { method: 'admin' },
      ));
    await this.store.db.user.update({ where: { id: owner.id }, data: { role: 'admin' } });
    const { key } = await this.auth.api.createApiKey({ body: { userId: owner.id, name: 'owner' } });
    writeFileSync(`${file}.new`, `${key}\n`, { mode: 0o600 });
    renameSync(`${file}.new`, file);
  }
}
