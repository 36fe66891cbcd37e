import {
  clip,
  type Entry,
  hashOf,
  type NewJournalRow,
  type ToolCall,
  type ToolResult,
} from '@coppice/core';
import type { Job } from '../job';
import type { Call } from '../tools/tool';
import type { Errand } from './errand';

const MAX_REASONING = 10_000;

/** The run that a call is made in, as its model or agent keeps it. */
interface Setting extends Pick<Call, 'room' | 'hash' | 'reasoning'> {
  entries: readonly Entry[];
  rowOf(entry: Entry): NewJournalRow;
}

interface BegunCall {
  call: Call;
  /** The entry for its result, timed from when it began. */
  resultOf(output: string, more?: Partial<ToolResult>): ToolResult;
  /** The result that the tool asked for, in order to journal it with a decision. */
  reported(): Entry | undefined;
}

export function beginCall(
  job: Job,
  { run, step, limits }: Pick<Errand<unknown>, 'run' | 'step' | 'limits'>,
  made: ToolCall,
  { room, hash, reasoning, entries, rowOf }: Setting,
): BegunCall {
  const started = performance.now();
  const resultOf = (output: string, more: Partial<ToolResult> = {}): ToolResult => {
    const ms = Math.round(performance.now() - started);
    return { kind: 'tool', call: made, output, failed: false, ms, ...more };
  };
  let reportedRow: NewJournalRow | undefined;
  const call: Call = {
    job,
    step,
    limits,
    room,
    hash,
    reasoning: clip(reasoning, MAX_REASONING),
    observed: [],
    decisionContext: () => ({ run, step, hash: hashOf(entries) }),
    resultRow: (output) => {
      reportedRow = rowOf(resultOf(output));
      return reportedRow;
    },
  };
  return { call, resultOf, reported: () => reportedRow?.entry };
}
