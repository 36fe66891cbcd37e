import { foldersOf } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import type { Git } from '../git/git';
import { commitOf, withIndex } from '../git/objects';
import type { View } from '../git/view';
import { type Files, unavailable } from './resource';

export interface Part extends Files {
  resource: Resource;
}

async function treeOf(git: Git, { resource, commit }: Part): Promise<string> {
  const name = `${commit}:${resource.folder ?? ''}`;
  if ((await git.ask(['cat-file', '-t', name])) === 'tree') return name;
  throw unavailable(resource, `the branch has no folder ${resource.folder}`);
}

/** Rules that count from the folder `above`, restated for the resource's place in the view. */
function restate(lines: readonly string[], above: string, { name, folder }: Resource): string[] {
  const way = folder ? `${folder.slice(above.length)}/` : '';
  return lines.flatMap((line) => {
    const [, not, pattern = ''] = /^(!?)([^#\s].*)$/.exec(line) ?? [];
    const anchored = /\/./.test(pattern) ? pattern.replace(/^\//, '') : `**/${pattern}`;
    if (!pattern) return [];
    if (anchored.startsWith('**/')) return `${not}/${name}/${anchored}`;
    return anchored.startsWith(way) ? `${not}/${name}/${anchored.slice(way.length)}` : [];
  });
}

/** The resource's own rules, and those of the .gitignore files above a subfolder. */
async function inheritedRules(
  git: Git,
  { resource, commit, ignored = [] }: Part,
): Promise<string[]> {
  const { folder } = resource;
  const rules = restate(ignored, '', resource);
  for (const above of folder ? ['', ...foldersOf(folder).map((it) => `${it}/`)] : []) {
    const text = await git.ask(['cat-file', 'blob', `${commit}:${above}.gitignore`]);
    rules.push(...restate(text?.split(/\r?\n/) ?? [], above, resource));
  }
  return rules;
}

/** One resource lies at the top. Several each have a folder of their name. */
export async function composeView(git: Git, parts: readonly Part[]): Promise<View> {
  const [only, second] = parts;
  if (only && !second) {
    const { commit, submodules, resource, branch, ignored = [] } = only;
    if (resource.folder) await treeOf(git, only);
    const folder = resource.folder ?? '';
    return { commit, folder, parts: [{ folder: '', head: commit, branch }], submodules, ignored };
  }

  const view: View = { commit: '', folder: '', parts: [], submodules: [], ignored: [] };
  const tree = await withIndex(git, null, async (index) => {
    for (const part of parts) {
      const { name, folder } = part.resource;
      const way = folder ? `${folder}/` : '';
      await index.run(['read-tree', '-i', `--prefix=${name}/`, await treeOf(git, part)]);
      view.parts.push({
        folder: name,
        head: folder ? undefined : part.commit,
        branch: part.branch,
      });
      view.ignored.push(...(await inheritedRules(git, part)));
      for (const path of part.submodules.filter((it) => it.startsWith(way))) {
        view.submodules.push(`${name}/${path.slice(way.length)}`);
      }
    }
    return index.run(['write-tree']);
  });
  return { ...view, commit: await commitOf(git, tree, [], 'The resources of the project') };
}
