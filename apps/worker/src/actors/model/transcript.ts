import { callTitle, clip, type Entry, type ToolCall } from '@coppice/core';
import type { AssistantContent, ModelMessage, ToolResultPart } from 'ai';
import type { Reply } from './call';

// From a run's journal entries to the messages that a model is sent.

type Result = Extract<Entry, { kind: 'tool' }>;

/** A reply with what came of it. A turn is sent whole or not at all, so no call lacks its result. */
interface Turn {
  reply: Reply;
  results: Result[];
  notes: string[];
}

function partsOf(reply: Reply): Exclude<AssistantContent, string> {
  return reply.content as Exclude<AssistantContent, string>;
}

export function callsOf(reply: Reply): ToolCall[] {
  return partsOf(reply).flatMap((part) =>
    part.type === 'tool-call'
      ? { id: part.toolCallId, name: part.toolName, input: part.input }
      : [],
  );
}

function turnsOf(entries: readonly Entry[]): Turn[] {
  const turns: Turn[] = [];
  for (const entry of entries) {
    if (entry.kind === 'reply') turns.push({ reply: entry, results: [], notes: [] });
    if (entry.kind === 'tool') turns.at(-1)?.results.push(entry);
    if (entry.kind === 'prompt') turns.at(-1)?.notes.push(entry.text);
  }
  return turns;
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

const replySizes = new WeakMap<Reply, number>();

function sizeOf({ reply, results, notes }: Turn): number {
  const size = replySizes.get(reply) ?? JSON.stringify(reply.content).length;
  replySizes.set(reply, size);
  return results.reduce(
    (sum, { output }) => sum + output.length + 100,
    size + notes.join('').length,
  );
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

function digestOf(turns: readonly Turn[], room: number): string {
  const lines = turns.flatMap(({ results }) =>
    results.map(({ call, failed }) => `- ${callTitle(call)}${failed ? ' (failed)' : ''}`),
  );
  const heading =
    'To save space, your earlier calls are only listed here. Their effects stand. Read again what you still need.';
  return `\n\n# So far\n${heading}\n${clip(lines.join('\n'), room)}`;
}

/**
 * The brief and as many of the latest turns as fit in `room` characters. The brief is always whole.
 * Old turns go half a window at a time, so that between cuts the provider's cache keeps matching.
 */
export function transcriptOf(
  brief: string,
  entries: readonly Entry[],
  room: number,
): ModelMessage[] {
  const spare = Math.max(room - brief.length, 0);
  const [forTurns, forDigest] = [spare * 0.85, spare * 0.1];
  const turns = turnsOf(entries).map((turn) =>
    sizeOf(turn) > forTurns ? squeeze(turn, forTurns) : turn,
  );
  const sizes = turns.map(sizeOf);
  let first = 0;
  let used = 0;
  for (const [index, size] of sizes.entries()) {
    used += size;
    if (used <= forTurns) continue;
    while (first < index && used > forTurns / 2) used -= sizes[first++] ?? 0;
    if (used > forTurns) used -= sizes[first++] ?? 0;
  }
  const digest = first > 0 ? digestOf(turns.slice(0, first), Math.max(forDigest, 200)) : '';
  return [{ role: 'user', content: brief + digest }, ...turns.slice(first).flatMap(messagesOf)];
}
