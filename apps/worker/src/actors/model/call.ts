import type { ModelActor } from '@coppice/core/definitions';
import type { Entry } from '@coppice/core/plan';
import { jsonSchema, type ModelMessage, streamText, type ToolSet } from 'ai';
import { type Tool, toJsonSchema } from '../../tools/tool';
import { classify, type Failure } from './failures';
import { connectModel, usageOf } from './provider';

export type Reply = Extract<Entry, { kind: 'reply' }>;

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  tools: readonly Tool<unknown>[];
}

const TIMEOUT = { totalMs: 30 * 60_000, chunkMs: 5 * 60_000 };
const PROBE_MS = 20_000;
const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };

// The SDK would print its warnings among the worker's log lines.
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

/** With no `execute`, the SDK stops after one reply. Arguments are checked when the tool runs. */
function toolSetOf(tools: ModelRequest['tools']): ToolSet {
  return Object.fromEntries(
    tools.map((tool) => [
      tool.name,
      { description: tool.description, inputSchema: jsonSchema(toJsonSchema(tool)), strict: false },
    ]),
  );
}

async function stream(
  actor: ModelActor,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<Reply> {
  const started = performance.now();
  const last = request.messages.length - 1;
  const messages = request.messages.map((message, at) =>
    at === last ? { ...message, providerOptions: CACHED } : message,
  );
  const result = streamText({
    model: connectModel(actor),
    system: { role: 'system', content: request.system, providerOptions: CACHED },
    // The SDK validates `messages` anew at every call, which in a long run costs more than all the rest.
    messages: messages.slice(0, 1),
    prepareStep: () => ({ messages }),
    tools: toolSetOf(request.tools),
    maxOutputTokens: actor.max_output_tokens,
    providerOptions: { openai: { store: false } },
    // Retries go through the plan's row, so that waiting holds no worker.
    maxRetries: 0,
    timeout: TIMEOUT,
    // A signal of its own, since the SDK never takes its listener off again.
    abortSignal: AbortSignal.any([signal]),
    onError: () => {},
  });
  for await (const part of result.fullStream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'abort') throw new Error('it stopped answering');
  }
  const [step] = await result.steps;
  // A stream that was cut ends with no error, and no reason for finishing.
  if (!step || (!step.rawFinishReason && ['other', 'error'].includes(step.finishReason))) {
    throw new Error('its reply was cut off');
  }
  return {
    kind: 'reply',
    content: step.response.messages.find((message) => message.role === 'assistant')?.content ?? [],
    text: step.text,
    calls: step.toolCalls.length,
    truncated: step.finishReason === 'length',
    usage: usageOf(actor, step.usage),
    ms: Math.round(performance.now() - started),
  };
}

/** Asks the model for one reply. */
export async function callModel(
  actor: ModelActor,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<Reply | Failure> {
  try {
    return await stream(actor, request, signal);
  } catch (error) {
    signal.throwIfAborted();
    return classify(actor, error);
  }
}

/** Makes the smallest possible call, and returns how long it took. */
export async function probeModel(actor: ModelActor): Promise<number> {
  const messages: ModelMessage[] = [{ role: 'user', content: 'Reply with the word OK.' }];
  const request = { system: 'This is a connection test.', messages, tools: [] };
  const answer = await callModel(
    { ...actor, max_output_tokens: 256 },
    request,
    AbortSignal.timeout(PROBE_MS),
  );
  if (answer.kind === 'reply') return answer.ms;
  throw new Error(answer.error.message);
}
