import { type ApiInputs, advise, CoppiceError, type MembersView } from '@coppice/core';
import {
  type Db,
  loadCatalog,
  loadMembers,
  lockCatalog,
  setMember,
  setRestricted,
} from '@coppice/db';
import type { Context } from '../routes/route';
import { changePeople, requireUser } from './people';

export async function readMembers(db: Db, project: string): Promise<MembersView> {
  return loadMembers(db, (await loadCatalog(db)).get('project', project).body.name);
}

/** The catalog's lock keeps a rename from leaving the change behind, under the old name. */
async function holdMembers(db: Db, project: string): Promise<MembersView> {
  return loadMembers(db, (await lockCatalog(db)).get('project', project).body.name);
}

function described({ restricted, members }: MembersView): object {
  return { restricted, members: members.map(({ email }) => email) };
}

export function restrictProject(
  context: Context,
  input: ApiInputs['members']['restrict'],
): Promise<MembersView> {
  const { restricted } = input;
  return changePeople(context, input, async ({ db, audit }) => {
    const before = await holdMembers(db, input.project);
    const { project } = before;
    if (before.restricted === restricted) return before;
    await setRestricted(db, project, restricted);
    const after = await loadMembers(db, project);
    await audit({
      event: restricted ? 'project.restricted' : 'project.opened',
      subject: project,
      project,
      summary: restricted ? `Limited ${project} to its members` : `Opened ${project} to everyone`,
      before: described(before),
      after: described(after),
    });
    return after;
  });
}

export function changeMember(
  context: Context,
  input: ApiInputs['members']['add'],
  joins: boolean,
): Promise<MembersView> {
  return changePeople(context, input, async ({ db, audit }) => {
    const before = await holdMembers(db, input.project);
    const { project } = before;
    const { id: userId, email } = await requireUser(db, input.email);
    if (!before.restricted) {
      const text = advise(`${project} is open to everyone, so it has no members.`, {
        do: 'restrict_project',
        project,
        when: 'To limit it',
      });
      throw new CoppiceError('conflict', text);
    }
    if (before.members.some(({ id }) => id === userId) === joins) return before;
    await setMember(db, { project, userId }, joins);
    const after = await loadMembers(db, project);
    await audit({
      event: joins ? 'project.member_added' : 'project.member_removed',
      subject: project,
      project,
      summary: joins ? `Added ${email} to ${project}` : `Took ${email} off ${project}`,
      before: described(before),
      after: described(after),
    });
    return after;
  });
}
