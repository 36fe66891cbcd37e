import { clip } from '@coppice/core/base';
import { callTitle, type Entry, type ToolCall, type ToolResult } from '@coppice/core/plan';
import type { AssistantContent, ModelMessage, ToolResultPart } from 'ai';
import type { Reply } from './call';

// From a run's journal entries to the messages that a model is sent.

/** A reply with what came of it. A turn is sent whole or not at all, so no call lacks its result. */
interface Turn {
  reply: Reply;
  results: ToolResult[];
  notes: string[];
}

function partsOf(reply: Reply): Exclude<AssistantContent, string> {
  return reply.content as Exclude<AssistantContent, string>;
}

export function toolCallsIn(reply: Reply): ToolCall[] {
  return partsOf(reply).flatMap((part) =>
    part.type === 'tool-call'
      ? { id: part.toolCallId, name: part.toolName, input: part.input }
      : [],
  );
}

function messagesOf({ reply, results, notes }: Turn): ModelMessage[] {
  // Providers take back only an object as a call's arguments, whatever the model wrote.
  const content = partsOf(reply).map((part) =>
    part.type === 'tool-call' && (typeof part.input !== 'object' || !part.input)
      ? { ...part, input: {} }
      : part,
  );
  const outputs = results.map(
    ({ call, output, failed }): ToolResultPart => ({
      type: 'tool-result',
      toolCallId: call.id,
      toolName: call.name,
      output: { type: failed ? 'error-text' : 'text', value: output },
    }),
  );
  return [
    { role: 'assistant', content: content.length > 0 ? content : '(no reply)' },
    ...(outputs.length > 0 ? [{ role: 'tool' as const, content: outputs }] : []),
    ...(notes.length > 0 ? [{ role: 'user' as const, content: notes.join('\n') }] : []),
  ];
}

function sizeOf({ reply, results, notes }: Turn): number {
  const size = JSON.stringify(reply.content).length + notes.join('').length;
  return results.reduce((sum, { output }) => sum + output.length + 100, size);
}

/** Shortens the results of a turn that would not fit even by itself. */
function squeeze(turn: Turn, room: number): Turn {
  const spare = room - sizeOf({ ...turn, results: [] });
  const share = Math.max(spare / turn.results.length - 160, 100);
  return {
    ...turn,
    results: turn.results.map((result) => ({ ...result, output: clip(result.output, share) })),
  };
}

/** A turn as it is sent, or as it is listed once it is too old for that. */
interface Rendered {
  size: number;
  messages: ModelMessage[];
  lines: string[];
}

/** The turns from `first` on are sent, and take up `used` characters. */
interface Window {
  first: number;
  used: number;
}

const DIGEST_HEADING =
  'To save space, your earlier calls are only listed here. Their effects stand. Read again what you still need.';

/**
 * The brief and as many of the latest turns as fit in `room` characters. The brief is always whole.
 * Old turns go half a window at a time, so that between cuts the provider's cache keeps matching.
 * Each turn is worked out once, so a request costs no more late in a run than early.
 */
export class Transcript {
  private readonly spare: number;
  private readonly closed: Rendered[] = [];
  private window: Window = { first: 0, used: 0 };
  /** The latest turn, which may yet get results and notes. */
  private open: Turn | undefined;
  private seen = 0;
  private digest = { of: 0, text: '' };

  constructor(
    private readonly brief: string,
    room: number,
  ) {
    this.spare = Math.max(room - brief.length, 0);
  }

  private get forTurns(): number {
    return this.spare * 0.85;
  }

  private render(whole: Turn): Rendered {
    const size = sizeOf(whole);
    const turn = size > this.forTurns ? squeeze(whole, this.forTurns) : whole;
    return {
      size: turn === whole ? size : sizeOf(turn),
      messages: messagesOf(turn),
      lines: turn.results.map(
        ({ call, failed }) => `- ${callTitle(call)}${failed ? ' (failed)' : ''}`,
      ),
    };
  }

  /** The window once a turn follows the closed ones. */
  private admit({ size }: Rendered): Window {
    const { closed, forTurns } = this;
    let { first, used } = this.window;
    used += size;
    if (used <= forTurns) return { first, used };
    while (first < closed.length && used > forTurns / 2) used -= closed[first++]?.size ?? 0;
    return used > forTurns ? { first: first + 1, used: 0 } : { first, used };
  }

  private take(entry: Entry): void {
    if (entry.kind === 'tool') this.open?.results.push(entry);
    if (entry.kind === 'prompt') this.open?.notes.push(entry.text);
    if (entry.kind !== 'reply') return;
    if (this.open) {
      const turn = this.render(this.open);
      this.window = this.admit(turn);
      this.closed.push(turn);
    }
    this.open = { reply: entry, results: [], notes: [] };
  }

  /** `entries` is the whole run so far, and has only grown since the last call. */
  messagesFor(entries: readonly Entry[]): ModelMessage[] {
    for (const entry of entries.slice(this.seen)) this.take(entry);
    this.seen = entries.length;
    const latest = this.open ? [this.render(this.open)] : [];
    const { first } = latest[0] ? this.admit(latest[0]) : this.window;
    if (first !== this.digest.of) {
      const lines = [...this.closed, ...latest].slice(0, first).flatMap((turn) => turn.lines);
      const listing = clip(lines.join('\n'), Math.max(this.spare * 0.1, 200));
      // One that lists the open turn may be out of date by the next call.
      const of = first > this.closed.length ? -1 : first;
      this.digest = { of, text: `\n\n# So far\n${DIGEST_HEADING}\n${listing}` };
    }
    const opening = first > 0 ? this.brief + this.digest.text : this.brief;
    const sent = first > this.closed.length ? [] : [...this.closed.slice(first), ...latest];
    return [{ role: 'user', content: opening }, ...sent.flatMap((turn) => turn.messages)];
  }
}
