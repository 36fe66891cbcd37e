import type { Caller, Role, VisibleProjects } from '@coppice/core';
import type { Db } from './store';

async function projectsSeenBy(db: Db, userId: string): Promise<VisibleProjects> {
  // Raw, because a project's definition and its restriction share a name and no relation.
  const rows = await db.$queryRaw<{ name: string }[]>`
    SELECT name FROM definitions WHERE kind = 'project' AND (
      name NOT IN (SELECT project FROM restricted_projects) OR
      name IN (SELECT project FROM project_members WHERE user_id = ${userId}))`;
  return rows.map(({ name }) => name);
}

/** Someone as they stand now, or null if they were removed. Nothing of this is cached. */
export async function loadCaller(
  db: Db,
  id: string,
  token: Caller['token'] = null,
): Promise<Caller | null> {
  const user = await db.user.findUnique({ where: { id, removedAt: null } });
  if (!user) return null;
  const { name, email } = user;
  const role = user.role as Role;
  const projects = role === 'admin' ? 'all' : await projectsSeenBy(db, id);
  const kind = user.kind as Caller['kind'];
  return { id, name, email, kind, personId: user.sponsorId ?? id, role, projects, token };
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
