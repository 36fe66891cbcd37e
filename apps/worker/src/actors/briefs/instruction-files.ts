import { posix } from 'node:path';
import { clip, foldersOf, matching } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { Entry, ToolCall } from '@coppice/core/plan';
import type { Workspace } from '../../workspace/workspace';
import type { Section } from './sections';

// A repository's own instructions for agents. A file governs its folder, and all below it.

/** Of a folder that has both, only the first counts. The other is as a rule a link to it, or a copy. */
const NAMES = ['AGENTS.md', 'CLAUDE.md'];
const MAX_FILES = 20;

export interface Instructions {
  sections: Section[];
  observed: Observation[];
}

function findInstructionFiles(paths: readonly string[]): string[] {
  const found = new Set(paths.filter((path) => NAMES.includes(posix.basename(path))));
  const isFirst = (path: string): boolean =>
    NAMES.map((name) => posix.join(posix.dirname(path), name)).find((it) => found.has(it)) === path;
  return [...found].filter(isFirst).sort((a, b) => a.split('/').length - b.split('/').length);
}

/** Those that govern any of the paths or globs, the outermost first. */
function findGoverning(workspace: Workspace, globs: readonly string[]): string[] {
  const paths = workspace.paths();
  const selected = globs.length > 0 ? paths.filter(matching(globs)) : [];
  const folders = new Set(['.', ...[...globs, ...selected].flatMap(foldersOf)]);
  return findInstructionFiles(paths).filter((path) => folders.has(posix.dirname(path)));
}

/** Undefined if there is none. It is often a link to a file that another tool reads. */
async function readFollowing(
  workspace: Workspace,
  path: string,
  observed: Observation[],
): Promise<string | undefined> {
  observed.push({ kind: 'file', path });
  let content = await workspace.readAround(path);
  if (content?.mode === '120000') {
    const linked = posix.join(posix.dirname(path), content.bytes.toString());
    observed.push({ kind: 'file', path: linked });
    content = await workspace.readAround(linked);
  }
  return content && content.mode !== '120000'
    ? workspace.secrets.redact(content.bytes.toString())
    : undefined;
}

/** Each gets an even share of the room that those before it have left. */
function toSections(texts: [path: string, text: string][], room: number): Section[] {
  let spare = room;
  return texts.map(([path, text], at) => {
    const shown = clip(text, Math.floor(spare / (texts.length - at)));
    spare -= shown.length;
    return [path, shown];
  });
}

async function readAll(
  workspace: Workspace,
  paths: readonly string[],
  observed: Observation[],
): Promise<[string, string][]> {
  const texts: [string, string][] = [];
  for (const path of paths.slice(0, MAX_FILES))
    texts.push([path, (await readFollowing(workspace, path, observed)) ?? '']);
  return texts;
}

/** For a brief: those above the working folder, its own, and those that govern `globs`. */
export async function readInstructions(
  workspace: Workspace,
  globs: readonly string[],
  room: number,
): Promise<Instructions> {
  // One that comes to exist counts as much as one that changes.
  const observed: Observation[] = [{ kind: 'listing', glob: `**/{${NAMES}}` }];
  const above: [string, string][] = [];
  for (const folder of workspace.foldersAbove) {
    for (const path of NAMES.map((name) => `${folder}/${name}`)) {
      const text = await readFollowing(workspace, path, observed);
      if (text === undefined) continue;
      above.push([path, text]);
      break;
    }
  }
  const within = await readAll(workspace, findGoverning(workspace, globs), observed);
  return { sections: toSections([...above, ...within], room), observed };
}

function pathsNamedBy({ input }: ToolCall, { roots }: Workspace): string[] {
  const { path, to } = (typeof input === 'object' && input ? input : {}) as Record<string, unknown>;
  return [path, to]
    .filter((it) => typeof it === 'string')
    .map((it) =>
      posix.normalize(
        it.slice(roots.find((root) => it.startsWith(`${root}/`))?.concat('/').length),
      ),
    );
}

/** For a note: those that govern the files of the latest calls, and that the run has not been given. */
export async function readNewInstructions(
  workspace: Workspace,
  entries: readonly Entry[],
  room: number,
): Promise<Instructions> {
  const latest = entries.slice(entries.findLastIndex(({ kind }) => kind === 'reply') + 1);
  const paths = latest.flatMap((entry) =>
    entry.kind === 'tool' ? pathsNamedBy(entry.call, workspace) : [],
  );
  const observed: Observation[] = [];
  const files: string[] = [];
  for (const folder of new Set(paths.flatMap(foldersOf))) {
    if (folder === '' || folder.startsWith('..')) continue;
    for (const path of NAMES.map((name) => `${folder}/${name}`)) {
      if (!(await workspace.stat(path)) || (await workspace.isIgnored(path))) continue;
      const isGiven = entries.some(
        (it) => it.kind === 'prompt' && `\n${it.text}`.includes(`\n# ${path}\n`),
      );
      if (!isGiven) files.push(path);
      break;
    }
  }
  return { sections: toSections(await readAll(workspace, files, observed), room), observed };
}
