import { type Caller, lowerRole, type Role, type VisibleProjects } from '@coppice/core';
import type { Apikey, User } from './generated/client';
import type { Db } from './store';
import { liveTokens } from './tokens';

async function projectsSeenBy(db: Db, userId: string): Promise<VisibleProjects> {
  // Raw, because a project's definition and its restriction share a name and no relation.
  const rows = await db.$queryRaw<{ name: string }[]>`
    SELECT name FROM definitions WHERE kind = 'project' AND (
      name NOT IN (SELECT project FROM restricted_projects) OR
      name IN (SELECT project FROM project_members WHERE user_id = ${userId}))
    ORDER BY name`;
  return rows.map(({ name }) => name);
}

/** What a request was found to carry. */
export type Credential = { sessionId: string } | { tokenId: string };

async function callerFrom(db: Db, user: User, key?: Apikey): Promise<Caller | null> {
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
    const where = { id: credential.tokenId, ...liveTokens() };
    const key = await db.apikey.findFirst({ where, include: { holder: true } });
    return key && callerFrom(db, key.holder, key);
  }
  const session = { id: credential.sessionId, expiresAt: { gt: new Date() } };
  const user = await db.user.findFirst({ where: { sessions: { some: session } } });
  return user && callerFrom(db, user);
}

/** Everyone who may see a project: whom one can mention, notify or ask for a review. */
export async function peopleWhoSee(
  db: Db,
  project: string,
): Promise<Pick<Caller, 'id' | 'name' | 'email' | 'role'>[]> {
  const isRestricted = await db.restrictedProject.count({ where: { project } });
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
