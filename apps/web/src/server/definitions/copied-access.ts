import { type Catalog, type MembersView, type Project, remoteKey } from '@coppice/core';
import { type Db, loadMembers, setMember, setRestricted } from '@coppice/db';
import type { Change } from '../access/change';

/** The projects that a new one repeats: one that gave up its name, as in an outdated file, or one that is archived. */
function findOriginals(catalog: Catalog, { name, resources }: Project): Project[] {
  const placeOf = ({ location }: { location: string }): string => remoteKey(location) ?? location;
  const places = resources.map(placeOf);
  const archived = catalog.list('project').filter((it) => it.archived);
  return [catalog.findRenamed('project', name) ?? [], archived]
    .flat()
    .map(({ body }) => body)
    .filter((original) => original.resources.some((it) => places.includes(placeOf(it))));
}

async function findRestriction(db: Db, originals: Project[]): Promise<MembersView | undefined> {
  for (const { name } of originals) {
    const access = await loadMembers(db, name);
    if (access.restricted) return access;
  }
  return undefined;
}

/** A new project that is a copy of a restricted one is restricted too, to the same members. */
export async function copyAccess(
  { db, audit }: Change,
  catalog: Catalog,
  copy: Project,
  copyOf?: string,
): Promise<void> {
  const originals = copyOf ? [catalog.get('project', copyOf).body] : findOriginals(catalog, copy);
  const original = await findRestriction(db, originals);
  if (!original) return;
  const { restricted, members } = original;
  const project = copy.name;
  await setRestricted(db, project, true);
  for (const { id: userId } of members) await setMember(db, { project, userId }, true);
  await audit({
    event: 'project.restricted',
    subject: project,
    project,
    summary: `Limited ${project} to its members`,
    after: { restricted, members: members.map(({ email }) => email) },
    reason: `It is a copy of ${original.project}`,
  });
}
