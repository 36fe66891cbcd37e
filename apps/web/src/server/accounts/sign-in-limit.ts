import { CoppiceError, count } from '@coppice/core';
import { appendAudit, countTry, type Db, forgetTries, loadUser, uncountTry } from '@coppice/db';

const WINDOW_MS = 15 * 60 * 1000;
const TRIES = { account: 10, client: 100 };

export function accountKey(email: string): string {
  return `account ${email}`;
}

/**
 * The last entry is the one that the nearest proxy wrote. With no proxy a client can write it too,
 * which is why the limit for an account does not rest on it.
 */
export function clientOf(headers: Headers): string {
  return headers.get('x-forwarded-for')?.split(',').at(-1)?.trim().slice(0, 64) || 'unknown';
}

/** A try is counted before it is judged, so that many at once cannot all pass under the limit. */
async function spendTry(db: Db, key: string, limit: number): Promise<number> {
  const { count: tries, endsAt } = await countTry(db, key, WINDOW_MS);
  if (tries <= limit) return limit - tries;
  const wait = count(Math.ceil((endsAt.getTime() - Date.now()) / 60_000), 'minute');
  const message = `Too many wrong passwords. Try again in ${wait}, or ask an admin to reset yours.`;
  throw new CoppiceError('rate_limited', message);
}

/**
 * Runs a try at a password, which returns undefined if it is wrong. An address with no account is
 * treated the same, except that it is not audited: it may be a password typed in the wrong place.
 */
export async function tryPassword<Result>(
  db: Db,
  { email, client }: { email: string; client: string },
  attempt: () => Promise<Result | undefined>,
): Promise<Result | undefined> {
  const clientKey = `client ${client}`;
  await spendTry(db, clientKey, TRIES.client);
  const left = await spendTry(db, accountKey(email), TRIES.account);
  const result = await attempt();
  if (result !== undefined) {
    await forgetTries(db, accountKey(email));
    await uncountTry(db, clientKey);
  } else if (await loadUser(db, { email })) {
    await appendAudit(db, null, {
      event: 'session.refused',
      subject: email,
      summary: `Refused a wrong password for ${email}${left > 0 ? '' : ', and paused further tries'}`,
      after: { client },
    });
  }
  return result;
}
