import { randomUUID } from 'node:crypto';
import { hashOf } from '@coppice/core/base';
import type { AcpActor } from '@coppice/core/definitions';
import type { Prompt } from '@coppice/core/plan';
import { type Entry, NO_USAGE, type ToolCall, type ToolResult } from '@coppice/core/plan';
import type { Edit } from '../../files/edits';
import { Secrets } from '../../isolation/secrets';
import type { RunOutcome } from '../../run/outcome';
import type { Attachments, RunIo, RunLog } from '../../run/run-io';
import type { Finish } from '../../tools/finish';
import { toolCallsIn } from '../model/reply';
import type { ActorTask } from '../task';
import { makeCall } from '../tool-call';

export type AgentTask = ActorTask<Finish, AcpActor>;

/** How many characters a brief's parts, or a tool's result, may have. */
export const ROOM = 30_000;

function heldCall(entry: Entry): ToolCall | undefined {
  return entry.kind === 'reply' ? toolCallsIn(entry)[0] : undefined;
}

function decisionKey({ input }: ToolCall): unknown {
  return typeof input === 'object' && input && 'key' in input ? input.key : undefined;
}

function isNote(entry: Entry): boolean {
  return entry.kind === 'prompt' && !entry.system && !entry.message;
}

/** What `hold` writes. Any other reply has words or usage. */
function isHold(entry: Entry): boolean {
  return (
    entry.kind === 'reply' && !entry.text && Object.values(entry.usage).every((it) => it === 0)
  );
}

/** Whether an agent began this step and left nothing to go on from. */
export async function wasCutShort(log: RunLog): Promise<boolean> {
  if (log.changedPaths().length > 0) return false;
  const entries = (await log.load()).map(({ entry }) => entry);
  const began = entries.some(({ kind }) => kind === 'prompt');
  return began && !entries.some((entry) => heldCall(entry) || isNote(entry));
}

/** The journal of an agent's run, which outlasts its processes. */
export class AgentRecord {
  readonly entries: Entry[] = [];
  /** A call that ended a process, and has had no result yet. */
  held: { call: ToolCall; seq: number } | undefined;

  constructor(
    readonly task: AgentTask,
    readonly io: RunIo,
    private readonly secrets: Secrets[],
  ) {}

  async load(): Promise<void> {
    for (const { entry, seq } of await this.io.log.load()) this.take(entry, seq);
  }

  private take(entry: Entry, seq: number): void {
    this.entries.push(entry);
    const call = heldCall(entry);
    if (call) this.held = { call, seq };
    if (entry.kind === 'tool' && entry.call.id === this.held?.call.id) this.held = undefined;
  }

  get allSecrets(): Secrets {
    return new Secrets(this.secrets.flatMap(({ variables }) => Object.keys(variables)));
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

  /** What people have said. Each new process is told all of it. */
  get messages(): Prompt[] {
    return this.entries.flatMap((it) => (it.kind === 'prompt' && it.message ? it : []));
  }

  get notes(): string[] {
    return this.entries.flatMap((it) => (it.kind === 'prompt' && isNote(it) ? it.text : []));
  }

  /** Whether the last process ended with its changes neither checkpointed nor refused. */
  get wasInterrupted(): boolean {
    const last = this.entries.findLast((it) => (it.kind === 'prompt' && !it.message) || isHold(it));
    return last?.kind === 'prompt' && !isNote(last);
  }

  get lastWords(): string {
    const said = this.entries.flatMap((it) => (it.kind === 'reply' && it.text) || []);
    return said.at(-1) ?? '';
  }

  async append(given: Entry, { observed, ...attachments }: Attachments = {}): Promise<void> {
    const entry = this.redact(given);
    const seq = await this.io.log.append(entry, {
      ...attachments,
      observed: observed && this.redact(observed),
    });
    this.take(entry, seq);
  }

  callOf(name: string, input: unknown): ToolCall {
    return { id: randomUUID(), name, input: this.redact(input) };
  }

  /** Records a process's changes together with the call that ended it, which is made afterwards. */
  hold(call: ToolCall | undefined, edit?: Edit, before?: number): Promise<void> {
    const content = call
      ? [{ type: 'tool-call', toolCallId: call.id, toolName: call.name, input: call.input }]
      : [];
    const agent = this.task.actor.name;
    const quiet = { text: '', truncated: false, usage: NO_USAGE, ms: 0 };
    const entry: Entry = { kind: 'reply', agent, content, calls: content.length, ...quiet };
    return this.append(entry, { edit, before });
  }

  /** Makes a call to one of Coppice's tools, and journals its result. */
  async answer(made: ToolCall): Promise<RunOutcome<Finish> | undefined> {
    const { io, task } = this;
    const outcome = await makeCall(task, io, made, {
      room: ROOM,
      hash: io.log.nameCall(made.id),
      reasoning: this.lastWords,
      entries: this.entries,
    });
    if (outcome.kind === 'recorded') this.take(outcome.entry, outcome.seq);
    else if (outcome.kind === 'result')
      await this.append(outcome.entry, { observed: outcome.observed, edit: outcome.edit });
    else return outcome;
    return undefined;
  }
}
