import { manifestsToRead, PROPOSED_PROGRAMS, proposeCommands } from '@coppice/core/definitions';
import { endSideJob, loadSettings } from '@coppice/db';
import { listTree, measureEntries, readEntries } from '../git/objects';
import { findProgram } from '../isolation/program-mounts';
import type { ProjectWork } from './side-work';

/** A lockfile can be larger, and only tells of hosts. */
const MAX_MANIFEST_BYTES = 20 * 2 ** 20;

/** Proposes a setup and checks from the files of the base. It runs nothing. */
export async function readManifests({ machine, job, resources, view }: ProjectWork): Promise<void> {
  const { db } = machine.store;
  const { git } = resources.mirror;
  const entries = await listTree(git, view.commit);
  const paths = [...entries.keys()];
  const entryAt = (path: string) => entries.get(path) ?? null;

  const wanted = manifestsToRead(paths, view.folder);
  const sizeOf = await measureEntries(git, wanted.map(entryAt));
  const small = wanted.filter((path) => sizeOf(entryAt(path)) <= MAX_MANIFEST_BYTES);
  const contentOf = await readEntries(git, small.map(entryAt));
  // An image brings programs of its own.
  const isInImage = (await loadSettings(db))['sandbox.isolation'] === 'container';
  const files = {
    paths,
    contents: new Map(small.map((it) => [it, contentOf(entryAt(it))?.bytes ?? Buffer.alloc(0)])),
    executables: paths.filter((path) => entryAt(path)?.mode === '100755'),
    lacking: isInImage ? [] : PROPOSED_PROGRAMS.filter((name) => !findProgram(name)),
  };
  await endSideJob(db, job, { result: { proposal: proposeCommands(files, view.folder) } });
}
