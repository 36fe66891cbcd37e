import { type Caller, lowerRole, type Role, type VisibleProjects } from '@coppice/core';
import type { Apikey, User } from './generated/client';
import { query } from './sql';
import type { Db } from './store';

async function projectsSeenBy(db: Db, userId: string): Promise<VisibleProjects> {
  const rows = await query<{ name: string }>(
    db,
    `
    SELECT name FROM definitions WHERE kind = 'project' AND (
      name NOT IN (SELECT project FROM restricted_projects) OR
      name IN (SELECT project FROM project_members WHERE user_id = $1))
    ORDER BY name`,
    [userId],
  );
  return rows.map(({ name }) => name);
}

/** What a request was found to carry. */
export type Credential = { sessionId: string } | { tokenId: string };

type Holder = Pick<User, 'id' | 'name' | 'email' | 'role' | 'kind' | 'sponsorId'> & {
  removedAt: unknown;
};
type TokenRow = Pick<Apikey, 'id' | 'name' | 'role' | 'expiresAt'> & { holder: Holder };

/** `$1` is the time. better-auth's columns hold UTC, without a zone. */
const LIVE_TOKEN = `
  SELECT api_keys.id, api_keys.name, api_keys.role, "expiresAt", to_json(users) AS holder
  FROM api_keys JOIN users ON users.id = "referenceId"
  WHERE ("expiresAt" IS NULL OR "expiresAt" > $1::timestamp)`;

async function callerFrom(db: Db, user: Holder, key?: TokenRow): Promise<Caller | null> {
  if (user.removedAt) return null;
  const { id, name, email } = user;
  const kind = user.kind as Caller['kind'];
  const role = lowerRole(user.role as Role, (key?.role ?? 'admin') as Role);
  const limited = kind === 'ci' || Boolean(key?.role || key?.expiresAt);
  return {
    ...{ id, name, email, kind, role },
    personId: user.sponsorId ?? id,
    projects: role === 'admin' ? 'all' : await projectsSeenBy(db, id),
    token: key ? { id: key.id, name: key.name ?? '', limited } : null,
  };
}

/** The holder of a credential as they stand now, or null if it has ended. Nothing of this is cached. */
export async function loadCaller(db: Db, credential: Credential): Promise<Caller | null> {
  if ('tokenId' in credential) {
    const [key] = await query<TokenRow>(db, `${LIVE_TOKEN} AND api_keys.id = $2`, [
      new Date().toISOString(),
      credential.tokenId,
    ]);
    return key ? callerFrom(db, key.holder, key) : null;
  }
  const [user] = await query<Holder>(
    db,
    `
    SELECT id, name, email, role, kind, "sponsorId", "removedAt" FROM users WHERE id = (
      SELECT "userId" FROM sessions WHERE id = $2 AND "expiresAt" > $1::timestamp)`,
    [new Date().toISOString(), credential.sessionId],
  );
  return user ? callerFrom(db, user) : null;
}

/** Everyone who may see a project: whom one can mention, notify or ask for a review. */
export async function peopleWhoSee(
  db: Db,
  project: string,
): Promise<Pick<Caller, 'id' | 'name' | 'email' | 'role'>[]> {
  // A name that was given up a moment ago has no restriction either, and is open to no one.
  const isRestricted =
    (await db.restrictedProject.count({ where: { project } })) > 0 ||
    (await db.definition.count({ where: { kind: 'project', name: project } })) === 0;
  const members = { OR: [{ role: 'admin' }, { memberships: { some: { project } } }] };
  const users = await db.user.findMany({
    where: { removedAt: null, kind: 'person', ...(isRestricted ? members : {}) },
    orderBy: { name: 'asc' },
  });
  return users.map(({ id, name, email, role }) => ({ id, name, email, role: role as Role }));
}

export async function projectOfPlan(db: Db, id: string): Promise<string> {
  return (await db.plan.findUniqueOrThrow({ where: { id }, select: { project: true } })).project;
}
