import { readdirSync, readlinkSync } from 'node:fs';
import { runningProcess } from '../../apps/cli/src/machine/processes';

function folderOf(pid: number): string {
  try {
    return readlinkSync(`/proc/${pid}/cwd`);
  } catch {
    return '';
  }
}

/** The processes that have `mark` in their command line or working folder, those in sandboxes too. */
export function processesMarked(mark: string) {
  return readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, command: runningProcess(pid)?.command ?? '', folder: folderOf(pid) }))
    .filter(({ command, folder }) => command && `${command} ${folder}`.includes(mark));
}
