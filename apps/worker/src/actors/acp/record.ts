import {
  type AcpActor,
  clip,
  type Entry,
  hashOf,
  type NewJournalRow,
  NO_USAGE,
  type Observation,
  type Step,
  type ToolCall,
  type ToolResult,
} from '@coppice/core';
import { loadRunEntries, newId } from '@coppice/db';
import type { Job } from '../../job';
import type { Edit } from '../../sandbox/edits';
import type { Secrets } from '../../sandbox/secrets';
import { invoke } from '../../tools/invoke';
import type { ToolOutcome } from '../../tools/tool';
import type { Errand } from '../errand';
import { callsOf } from '../model/transcript';
import { beginCall } from '../tool-call';

export type AgentErrand = Errand<string, AcpActor>;

/** How many characters a brief's parts, or a tool's result, may have. */
export const ROOM = 30_000;

function heldCall(entry: Entry): ToolCall | undefined {
  return entry.kind === 'reply' ? callsOf(entry)[0] : undefined;
}

function decisionKey({ input }: ToolCall): unknown {
  return typeof input === 'object' && input && 'key' in input ? input.key : undefined;
}

function isNote(entry: Entry): boolean {
  return entry.kind === 'prompt' && !entry.system;
}

/** What `hold` writes. Any other reply has words or usage. */
function isHold(entry: Entry): boolean {
  return (
    entry.kind === 'reply' && !entry.text && Object.values(entry.usage).every((it) => it === 0)
  );
}

/** Whether an agent began this step and left nothing to go on from, so that it starts afresh. */
export async function wasCutShort(job: Job, { run }: Step): Promise<boolean> {
  if (job.plan.spec.actors.execution.kind !== 'acp' || !run) return false;
  if (job.chain.some((it) => it.run === run && it.changes.length > 0)) return false;
  const entries = (await loadRunEntries(job.db, job.plan, run)).map(({ entry }) => entry);
  const began = entries.some(({ kind }) => kind === 'prompt');
  return began && !entries.some((entry) => heldCall(entry) || isNote(entry));
}

/** The journal of an agent's run, which outlasts its processes. */
export class AgentRecord {
  readonly entries: Entry[] = [];
  /** A call that ended a process, and has had no result yet. */
  held: { call: ToolCall; seq: number } | undefined;

  constructor(
    readonly job: Job,
    readonly errand: AgentErrand,
    private readonly secrets: Secrets[],
  ) {}

  async load(): Promise<void> {
    const { job, errand } = this;
    for (const row of await loadRunEntries(job.db, job.plan, errand.run))
      this.take(row.entry, row.seq);
  }

  private take(entry: Entry, seq: number): void {
    this.entries.push(entry);
    const call = heldCall(entry);
    if (call) this.held = { call, seq };
    if (entry.kind === 'tool' && entry.call.id === this.held?.call.id) this.held = undefined;
  }

  redact<Value>(value: Value): Value {
    const clean = (text: string): string =>
      this.secrets.reduce((rest, it) => it.redact(rest), text);
    return JSON.parse(JSON.stringify(value), (_, it) => (typeof it === 'string' ? clean(it) : it));
  }

  /** The results of its calls to Coppice's tools. Those of its own tools have a title. */
  get results(): ToolResult[] {
    return this.entries.flatMap((it) => (it.kind === 'tool' && !it.title ? it : []));
  }

  /** The result of the same call made earlier, unless a later decision may have changed it. */
  standingResult(call: ToolCall): ToolResult | undefined {
    const { results } = this;
    const gist = (it: ToolCall): string => hashOf([it.name, it.input]);
    const at = results.findLastIndex((it) => gist(it.call) === gist(call));
    const earlier = results[at];
    const key = decisionKey(call);
    if (!earlier || !key) return earlier;
    const since = results.slice(at + 1).flatMap((it) => (!it.failed && decisionKey(it.call)) || []);
    // A failed one may have lacked a parent or a need. A recorded one may have been replaced.
    const isStale = earlier.failed ? since.length > 0 : since.includes(key);
    return isStale ? undefined : earlier;
  }

  get notes(): string[] {
    return this.entries.flatMap((it) => (it.kind === 'prompt' && isNote(it) ? it.text : []));
  }

  /** Whether the last process ended with its changes neither checkpointed nor refused. */
  get wasInterrupted(): boolean {
    const last = this.entries.findLast((it) => it.kind === 'prompt' || isHold(it));
    return last?.kind === 'prompt' && !isNote(last);
  }

  get lastWords(): string {
    const said = this.entries.flatMap((it) => (it.kind === 'reply' && it.text) || []);
    return said.at(-1) ?? '';
  }

  private row(entry: Entry, observed?: Observation[]): NewJournalRow {
    return this.redact({ run: this.errand.run, step: this.errand.step, entry, observed });
  }

  /** With an edit, rolling back to just before it keeps the journal up to `before`. */
  async append(
    entry: Entry,
    observed?: Observation[],
    edit?: Edit,
    before?: number,
  ): Promise<void> {
    const { job } = this;
    const row = this.row(entry, observed);
    const seq = edit?.changes.length
      ? await job.appendEdit(row, edit, before ?? job.plan.journalSeq)
      : await job.append(row);
    this.take(row.entry, seq);
  }

  callOf(name: string, input: unknown): ToolCall {
    return { id: newId(), name, input: this.redact(input) };
  }

  /** Records a process's changes together with the call that ended it, which is made afterwards. */
  hold(call: ToolCall | undefined, edit?: Edit, before?: number): Promise<void> {
    const content = call
      ? [{ type: 'tool-call', toolCallId: call.id, toolName: call.name, input: call.input }]
      : [];
    const agent = this.errand.actor.name;
    const quiet = { text: '', truncated: false, usage: NO_USAGE, ms: 0 };
    const entry: Entry = { kind: 'reply', agent, content, calls: content.length, ...quiet };
    return this.append(entry, undefined, edit, before);
  }

  /** Makes a call to one of Coppice's tools, and journals its result. */
  async answer(made: ToolCall): Promise<ToolOutcome<string>> {
    const { job, errand } = this;
    const { call, resultOf, reported } = beginCall(job, errand, made, {
      room: ROOM,
      hash: hashOf([job.plan.id, made.id]),
      reasoning: this.lastWords,
      entries: this.entries,
      rowOf: (entry) => this.row(entry),
    });
    const outcome = await invoke(errand.tools, made, call, false);
    const own = reported();
    if (outcome.kind === 'reported' && own && job.held) this.take(own, job.plan.journalSeq);
    if (outcome.kind === 'result') {
      const { output, failed = false, log, edit } = outcome;
      await this.append(resultOf(clip(output, ROOM), { failed, log }), call.observed, edit);
    }
    return outcome;
  }
}
