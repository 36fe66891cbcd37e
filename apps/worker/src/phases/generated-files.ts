import { Memo } from '@coppice/core/base';
import { fileChanges, pathsOf } from '@coppice/core/content';
import type { Git } from '../git/git';
import { attributesOf, withIndex } from '../git/objects';
import { toDisk } from '../git/view';
import type { Job } from './job';

const ATTRIBUTE = 'linguist-generated';
/** They are kept in the plan's state, which every transition writes. */
const MAX_PATHS = 500;

const usesAttribute = new Memo<Promise<boolean>>(40_000);

/** Most repositories do not, which is quicker to learn than the attributes of any file. */
function mentionsAttribute(git: Git, commit: string): Promise<boolean> {
  const args = ['grep', '--quiet', '-F', ATTRIBUTE, commit, '--', ':(glob)**/.gitattributes'];
  return usesAttribute.get(commit, () => git.succeeds(args).catch(() => false));
}

/** By the base's `.gitattributes`, so that a plan cannot have its own work folded out of sight. */
export async function findGeneratedFiles(job: Job): Promise<string[] | undefined> {
  const paths = pathsOf(fileChanges(job.plan.spec.project, job.changeset));
  if (paths.length === 0) return undefined;
  const view = await job.view();
  const { git } = job.resources.mirror;
  if (!(await mentionsAttribute(git, view.commit))) return undefined;
  const onDisk = paths.map((path) => toDisk(view, path));
  const found = await withIndex(git, view.commit, (index) =>
    attributesOf(index, onDisk, [ATTRIBUTE]),
  );
  return paths
    .filter((path) => ['set', 'true'].includes(found.get(toDisk(view, path))?.[ATTRIBUTE] ?? ''))
    .slice(0, MAX_PATHS);
}
