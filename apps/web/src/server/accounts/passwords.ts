import { type ApiInputs, adviseInWords, CoppiceError, type UserView } from '@coppice/core';
import {
  appendAudit,
  type Db,
  endSessions,
  forgetTries,
  holderOfTicket,
  loadPasswordHash,
  loadUser,
  lockPeople,
  type Store,
  savePasswordHash,
  saveUser,
  takeTicket,
} from '@coppice/db';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { Context } from '../routes/route';
import { changePeople, sessionOf } from './people';
import { hashOfSecret } from './secrets';
import { accountKey, tryPassword } from './sign-in-limit';

/** The account, if this is its password. It takes as long to say no for an address that has none. */
export async function userWithPassword(
  db: Db,
  { email, password }: { email: string; password: string },
): Promise<UserView | undefined> {
  const hash = await loadPasswordHash(db, email);
  if (!hash) await hashPassword(password);
  return hash && (await verifyPassword({ hash, password })) ? loadUser(db, { email }) : undefined;
}

async function requireHolder(db: Db, id: string | undefined): Promise<UserView> {
  const user = id && (await loadUser(db, { id }));
  if (user) return user;
  const message = 'This link was already used, or has expired. Ask an admin for a new one.';
  throw new CoppiceError('not_found', message);
}

const linkFor = (secret: string) => ({ purpose: 'password' as const, hash: hashOfSecret(secret) });

export async function holderOfLink(db: Db, secret: string): Promise<UserView> {
  return requireHolder(db, await holderOfTicket(db, linkFor(secret)));
}

export async function setPasswordByLink(
  store: Store,
  { secret, password, name }: { secret: string; password: string; name?: string },
): Promise<UserView> {
  // First, so that a wrong link costs the server no hashing.
  await holderOfLink(store.db, secret);
  const hash = await hashPassword(password);
  return store.db.$transaction(async (db) => {
    await lockPeople(db);
    const before = await requireHolder(db, await takeTicket(db, linkFor(secret)));
    await savePasswordHash(db, before.id, hash);
    await forgetTries(db, accountKey(before.email));
    const user = await saveUser(db, { ...before, name: name ?? before.name });
    await appendAudit(db, user, {
      event: 'user.password_set',
      subject: user.email,
      summary: 'Set a password with a link',
      ...(user.name !== before.name && { before: { name: before.name }, after: { name } }),
    });
    return user;
  });
}

export async function changePassword(
  context: Context,
  { current_password = '', password }: ApiInputs['account']['changePassword'],
): Promise<void> {
  const { db, caller } = context;
  const { email } = caller;
  const stored = await loadPasswordHash(db, email);
  if (!stored) {
    // Otherwise someone who came by single sign-on could outlast their account at the provider.
    const text = adviseInWords(
      'You have no password.',
      [{ do: 'reset_password', email }],
      (reset) => `An admin can give you one: ${reset}`,
    );
    throw new CoppiceError('conflict', text);
  }
  const attempt = () => userWithPassword(db, { email, password: current_password });
  if (!(await tryPassword(db, { email, client: email }, attempt))) {
    const message = 'That is not your current password.';
    throw new CoppiceError('invalid', message, [{ path: 'current_password', message }]);
  }
  const hash = await hashPassword(password);
  await changePeople(context, {}, async (change) => {
    if ((await loadPasswordHash(change.db, email)) !== stored)
      throw new CoppiceError('conflict', 'Your password has just been changed elsewhere.');
    await savePasswordHash(change.db, caller.id, hash);
    await endSessions(change.db, caller, sessionOf(context));
    const summary = 'Changed their password';
    await change.audit({ event: 'user.password_changed', subject: email, summary });
  });
}
