import { apiKey, defaultKeyHasher } from '@better-auth/api-key';
import { type Caller, hashOf, type SingleSignOn } from '@coppice/core';
import {
  appendAudit,
  type Credential,
  type Db,
  databaseNow,
  findTokenUsedSince,
  loadCaller,
} from '@coppice/db';
import { betterAuth } from 'better-auth';
import { magicLink } from 'better-auth/plugins/magic-link';
import { type AccountOptions, sessionOptions } from './better-auth';
import { SingleSignOnService } from './single-sign-on';

const LINK_SECONDS = 30 * 60;
/** better-auth commits two writes to verify a token, so it is asked only this often. */
const VERIFY_MS = 60_000;
const REMEMBERED_SESSIONS = 10_000;

function createAuth(options: AccountOptions) {
  return betterAuth({
    ...sessionOptions(options),
    plugins: [
      apiKey({ rateLimit: { enabled: false } }),
      magicLink({
        expiresIn: LINK_SECONDS,
        disableSignUp: true,
        storeToken: 'hashed',
        // No mail is sent. The link goes back to whoever asked for it, who is already signed in.
        sendMagicLink: ({ url, metadata }) => metadata?.deliver(url),
      }),
    ],
  });
}

export interface AuthenticatedCaller {
  caller: Caller;
  credential: Credential;
}

/** Says who is asking, by a token or by a session. */
export class Accounts {
  readonly auth: ReturnType<typeof createAuth>;
  readonly singleSignOn?: SingleSignOnService;
  private readonly db: Db;
  /** By a hash of a request's cookies. Asking better-auth takes a quarter of a small request's time. */
  private readonly sessionIds = new Map<string, string>();

  constructor(options: AccountOptions, provider?: SingleSignOn) {
    this.db = options.store.db;
    this.auth = createAuth(options);
    this.singleSignOn = provider && new SingleSignOnService(options, provider);
  }

  private async loadAuthenticated(credential: Credential): Promise<AuthenticatedCaller | null> {
    const caller = await loadCaller(this.db, credential);
    return caller && { caller, credential };
  }

  async byToken(key: string): Promise<AuthenticatedCaller | null> {
    const since = new Date(Date.now() - VERIFY_MS);
    const tokenId = await findTokenUsedSince(this.db, await defaultKeyHasher(key), since);
    if (tokenId) return this.loadAuthenticated({ tokenId });
    const { key: verified } = await this.auth.api.verifyApiKey({ body: { key } });
    if (verified) return this.loadAuthenticated({ tokenId: verified.id });
    // better-auth also calls a key invalid when it cannot reach the database. Then this throws.
    await databaseNow(this.db);
    return null;
  }

  async bySession(headers: Headers): Promise<AuthenticatedCaller | null> {
    const sessionId = await this.findSessionId(headers);
    return sessionId ? this.loadAuthenticated({ sessionId }) : null;
  }

  /** A cookie always names the same session. Whether that still lasts is for `loadCaller` to say. */
  private async findSessionId(headers: Headers): Promise<string | undefined> {
    const cookies = headers.get('cookie');
    if (!cookies) return undefined;
    const key = hashOf(cookies);
    const id =
      this.sessionIds.get(key) ?? (await this.auth.api.getSession({ headers }))?.session.id;
    if (this.sessionIds.size >= REMEMBERED_SESSIONS) this.sessionIds.clear();
    if (id) this.sessionIds.set(key, id);
    return id;
  }

  async signInLink(caller: Caller): Promise<string> {
    const { email } = caller;
    await appendAudit(this.db, caller, {
      event: 'session.link_made',
      subject: email,
      summary: 'Made a one-time sign-in link',
    });
    return new Promise((deliver, reject) => {
      const body = { email, errorCallbackURL: '/sign-in', metadata: { deliver } };
      this.auth.api.signInMagicLink({ body, headers: new Headers() }).catch(reject);
    });
  }
}
