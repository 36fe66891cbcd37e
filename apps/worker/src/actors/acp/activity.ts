import { isAbsolute, relative, resolve } from 'node:path';
import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { clip, firstLine } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import { type Entry, NO_USAGE, type Usage } from '@coppice/core/plan';
import { z } from 'zod';
import { SERVER_NAME } from './endpoint';

// From what an agent says that it is doing, to journal entries. None of it decides what is kept:
// changes are taken from the sandbox.

export interface Noted {
  entry: Entry;
  observed?: Observation[];
}

const MAX_TEXT = 50_000;
const MAX_OUTPUT = 30_000;
const ON_FILES = ['read', 'edit', 'delete', 'move'];

/** Each agent has its own way to name a tool of an MCP server. */
const OURS = new RegExp(
  `^(tool: |mcp[_.]+)?${SERVER_NAME}[_./:]+ ?\\w+|^\\w+ \\(${SERVER_NAME} `,
  'i',
);

/** A title may be a path, a pattern or a command, and those may begin with the server's name too. */
function isOurs({ name, title, toolCallId, kind, rawInput }: ToolCallUpdate): boolean {
  const isCommand = typeof rawInput === 'object' && rawInput !== null && 'command' in rawInput;
  if (isCommand || [...ON_FILES, 'search'].includes(kind ?? '')) return false;
  return [name, title, toolCallId].some((it) => OURS.test(it ?? ''));
}

const tokens = z.int().min(0).max(1e9).catch(0);
/** No stable part of the protocol yet, so it may be missing or odd. */
const reportedUsage = z.object({
  usage: z.object({
    inputTokens: tokens,
    outputTokens: tokens,
    cachedReadTokens: tokens,
    cachedWriteTokens: tokens,
  }),
});

function outputOf({ content, rawOutput }: ToolCallUpdate): string {
  const parts = (content ?? []).flatMap((part) => {
    if (part.type === 'diff') return `Changed ${part.path}`;
    return part.type === 'content' && part.content.type === 'text' ? part.content.text : [];
  });
  const raw = typeof rawOutput === 'string' ? rawOutput : JSON.stringify(rawOutput ?? undefined);
  return clip(parts.join('\n') || (raw ?? ''), MAX_OUTPUT);
}

/** The paths that a call names, relative to the working folder. The folder itself is ''. */
function pathsIn({ locations, content }: ToolCallUpdate, cwd: string): string[] {
  const diffs = (content ?? []).flatMap((part) => (part.type === 'diff' ? part : []));
  const paths = [...(locations ?? []), ...diffs].map(({ path }) =>
    relative(cwd, resolve(cwd, path)),
  );
  return [...new Set(paths)].filter((path) => path.split('/')[0] !== '..' && !isAbsolute(path));
}

export class Activity {
  /** Agents do not report their model calls. Speaking again after a tool's result is taken for one. */
  turns = 0;
  calls = 0;
  lastWords = '';
  private isBetweenTurns = true;
  private text = '';
  private usd = 0;
  private noted = { turns: 0, usd: 0 };
  private readonly open = new Map<string, { call: ToolCallUpdate; since: number }>();

  private readonly permitted = new Map<string, ToolCallUpdate>();

  constructor(
    private readonly agent: string,
    private readonly cwd: string,
  ) {}

  get isCalling(): boolean {
    return this.open.size > 0;
  }

  see(update: SessionUpdate): Noted[] {
    switch (update.sessionUpdate) {
      case 'agent_thought_chunk':
        this.speak();
        return [];
      case 'agent_message_chunk':
        this.speak();
        if (update.content.type === 'text') this.text += update.content.text;
        return this.text.length > MAX_TEXT ? this.flush() : [];
      case 'tool_call':
        return this.begin(update);
      case 'tool_call_update': {
        const { toolCallId } = update;
        const unannounced = !this.open.has(toolCallId) && this.permitted.get(toolCallId);
        return [...(unannounced ? this.begin(unannounced) : []), ...this.advance(update)];
      }
      case 'usage_update':
        // The cost is that of the whole conversation so far.
        if (update.cost?.currency === 'USD') this.usd = Math.max(this.usd, update.cost.amount);
        return [];
      default:
        return [];
    }
  }

  /**
   * Some agents tell of a call only by asking permission for it. Others ask under an id that is no
   * call's, so it begins only with its first update.
   */
  permit(call: ToolCallUpdate): void {
    this.permitted.set(call.toolCallId, call);
  }

  private begin(call: ToolCallUpdate): Noted[] {
    this.speak();
    this.calls += 1;
    this.open.set(call.toolCallId, { call, since: performance.now() });
    return [...this.flush(), ...this.advance(call)];
  }

  private speak(): void {
    if (this.isBetweenTurns) this.turns += 1;
    this.isBetweenTurns = false;
  }

  /** What has been said and spent since the last entry. */
  private flush(more: Partial<Usage> = {}): Noted[] {
    const { agent, turns, usd, noted } = this;
    const text = clip(this.text.trim(), MAX_TEXT);
    const usage = {
      ...NO_USAGE,
      model_calls: turns - noted.turns,
      cost_usd: usd - noted.usd,
      ...more,
    };
    this.text = '';
    this.noted = { turns, usd };
    this.lastWords = text || this.lastWords;
    if (!text && Object.values(usage).every((amount) => amount === 0)) return [];
    return [
      {
        entry: {
          kind: 'reply',
          agent,
          content: [],
          text,
          calls: 0,
          truncated: false,
          usage,
          ms: 0,
        },
      },
    ];
  }

  private advance(update: ToolCallUpdate): Noted[] {
    const known = this.open.get(update.toolCallId);
    if (!known) return [];
    const given = Object.entries(update).filter(
      ([, value]) => value !== null && value !== undefined,
    );
    // A later title may be the call's result, which no longer says whose tool it was.
    const name =
      known.call.name ??
      (isOurs(known.call) && OURS.test(known.call.title ?? '') ? known.call.title : null);
    known.call = { name, ...known.call, ...Object.fromEntries(given), ...(name && { name }) };
    const { status } = known.call;
    return status === 'completed' || status === 'failed' ? this.settle(update.toolCallId) : [];
  }

  private settle(id: string): Noted[] {
    const { call, since = 0 } = this.open.get(id) ?? {};
    this.open.delete(id);
    this.permitted.delete(id);
    this.isBetweenTurns = this.open.size === 0;
    // The endpoint journals the calls that it serves.
    if (!call || isOurs(call)) return [];

    const kind = call.kind ?? 'other';
    const output = outputOf(call);
    const given = JSON.stringify(call.rawInput ?? {});
    const input = given.length > MAX_OUTPUT ? clip(given, MAX_OUTPUT) : (call.rawInput ?? {});
    const paths = ON_FILES.includes(kind) ? pathsIn(call, this.cwd) : [];
    const words = firstLine((call.title ?? '').replaceAll(`${this.cwd}/`, ''), 200);
    const title = paths[0]
      ? `${kind} ${paths.join(', ')}`
      : kind === 'execute'
        ? `$ ${words}`
        : words;
    const observed: Observation[] =
      paths.length > 0
        ? paths.map((path) => (path ? { kind: 'file', path } : { kind: 'listing', glob: '**' }))
        : [{ kind: 'command', text: [words, clip(given, MAX_OUTPUT), output].join('\n') }];
    const entry: Entry = {
      kind: 'tool',
      call: { id, name: call.name ?? kind, input },
      title: firstLine(title, 200) || kind,
      output,
      failed: call.status !== 'completed',
      ms: Math.round(performance.now() - since),
    };
    return [{ entry, observed }];
  }

  /** Closes a prompt's account. `response` is the agent's answer to it, if it gave one. */
  end(response: unknown): Noted[] {
    const unfinished = [...this.open.keys()].flatMap((id) => this.settle(id));
    const { usage } = reportedUsage.safeParse(response).data ?? {};
    const counted = usage && {
      input_tokens: usage.inputTokens + usage.cachedReadTokens + usage.cachedWriteTokens,
      output_tokens: usage.outputTokens,
    };
    const isUnpriced = this.turns > 0 && this.usd === 0;
    this.isBetweenTurns = true;
    return [...unfinished, ...this.flush({ ...counted, ...(isUnpriced && { cost_usd: null }) })];
  }
}
