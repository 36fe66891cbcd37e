import { CoppiceError, loginCode, type NewToken } from '@coppice/core';
import {
  holderOfTicket,
  loadUser,
  lockPeople,
  type Store,
  saveTicket,
  takeTicket,
} from '@coppice/db';
import type { Context } from '../routes/route';
import { issueToken } from './issue-token';
import { changePeople } from './people';
import { hashOfSecret } from './secrets';

// `agents login` keeps a secret and shows its hash. A person approves the hash in the browser, and
// the secret then fetches a token. Nothing is stored until someone who is signed in has approved.

const FETCH_WITHIN_MS = 5 * 60 * 1000;

export function approveLogin(context: Context, hash: string): Promise<void> {
  const { id: userId, email } = context.caller;
  return changePeople(context, {}, async ({ db, audit }) => {
    const expiresAt = new Date(Date.now() + FETCH_WITHIN_MS);
    if (!(await saveTicket(db, { purpose: 'login', hash, userId, expiresAt })))
      throw new CoppiceError('conflict', 'This login has already been approved.');
    const summary = `Approved the terminal login ${loginCode(hash)}`;
    await audit({ event: 'session.login_approved', subject: email, summary });
  });
}

export async function tokenForApproval(
  store: Store,
  { secret, name }: { secret: string; name: string },
): Promise<NewToken | null> {
  const ticket = { purpose: 'login' as const, hash: hashOfSecret(secret) };
  // Most calls are a terminal that still waits, and those take no lock.
  if (!(await holderOfTicket(store.db, ticket))) return null;
  return store.db.$transaction(async (db) => {
    await lockPeople(db);
    const id = await takeTicket(db, ticket);
    const user = id && (await loadUser(db, { id }));
    return user ? issueToken(db, user, user, { name }) : null;
  });
}
