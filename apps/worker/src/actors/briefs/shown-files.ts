import { listSome, matching } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { RunIo } from '../../run/run-io';
import { invoke } from '../../tools/invoke';
import { readFile } from '../../tools/read-file';
import type { Call } from '../../tools/tool';
import type { Workspace } from '../../workspace/workspace';

const MAX_FILES = 40;

/** A name is taken as it is, also of a file that is not there yet. A glob stands for what it selects. */
function expand(globs: readonly string[], workspace: Workspace, observed: Observation[]): string[] {
  const all = workspace.paths();
  const paths = globs.flatMap((glob) => {
    if (all.includes(glob)) return glob;
    observed.push({ kind: 'listing', glob });
    return all.filter(matching([glob]));
  });
  return [...new Set(paths)];
}

/** The text of the files that a strategy names for a step, just as `read_file` gives it. */
export async function showFiles(
  globs: readonly string[],
  { workspace, inbox, signal }: RunIo,
  room: number,
): Promise<{ text: string; observed: Observation[] }> {
  const observed: Observation[] = [];
  const paths = expand(globs, workspace, observed);
  const shown: string[] = [];
  const left = paths.slice(MAX_FILES);
  let spare = room;
  for (const path of paths.slice(0, MAX_FILES)) {
    const size = (await workspace.stat(path))?.size ?? 0;
    const call: Call = {
      workspace,
      inbox,
      signal,
      room: size + 1000,
      step: null,
      limits: null,
      hash: '',
      reasoning: '',
      observed: [],
    };
    const read =
      size <= spare &&
      (await invoke([readFile], { id: '', name: readFile.name, input: { path } }, call, false));
    if (!read || read.kind !== 'result' || read.failed || read.images) {
      left.push(path);
      continue;
    }
    spare -= read.output.length;
    observed.push(...call.observed);
    shown.push(`<file path=${JSON.stringify(path)}>\n${read.output}</file>`);
  }
  const rest =
    left.length > 0 ? [`Not shown, so read what you need of: ${listSome(left, 20)}`] : [];
  return { text: [...shown, ...rest].join('\n'), observed };
}
