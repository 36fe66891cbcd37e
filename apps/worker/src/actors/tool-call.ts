import { CoppiceError, clip, hashOf, messageOf, wellFormed } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import { callTitle, type Entry, type ToolCall, type ToolResult } from '@coppice/core/plan';
import type { Contents, Edit } from '../files/edits';
import type { RunOutcome } from '../run/outcome';
import type { RunIo } from '../run/run-io';
import { decodeArguments } from '../tools/arguments';
import { invoke } from '../tools/invoke';
import type { Call } from '../tools/tool';
import type { ActorTask } from './task';

const MAX_REASONING = 10_000;
const TOOL_THREW = 'tool_threw';
/** How often a call that throws is left to the next job, which starts with a new sandbox. */
const MAX_THROWS = 2;
/** The machine is short of something, so any other call would fail as well. */
const SHORTAGE = /ENOSPC|EDQUOT|EMFILE|ENFILE|ENOMEM|ECONNREFUSED|No space left/;

type Caller<Ending> = Pick<ActorTask<Ending>, 'tools' | 'step' | 'limits'>;

/** The run that a call is made in, as its model or agent keeps it. */
interface Setting extends Pick<Call, 'room' | 'hash' | 'reasoning'> {
  entries: readonly Entry[];
  /** Whether the reply that holds the call was cut off. */
  truncated?: boolean;
}

export type CallOutcome<Ending> =
  /** A result for the caller to journal. */
  | { kind: 'result'; entry: ToolResult; observed: Observation[]; edit?: Edit; contents?: Contents }
  /** A result that has been journalled, together with its decision. */
  | { kind: 'recorded'; entry: ToolResult; seq: number }
  | RunOutcome<Ending>;

const hashesUpTo = new WeakMap<Entry, string>();

/** A chain of hashes, so that each of a run's many decisions hashes only the entries that are new. */
function hashEntries(entries: readonly Entry[]): string {
  let hash = hashOf([]);
  for (const entry of entries) {
    hash = hashesUpTo.get(entry) ?? hashOf([hash, entry]);
    hashesUpTo.set(entry, hash);
  }
  return hash;
}

function pathsShown(seen: Observation): string[] {
  if (seen.kind === 'search') return seen.hits.map(([path]) => path);
  return seen.kind === 'file' ? [seen.path] : [];
}

async function attemptCall<Ending>(
  { tools, step, limits }: Caller<Ending>,
  { log, workspace, inbox, signal, isUnsettled }: RunIo,
  made: ToolCall,
  { room, hash, reasoning, entries, truncated = false }: Setting,
): Promise<CallOutcome<Ending>> {
  const started = performance.now();
  const observed: Observation[] = [];
  const toEntry = (output: string, more: Partial<ToolResult> = {}): ToolResult => {
    const ms = Math.round(performance.now() - started);
    return { kind: 'tool', call: made, output: wellFormed(output), failed: false, ms, ...more };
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
    const { output, failed = false, edit, images } = outcome;
    const wrote = edit !== undefined && edit.changes.length > 0;
    // Made in its turn, the call shows the model what it would have seen in a run of one step at a time.
    const path = isUnsettled && !wrote ? observed.flatMap(pathsShown).find(isUnsettled) : undefined;
    if (path !== undefined) return { kind: 'too_early', path };
    const entry = toEntry(clip(output, room), { failed, log: outcome.log, wrote });
    if (!images) return { kind: 'result', entry, observed, edit };
    entry.images = images.map(({ stored }) => stored);
    const contents = new Map(images.map(({ stored, content }) => [stored.hash, content]));
    return { kind: 'result', entry, observed, edit, contents };
  }
  if (outcome.kind !== 'decision' && outcome.kind !== 'withdrawal') return outcome;

  const entry = toEntry(outcome.output);
  const decided =
    outcome.kind === 'decision'
      ? await log.recordDecision(outcome.draft, entry, hashEntries(entries))
      : await log.withdrawDecision(outcome.key, entry);
  if (decided.kind === 'waiting') return decided;
  if (decided.kind === 'recorded') return { ...decided, entry };
  return { kind: 'result', entry: toEntry(clip(decided.advice, room), { failed: true }), observed };
}

function countThrows(entries: readonly Entry[]): number {
  const since = entries.slice(entries.findLastIndex(({ kind }) => kind === 'tool') + 1);
  return since.filter((entry) => entry.kind === 'event' && entry.type === TOOL_THREW).length;
}

/**
 * Makes a call that a model or an agent asked for. A recorded call is made again whenever its run
 * goes on, so one that keeps throwing ends as a failed result, and the actor can try another way.
 */
export async function makeCall<Ending>(
  caller: Caller<Ending>,
  io: RunIo,
  given: ToolCall,
  setting: Setting,
): Promise<CallOutcome<Ending>> {
  const tool = caller.tools.find(({ name }) => name === given.name);
  const call = tool ? { ...given, input: decodeArguments(tool, given.input) } : given;
  try {
    return await attemptCall(caller, io, call, setting);
  } catch (error) {
    if (io.signal.aborted || error instanceof CoppiceError) throw error;
    const cause = wellFormed(clip(io.workspace.secrets.redact(messageOf(error)), 1000));
    if (SHORTAGE.test(cause)) throw error;
    const isTooLong = cause.includes('E2BIG');
    if (!isTooLong && countThrows(setting.entries) < MAX_THROWS) {
      const message = `Could not make the call ${callTitle(call)}`;
      await io.log.append({ kind: 'event', type: TOOL_THREW, message, detail: cause });
      throw error;
    }
    await io.workspace.discard();
    const advice = isTooLong ? 'An argument is too long.' : `${cause}\nTry another way.`;
    const output = `The call could not be made, and changed nothing. ${advice}`;
    const entry: ToolResult = { kind: 'tool', call, output, failed: true, threw: true, ms: 0 };
    return { kind: 'result', entry, observed: [] };
  }
}
