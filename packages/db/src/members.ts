import type { Caller, MembersView, Role } from '@coppice/core';
import { notify } from './notices';
import type { Db } from './store';

export async function loadMembers(db: Db, project: string): Promise<MembersView> {
  const row = await db.restrictedProject.findUnique({
    where: { project },
    include: { members: { include: { user: true }, orderBy: { user: { email: 'asc' } } } },
  });
  const members = (row?.members ?? []).map(({ user: { id, name, email, kind, role } }) => ({
    ...{ id, name, email },
    kind: kind as Caller['kind'],
    role: role as Role,
  }));
  return { project, restricted: row !== null, members };
}

/** Opening a project forgets its members. */
export async function setRestricted(db: Db, project: string, restricted: boolean): Promise<void> {
  if (restricted) await db.restrictedProject.create({ data: { project } });
  else await db.restrictedProject.delete({ where: { project } });
  await notify(db, { type: 'access' });
}

export async function setMember(
  db: Db,
  member: { project: string; userId: string },
  isMember: boolean,
): Promise<void> {
  if (isMember) await db.projectMember.create({ data: member });
  else await db.projectMember.deleteMany({ where: member });
  await notify(db, { type: 'access' });
}
