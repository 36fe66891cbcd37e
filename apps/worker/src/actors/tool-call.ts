import { clip, hashOf } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { Entry, ToolCall, ToolResult } from '@coppice/core/plan';
import type { Edit } from '../files/edits';
import type { RunOutcome } from '../run/outcome';
import type { RunIo } from '../run/run-io';
import { invoke } from '../tools/invoke';
import type { Call } from '../tools/tool';
import type { ActorTask } from './task';

const MAX_REASONING = 10_000;

/** The run that a call is made in, as its model or agent keeps it. */
interface Setting extends Pick<Call, 'room' | 'hash' | 'reasoning'> {
  entries: readonly Entry[];
  /** Whether the reply that holds the call was cut off. */
  truncated?: boolean;
}

export type CallOutcome<Ending> =
  /** A result for the caller to journal. */
  | { kind: 'result'; entry: ToolResult; observed: Observation[]; edit?: Edit }
  /** A result that has been journalled, together with its decision. */
  | { kind: 'recorded'; entry: ToolResult; seq: number }
  | RunOutcome<Ending>;

/** Makes a call that a model or an agent asked for. */
export async function makeCall<Ending>(
  { tools, step, limits }: Pick<ActorTask<Ending>, 'tools' | 'step' | 'limits'>,
  { log, workspace, inbox, signal }: RunIo,
  made: ToolCall,
  { room, hash, reasoning, entries, truncated = false }: Setting,
): Promise<CallOutcome<Ending>> {
  const started = performance.now();
  const observed: Observation[] = [];
  const toEntry = (output: string, more: Partial<ToolResult> = {}): ToolResult => {
    const ms = Math.round(performance.now() - started);
    return { kind: 'tool', call: made, output, failed: false, ms, ...more };
  };
  const call = {
    workspace,
    inbox,
    signal,
    step,
    limits,
    room,
    hash,
    observed,
    reasoning: clip(reasoning, MAX_REASONING),
  };
  const outcome = await invoke(tools, made, call, truncated);

  if (outcome.kind === 'result') {
    const { output, failed = false, edit } = outcome;
    const wrote = edit !== undefined && edit.changes.length > 0;
    const entry = toEntry(clip(output, room), { failed, log: outcome.log, wrote });
    return { kind: 'result', entry, observed, edit };
  }
  if (outcome.kind !== 'decision' && outcome.kind !== 'withdrawal') return outcome;

  const entry = toEntry(outcome.output);
  const decided =
    outcome.kind === 'decision'
      ? await log.recordDecision(outcome.draft, entry, hashOf(entries))
      : await log.withdrawDecision(outcome.key, entry);
  if (decided.kind === 'waiting') return decided;
  if (decided.kind === 'recorded') return { ...decided, entry };
  return { kind: 'result', entry: toEntry(clip(decided.advice, room), { failed: true }), observed };
}
