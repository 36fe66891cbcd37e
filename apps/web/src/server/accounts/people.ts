import {
  type ApiInputs,
  adviseInWords,
  aRole,
  CoppiceError,
  type Role,
  type UserView,
  type UserWithLink,
} from '@coppice/core';
import {
  clearAccess,
  type Db,
  endSessions,
  forgetTries,
  forgetWaysIn,
  loadCaller,
  loadUser,
  lockPeople,
  noteReset,
  removeUser,
  savePasswordHash,
  saveTicket,
  saveUser,
} from '@coppice/db';
import { hashPassword } from 'better-auth/crypto';
import { type Change, makeChange } from '../access/change';
import type { Context } from '../routes/route';
import { hashOfSecret, newSecret } from './secrets';
import { accountKey } from './sign-in-limit';

const HOUR_MS = 3600 * 1000;
const INVITATION_MS = 7 * 24 * HOUR_MS;
const RESET_MS = 24 * HOUR_MS;

type Inputs = ApiInputs['users'];

/**
 * Changes to people happen one at a time, each by someone who still stands as they did when they
 * asked. So two admins cannot remove each other, and nobody slips a new token past their removal.
 */
export function changePeople<Result>(
  context: Context,
  input: { reason?: string },
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return makeChange(context, input, async (change) => {
    await lockPeople(change.db);
    if ((await loadCaller(change.db, context.credential))?.role !== context.caller.role)
      throw new CoppiceError('forbidden', 'Your access has just been changed. Nothing was done.');
    return work(change);
  });
}

export async function requireUser(db: Db, email: string): Promise<UserView> {
  const user = await loadUser(db, { email });
  if (user) return user;
  const text = adviseInWords(
    `Nobody has the address ${email}.`,
    [{ do: 'list_users' }],
    (list) => `See: ${list}`,
  );
  throw new CoppiceError('not_found', text);
}

/** Since the owner stays an admin, there is always one, and the server's own CLI always works. */
function protectOwner({ owner }: UserView, deed: string): void {
  if (!owner) return;
  const message = `The owner is the last admin, the one that always remains, and cannot be ${deed}.`;
  throw new CoppiceError('conflict', message);
}

export async function addUser(
  { db, audit }: Change,
  fields: Parameters<typeof saveUser>[1],
): Promise<UserView> {
  const user = await saveUser(db, fields);
  // Someone who comes back starts with nothing, not even a session that raced their removal.
  await clearAccess(db, user);
  const { name, email, role, kind } = user;
  await audit({
    event: 'user.created',
    subject: email,
    summary: `Added ${email} as ${aRole(role)}`,
    after: { name, role, kind },
  });
  return user;
}

/** Sets the password that has this hash, or else makes a link with which the person sets one. */
async function giveWayIn(
  db: Db,
  { id: userId, email }: UserView,
  { origin, hash, lastsMs }: { origin: string; hash?: string; lastsMs: number },
): Promise<UserWithLink> {
  await forgetTries(db, accountKey(email));
  if (hash) {
    await savePasswordHash(db, userId, hash);
    return { ...(await requireUser(db, email)), url: null, expires_at: null };
  }
  const secret = newSecret();
  const expiresAt = new Date(Date.now() + lastsMs);
  await saveTicket(db, { purpose: 'password', hash: hashOfSecret(secret), userId, expiresAt });
  // A browser sends no server what follows the #, so the secret is in no log.
  const url = `${origin}/welcome#${secret}`;
  return { ...(await requireUser(db, email)), url, expires_at: expiresAt.toISOString() };
}

export async function createUser(
  context: Context,
  input: Inputs['create'] & { role: Role },
): Promise<UserWithLink> {
  const { email, role, name = email.slice(0, email.indexOf('@')), password } = input;
  if (/[@.]coppice\.invalid$/.test(email))
    throw new CoppiceError('invalid', 'Addresses at coppice.invalid are kept for Coppice itself.');
  const hash = password && (await hashPassword(password));
  return changePeople(context, input, async (change) => {
    if (await loadUser(change.db, { email })) {
      const text = adviseInWords(
        `${email} already has an account.`,
        [{ do: 'update_user' }, { do: 'reset_password' }],
        (update, reset) => `Change it with "${update}", or make a new link with "${reset}".`,
      );
      throw new CoppiceError('conflict', text);
    }
    const user = await addUser(change, { name, email, role, kind: 'person' });
    return giveWayIn(change.db, user, { origin: context.origin, hash, lastsMs: INVITATION_MS });
  });
}

export function updateUser(
  context: Context,
  input: Inputs['update'] & { role?: Role },
): Promise<UserView> {
  if (!input.role && !input.name)
    throw new CoppiceError('invalid', 'Say what should change: the role, the name, or both.');
  return changePeople(context, input, async ({ db, audit }) => {
    const user = await requireUser(db, input.email);
    const { email, role = user.role, name = user.name, if_role = user.role } = input;
    if (if_role !== user.role) {
      const message = `${email} has been made ${aRole(user.role)} since you looked. Nothing was changed.`;
      throw new CoppiceError('conflict', message);
    }
    if (role !== 'admin') protectOwner(user, 'demoted');
    if (role === user.role && name === user.name) return user;
    await audit({
      event: 'user.updated',
      subject: email,
      summary: role === user.role ? `Renamed ${email}` : `Made ${email} ${aRole(role)}`,
      before: { name: user.name, role: user.role },
      after: { name, role },
    });
    return saveUser(db, { ...user, role, name });
  });
}

export async function resetPassword(
  context: Context,
  input: Inputs['resetPassword'],
): Promise<UserWithLink> {
  const hash = input.password && (await hashPassword(input.password));
  return changePeople(context, input, async ({ db, audit }) => {
    const user = await requireUser(db, input.email);
    const { email } = user;
    if (user.kind === 'ci')
      throw new CoppiceError('invalid', `${user.name} is for CI, and has tokens but no password.`);
    await forgetWaysIn(db, user.id);
    if (!user.invited) await noteReset(db, user.id);
    // Admins who reset their own need their session to read the link.
    await endSessions(db, user, sessionOf(context));
    await audit({
      event: 'user.password_reset',
      subject: email,
      summary: hash ? `Set the password of ${email}` : `Made a new password link for ${email}`,
    });
    const lastsMs = user.invited ? INVITATION_MS : RESET_MS;
    return giveWayIn(db, user, { origin: context.origin, hash, lastsMs });
  });
}

export function sessionOf({ credential }: Context): string | undefined {
  return 'sessionId' in credential ? credential.sessionId : undefined;
}

export function removePerson(context: Context, input: Inputs['remove']): Promise<UserView> {
  return changePeople(context, input, async ({ db, audit }) => {
    const user = await requireUser(db, input.email);
    protectOwner(user, 'removed');
    await removeUser(db, user);
    const { name, email, role } = user;
    const summary = `Removed ${email}`;
    await audit({ event: 'user.removed', subject: email, summary, before: { name, role } });
    return user;
  });
}
