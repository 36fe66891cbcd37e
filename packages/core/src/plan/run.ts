import type { Base } from '../content/base';
import { type Change, combine } from '../content/changeset';
import type { Observation } from '../content/observation';
import type { NewJournalRow } from './journal';
import { totalUsage, type Usage } from './status';
import type { StepInputs } from './step-inputs';

/** Stands for inputs that are too large to keep, or that release 0.1.0 did not keep. */
export interface InputsDigest {
  kind: 'digest';
  hash: string;
}

/** What is known of a run as it starts. */
export interface RunStart {
  id: string;
  step: string;
  /** The name under which its calls are journalled. A run that goes on from another shares its name. */
  journal: string;
  continues: string | null;
  inputs: StepInputs | InputsDigest;
  /** The content that it works on. */
  base: Base;
}

/** What came of a run. */
export interface RunResult {
  base: Base;
  reads: Observation[];
  changes: Change[];
  usage: Usage;
}

/** One go at a step. It is a value, fixed once it has a summary. */
export interface Run extends RunStart, RunResult {
  summary: string | null;
}

/** A change to the table of runs. */
export type RunChange =
  | { kind: 'started'; run: RunStart }
  /** A new run with the inputs and the journal of another, which stays as it is. */
  | { kind: 'continued'; id: string; continues: string }
  | { kind: 'ended'; id: string; summary: string; result: RunResult };

/** Sums up a run from its journal entries, and from its changes in the order that it made them. */
export function sumUpRun(
  startedOn: Base,
  rows: readonly Pick<NewJournalRow, 'entry' | 'observed'>[],
  changes: readonly Change[],
): RunResult {
  const entries = rows.map(({ entry }) => entry);
  const laterBases = entries.flatMap((entry) => (entry.kind === 'kept' && entry.from) || []);
  // Overwriting a file is acting on what was there.
  const overwritten = changes.map(
    ({ path, old }): Observation => ({ kind: 'file', path, hash: old?.hash ?? null }),
  );
  return {
    base: laterBases.at(-1) ?? startedOn,
    reads: [...rows.flatMap(({ observed = [] }) => observed), ...overwritten],
    changes: combine(changes),
    usage: totalUsage(entries.flatMap((entry) => (entry.kind === 'reply' ? entry.usage : []))),
  };
}
