import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'coppice', client_secret: 'a secret: with + odd & characters' };

// In place of the library's own page, which loads fonts from the internet.
const FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form><label>Account <input name="account"></label><button>Continue</button></form>`;

/** A real OpenID provider on loopback. `accounts` maps each subject to its claims. */
export async function startIdentityProvider(accounts: Record<string, object>) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  let serve = (_request, response) => response.writeHead(503).end();
  server.on('request', (request, response) => serve(request, response));

  return {
    env: {
      COPPICE_OIDC_ISSUER: issuer,
      COPPICE_OIDC_CLIENT_ID: CLIENT.client_id,
      COPPICE_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      COPPICE_OIDC_NAME: 'Example ID',
    },
    /** Registers the Coppice at `origin`. Until then the provider is down. */
    open(origin: string) {
      const provider = new Provider(issuer, {
        clients: [{ ...CLIENT, redirect_uris: [`${origin}/api/auth/callback/oidc`] }],
        jwks: { keys: [privateKey.export({ format: 'jwk' })] },
        cookies: { keys: ['for tests'] },
        claims: { email: ['email', 'email_verified'], profile: ['name'] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
        // As Okta does, it can put the address in the ID token, and keep the rest for the user info.
        conformIdTokenClaims: false,
        findAccount: (_, sub) => ({
          accountId: sub,
          claims: (use) => ({
            sub,
            ...((use === 'id_token' && accounts[sub]?.inToken) || accounts[sub]),
          }),
        }),
      });
      const callback = provider.callback();
      serve = async (request, response) => {
        const { pathname, searchParams } = new URL(request.url, issuer);
        if (!pathname.startsWith('/interaction/')) return callback(request, response);
        const accountId = searchParams.get('account');
        if (!accountId) return response.writeHead(200, { 'content-type': 'text/html' }).end(FORM);
        const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
        grant.addOIDCScope('openid email profile');
        const granted = { login: { accountId }, consent: { grantId: await grant.save() } };
        const result = accounts[accountId] ? granted : { error: 'access_denied' };
        return provider.interactionFinished(request, response, result);
      };
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
