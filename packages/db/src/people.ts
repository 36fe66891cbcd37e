import type { Caller, Role, UserView } from '@coppice/core';
import { literally } from './columns';
import type { Prisma } from './generated/client';
import { notify } from './notices';
import { query } from './sql';
import { type Db, lock, newId } from './store';

export const OWNER_EMAIL = 'owner@coppice.invalid';
/** better-auth's name for the account row that holds a password. */
const PASSWORD = 'credential';

const DETAILS = {
  accounts: { select: { providerId: true } },
  memberships: { orderBy: { project: 'asc' } },
} satisfies Prisma.UserInclude;

function userView(row: Prisma.UserGetPayload<{ include: typeof DETAILS }>): UserView {
  const { id, name, email, accounts } = row;
  const owner = email === OWNER_EMAIL;
  const ways = accounts.map(({ providerId }) => (providerId === PASSWORD ? 'password' : 'sso'));
  return {
    ...{ id, name, email, owner },
    kind: row.kind as Caller['kind'],
    role: row.role as Role,
    sign_in: [...new Set(ways)].sort(),
    invited: row.kind === 'person' && !owner && !row.wasReset && accounts.length === 0,
    projects: row.memberships.map(({ project }) => project),
    created_at: row.createdAt.toISOString(),
  };
}

/** Changes to people and their credentials happen one at a time. */
export function lockPeople(db: Db): Promise<void> {
  return lock(db, 'people');
}

export async function listUsers(db: Db): Promise<UserView[]> {
  const orderBy = [{ kind: 'desc' }, { email: 'asc' }] as const;
  const where = { removedAt: null };
  return (await db.user.findMany({ where, include: DETAILS, orderBy: [...orderBy] })).map(userView);
}

/** Someone who has not been removed. */
export async function loadUser(
  db: Db,
  who: { id: string } | { email: string },
): Promise<UserView | undefined> {
  const row = await db.user.findUnique({ where: { ...who, removedAt: null }, include: DETAILS });
  return row ? userView(row) : undefined;
}

type UserFields = Pick<UserView, 'name' | 'email' | 'role' | 'kind'> & { sponsorId?: string };

/** By id, also of people who were removed. The owner has none to show. */
export async function loadAddresses(db: Db, ids: readonly string[]): Promise<Map<string, string>> {
  const text = 'SELECT id, email FROM users WHERE id = ANY ($1) AND email <> $2';
  const rows =
    ids.length > 0 ? await query<{ id: string; email: string }>(db, text, [ids, OWNER_EMAIL]) : [];
  return new Map(rows.map(({ id, email }) => [id, email]));
}

/** Someone who comes back has their old id, so that they never count as two people. */
export async function saveUser(db: Db, fields: UserFields): Promise<UserView> {
  const { name, email, role, kind, sponsorId } = fields;
  const data = { name, role, kind, sponsorId, removedAt: null };
  const row = await db.user.upsert({
    where: { email },
    // An admin vouches for the address. better-auth links single sign-on only to one that is verified.
    create: { id: newId(), email, emailVerified: true, ...data },
    update: data,
    include: DETAILS,
  });
  await notify(db, { type: 'access' });
  return userView(row);
}

/** Ends their sessions, but for `keep`, and the unused links that would start one. */
export async function endSessions(
  db: Db,
  { id: userId, email }: Pick<UserView, 'id' | 'email'>,
  keep?: string,
): Promise<void> {
  await db.session.deleteMany({ where: { userId, id: { not: keep } } });
  await db.ticket.deleteMany({ where: { userId } });
  // better-auth stores a sign-in link as JSON that holds the address.
  const contains = literally(JSON.stringify(email));
  await db.verification.deleteMany({ where: { value: { contains } } });
  await notify(db, { type: 'access' });
}

/** Ends everyone's sessions but `keep`, and voids the links that would begin one. */
export async function endAllSessions(db: Db, keep?: string): Promise<void> {
  await db.session.deleteMany({ where: { id: { not: keep } } });
  await db.verification.deleteMany();
  await notify(db, { type: 'access' });
}

/** Forgets their password, and which account at the identity provider is theirs. */
export async function forgetWaysIn(db: Db, userId: string): Promise<void> {
  await db.account.deleteMany({ where: { userId } });
}

/** Someone whose password is reset has no way in for now, and is no newcomer for that. */
export async function noteReset(db: Db, id: string): Promise<void> {
  await db.user.update({ where: { id }, data: { wasReset: true } });
}

export async function removeUser(db: Db, user: UserView): Promise<void> {
  await db.user.update({
    where: { id: user.id },
    data: { removedAt: new Date(), wasReset: false },
  });
  await clearAccess(db, user);
}

export async function clearAccess(db: Db, user: UserView): Promise<void> {
  await db.apikey.deleteMany({ where: { referenceId: user.id } });
  await db.projectMember.deleteMany({ where: { userId: user.id } });
  await forgetWaysIn(db, user.id);
  await endSessions(db, user);
}

export async function savePasswordHash(db: Db, userId: string, password: string): Promise<void> {
  await db.account.deleteMany({ where: { userId, providerId: PASSWORD } });
  await db.account.create({
    data: { id: newId(), userId, accountId: userId, providerId: PASSWORD, password },
  });
}

export async function loadPasswordHash(db: Db, email: string): Promise<string | undefined> {
  const row = await db.account.findFirst({ where: { providerId: PASSWORD, user: { email } } });
  return row?.password ?? undefined;
}

/** The identities at single sign-on providers that are tied to an account. */
export async function loadOutsideIdentities(db: Db, userId: string): Promise<string[]> {
  const rows = await db.account.findMany({ where: { userId, providerId: { not: PASSWORD } } });
  return rows.map(({ accountId }) => accountId);
}
