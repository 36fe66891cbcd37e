import { z } from 'zod';

const PATIENCE_MS = 10_000;

/** Some providers give null for what they do not know. */
function claim<Value>(schema: z.ZodType<Value>) {
  return schema.nullish().transform((value) => value ?? undefined);
}

const claimsSchema = z.looseObject({
  sub: z.coerce.string(),
  email: claim(z.string()),
  // Amazon Cognito gives it as text.
  email_verified: claim(z.union([z.boolean(), z.stringbool()])),
  name: claim(z.string()),
});
type Claims = z.infer<typeof claimsSchema>;

async function fetchJson(url: string, headers = {}): Promise<unknown> {
  return (await fetch(url, { headers, signal: AbortSignal.timeout(PATIENCE_MS) })).json();
}

async function askProvider(discoveryUrl: string, accessToken = ''): Promise<Claims> {
  const about = z.object({ userinfo_endpoint: z.string() }).parse(await fetchJson(discoveryUrl));
  const authorization = `Bearer ${accessToken}`;
  return claimsSchema.parse(await fetchJson(about.userinfo_endpoint, { authorization }));
}

/**
 * Who has signed in. Okta's ID token has the address, and only its user info says whether that is
 * verified. better-auth has checked the token by now, and checks that the subjects are the same.
 */
export async function findUserInfo(
  discoveryUrl: string,
  { idToken = '', accessToken }: { idToken?: string; accessToken?: string },
) {
  const payload = Buffer.from(idToken.split('.')[1] ?? '', 'base64url').toString();
  const told = payload ? claimsSchema.parse(JSON.parse(payload)) : undefined;
  const isWhole = told?.email && told.email_verified !== undefined;
  const asked = isWhole ? undefined : await askProvider(discoveryUrl, accessToken).catch(() => {});
  const claims = asked?.email ? asked : told;
  return claims
    ? { ...claims, id: claims.sub, emailVerified: claims.email_verified ?? false }
    : null;
}
