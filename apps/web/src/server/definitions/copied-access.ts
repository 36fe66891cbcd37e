import type { Catalog, Project } from '@coppice/core';
import { loadMembers, setMember, setRestricted } from '@coppice/db';
import type { Change } from '../access/change';

/** The project that an outdated file would make a second time, under the name that it gave up. */
function findRenamedOriginal(catalog: Catalog, { name, resources }: Project): Project | undefined {
  const renamed = catalog.findRenamed('project', name)?.body;
  const isShared = renamed?.resources.some((theirs) =>
    resources.some(({ location }) => location === theirs.location),
  );
  return isShared ? renamed : undefined;
}

/** A new project that is a copy of a restricted one is restricted too, to the same members. */
export async function copyAccess(
  { db, audit }: Change,
  catalog: Catalog,
  copy: Project,
  copyOf?: string,
): Promise<void> {
  const original = copyOf
    ? catalog.get('project', copyOf).body
    : findRenamedOriginal(catalog, copy);
  if (!original) return;
  const { restricted, members } = await loadMembers(db, original.name);
  if (!restricted) return;
  const project = copy.name;
  await setRestricted(db, project, true);
  for (const { id: userId } of members) await setMember(db, { project, userId }, true);
  await audit({
    event: 'project.restricted',
    subject: project,
    project,
    summary: `Limited ${project} to its members`,
    after: { restricted, members: members.map(({ email }) => email) },
    reason: `It is a copy of ${original.name}`,
  });
}
