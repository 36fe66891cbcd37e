import type { Base } from '../content/base';
import { type Change, combine } from '../content/changeset';
import type { Observation } from '../content/observation';
import type { Choice } from '../decisions/wording';
import type { NewJournalRow, ToolCall } from './journal';
import { totalUsage, type Usage } from './status';
import type { StepInputs } from './step-inputs';

/** Stands for a child plan's inputs, or for those that release 0.1.0 did not keep. */
export interface InputsDigest {
  kind: 'digest';
  hash: string;
}

/** One thing that a run did, in a form that can be done again with no actor. */
export interface ScriptStep {
  /** Null for what cannot be called again. Its reads are compared, and its changes are merged. */
  call: ToolCall | null;
  output: string;
  failed: boolean;
  changes: Change[];
  observed: Observation[];
}

/** What an actor is told of its earlier work on a step, and of all that differs since. */
export interface Amendment {
  /** Null if that work was not finished. */
  summary: string | null;
  /** Its changes as they now stand. */
  patch: string;
  /** Each is a paragraph on one thing that it was told, or was shown. */
  differences: string[];
  /** The choices that it recorded, and the answers that people gave it. */
  choices: Choice[];
}

/** What a run takes over from the one before it. */
export interface Carryover {
  /** The earlier calls, as they came out on this run's base. */
  script: ScriptStep[];
  /** Null for a run that is no more than that script. */
  amendment: Amendment | null;
}

/** What is known of a run as it starts. */
export interface RunStart {
  id: string;
  step: string;
  /** The name under which its calls are journalled. A run that goes on from another shares its name. */
  journal: string;
  continues: string | null;
  carryover: Carryover | null;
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
  /** The plan that made it. Others may share it. */
  planId: string;
  summary: string | null;
}

/** A change to the table of runs. */
export type RunChange =
  | { kind: 'started'; run: RunStart }
  /** A new run with the inputs and the journal of another, which stays as it is. */
  | { kind: 'continued'; id: string; continues: string }
  | { kind: 'ended'; id: string; summary: string; result: RunResult };

/** Overwriting a file is acting on what was there. */
function overwrittenBy(changes: readonly Change[]): Observation[] {
  return changes.map(({ path, old }) => ({ kind: 'file', path, hash: old?.hash ?? null }));
}

/** Sums up a run from its journal entries, and from its changes in the order that it made them. */
export function sumUpRun(
  startedOn: Base,
  rows: readonly Pick<NewJournalRow, 'entry' | 'observed'>[],
  changes: readonly Change[],
): RunResult {
  const entries = rows.map(({ entry }) => entry);
  const laterBases = entries.flatMap((entry) => (entry.kind === 'kept' && entry.from) || []);

  return {
    base: laterBases.at(-1) ?? startedOn,
    reads: [...rows.flatMap(({ observed = [] }) => observed), ...overwrittenBy(changes)],
    changes: combine(changes),
    usage: totalUsage(entries.flatMap((entry) => (entry.kind === 'reply' ? entry.usage : []))),
  };
}

export function listIgnored(reads: readonly Observation[]): string[] {
  return [...new Set(reads.flatMap((seen) => (seen.kind === 'ignored' ? seen.paths : [])))];
}

/** What a script saw, with the files that it overwrote. */
export function readsOfScript(script: readonly ScriptStep[]): Observation[] {
  return script.flatMap(({ observed, changes }) => [...observed, ...overwrittenBy(changes)]);
}
