import { hashOf, listSome, matching } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { RunIo } from '../../run/run-io';
import { invoke } from '../../tools/invoke';
import { readFile } from '../../tools/read-file';
import type { Call } from '../../tools/tool';
import type { Workspace } from '../../workspace/workspace';

const MAX_FILES = 40;
/** Of a longer file a step seldom needs all, and a search for the part costs less than the rest. */
const MAX_WHOLE_BYTES = 12_000;

/** The arguments of `read_file`. */
interface Part {
  path: string;
  offset?: number;
  limit?: number;
}

/** `PATH:FROM-TO` names some lines, and a glob all that it selects. */
function expand(names: readonly string[], workspace: Workspace, observed: Observation[]): Part[] {
  const all = workspace.paths();
  const parts = names.flatMap((name): Part[] => {
    if (all.includes(name)) return [{ path: name }];
    const [, path = '', from, to] = /^(.+):(\d+)-(\d+)$/.exec(name) ?? [];
    if (all.includes(path))
      return [{ path, offset: Number(from), limit: Number(to) - Number(from) + 1 }];
    observed.push({ kind: 'listing', glob: name });
    return all.filter(matching([name])).map((it) => ({ path: it }));
  });
  return [...new Map(parts.map((part) => [hashOf(part), part])).values()];
}

/** The text of the files that a strategy names for a step, just as `read_file` gives it. */
export async function showFiles(
  globs: readonly string[],
  { workspace, inbox, signal }: RunIo,
  room: number,
): Promise<{ text: string; observed: Observation[] }> {
  const observed: Observation[] = [];
  const parts = expand(globs, workspace, observed);
  const shown: string[] = [];
  const left = parts.slice(MAX_FILES).map(({ path }) => path);
  let spare = room;
  for (const input of parts.slice(0, MAX_FILES)) {
    const { path, limit } = input;
    const size = limit === undefined ? ((await workspace.stat(path))?.size ?? 0) : 1000;
    const call: Call = {
      workspace,
      inbox,
      signal,
      room: spare + 200,
      step: null,
      limits: null,
      hash: '',
      reasoning: '',
      observed: [],
    };
    const read =
      size <= Math.min(spare, MAX_WHOLE_BYTES)
        ? await invoke([readFile], { id: '', name: readFile.name, input }, call, false)
        : null;
    if (read?.kind !== 'result' || read.failed || read.images) {
      left.push(path);
      continue;
    }
    spare -= read.output.length;
    observed.push(...call.observed);
    shown.push(`<file path=${JSON.stringify(path)}>\n${read.output}</file>`);
  }
  const rest =
    left.length > 0 ? [`Not shown, so search or read what you need of: ${listSome(left, 20)}`] : [];
  return { text: [...shown, ...rest].join('\n'), observed };
}
