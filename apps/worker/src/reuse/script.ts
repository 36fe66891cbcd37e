import type { Change, Observation } from '@coppice/core/content';
import type { Carryover, ScriptStep } from '@coppice/core/plan';
import type { LogRow } from '../run/run-io';
import { REQUEST_PATHS } from '../tools/request-paths';
import { REPLAYED_TOOLS } from '../tools/toolsets';

/** What the journal and the checkpoints hold of a run. */
export interface RunRecord {
  rows: readonly (LogRow & { observed?: Observation[] })[];
  /** Each edit has the number of the entry that it was recorded with. */
  edits: readonly { seq: number; changes: Change[] }[];
}

/** All that a run saw and did, in order, with what it took over from earlier runs. */
export function toRunScript(carryover: Carryover | null, { rows, edits }: RunRecord): ScriptStep[] {
  if (carryover && !carryover.amendment) return carryover.script;
  const changesAt = new Map(
    edits.filter((it) => it.changes.length > 0).map((it) => [it.seq, it.changes]),
  );
  const own = rows.flatMap(({ seq, entry, observed = [] }): ScriptStep[] => {
    // The edit at its start is the work of the script that it took over.
    if (entry.kind === 'start') return [];
    const changes = changesAt.get(seq) ?? [];
    // An outside agent's own tools have a title, whatever their names.
    if (
      entry.kind === 'tool' &&
      !entry.title &&
      !entry.threw &&
      !entry.isSkipped &&
      (entry.call.name === REQUEST_PATHS ||
        REPLAYED_TOOLS.some(({ name }) => name === entry.call.name))
    ) {
      return [{ call: entry.call, output: entry.output, failed: entry.failed, changes, observed }];
    }
    return observed.length + changes.length > 0 ? [recordedStep(changes, observed)] : [];
  });
  return [...(carryover?.script ?? []), ...own];
}

export function recordedStep(changes: Change[], observed: Observation[] = []): ScriptStep {
  return { call: null, output: '', failed: false, changes, observed };
}
