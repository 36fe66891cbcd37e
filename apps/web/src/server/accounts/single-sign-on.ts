import { setTimeout as pause } from 'node:timers/promises';
import { CoppiceError, localPath, type SingleSignOn } from '@coppice/core';
import { appendAudit, type Db, loadOutsideIdentities, loadUser } from '@coppice/db';
import { betterAuth } from 'better-auth';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { type AccountOptions, sessionOptions } from './better-auth';
import { findUserInfo } from './user-info';

export const PROVIDER_ID = 'oidc';
const PATIENCE_MS = 10_000;
const NO_TOKENS = { accessToken: null, refreshToken: null, idToken: null };

/** Why an identity may not be tied to an account, as a code that the sign-in page explains. */
async function objectionToLink(db: Db, id: string, issuer: string): Promise<string | undefined> {
  const user = await loadUser(db, { id });
  if (user?.kind !== 'person' || user.owner) return 'signup_disabled';
  // A provider may give an address that was freed to someone else.
  const known = await loadOutsideIdentities(db, id);
  if (!known.some((identity) => identity.startsWith(`${issuer} `))) return undefined;
  await appendAudit(db, null, {
    event: 'session.refused',
    subject: user.email,
    summary: `Refused a second single sign-on identity for ${user.email}`,
  });
  return 'other_identity';
}

function createAuth(options: AccountOptions, provider: SingleSignOn) {
  const { issuer, clientId, clientSecret } = provider;
  const discoveryUrl = `${issuer}/.well-known/openid-configuration`;
  const shared = sessionOptions(options);
  return betterAuth({
    ...shared,
    logger: { level: 'error' },
    account: {
      updateAccountOnSignIn: false,
      accountLinking: { trustedProviders: provider.trustsEmail ? [PROVIDER_ID] : [] },
    },
    user: {
      async validateUserInfo({ user, source }) {
        if (source.action !== 'link-account') return undefined;
        const error = await objectionToLink(options.store.db, user.id ?? '', issuer);
        return error ? { error } : undefined;
      },
    },
    databaseHooks: {
      ...shared.databaseHooks,
      // Nothing here acts at the provider, so its tokens are not kept.
      account: { create: { before: async (account) => ({ data: { ...account, ...NO_TOKENS } }) } },
    },
    plugins: [
      genericOAuth({
        config: [
          {
            providerId: PROVIDER_ID,
            discoveryUrl,
            getUserInfo: (tokens) => findUserInfo(discoveryUrl, tokens),
            clientId,
            clientSecret,
            // The one way that OAuth requires every provider to accept.
            authentication: clientSecret ? 'basic' : undefined,
            scopes: ['openid', 'email', 'profile'],
            requireIdTokenVerification: true,
            disableSignUp: true,
            // A subject is unique only at its issuer, and the issuer can be changed.
            accountSubject: ({ profile }) => `${issuer} ${profile.sub}`,
          },
        ],
      }),
    ],
  });
}

/**
 * Has a better-auth of its own, made on first use. That asks the provider about itself as it starts,
 * with no time limit, and every other way in would wait for the answer.
 */
export class SingleSignOnService {
  private auth?: ReturnType<typeof createAuth>;

  constructor(
    private readonly options: AccountOptions,
    readonly provider: SingleSignOn,
  ) {}

  private async ready(): Promise<ReturnType<typeof createAuth>> {
    this.auth ??= createAuth(this.options, this.provider);
    const { auth } = this;
    const late = pause(PATIENCE_MS, undefined, { ref: false });
    const context = await Promise.race([auth.$context, late]);
    if (context?.socialProviders.length) return auth;
    this.auth = undefined;
    const message = `${this.provider.issuer} did not answer as an OpenID provider. Try again, or ask an admin to check COPPICE_OIDC_ISSUER.`;
    throw new CoppiceError('conflict', message);
  }

  /** Where to send the browser, and the cookie that ties its return to this request. */
  async begin(next: string | undefined): Promise<{ url: string; headers: Headers }> {
    const { response, headers } = await (await this.ready()).api.signInSocial({
      body: { provider: PROVIDER_ID, callbackURL: this.options.origin + localPath(next) },
      returnHeaders: true,
    });
    return { url: response.url ?? '', headers };
  }

  async finish(request: Request): Promise<Response> {
    const auth = await this.ready().catch(() => undefined);
    return (
      auth?.handler(request) ?? Response.redirect(`${this.options.origin}/sign-in?error=provider`)
    );
  }
}
