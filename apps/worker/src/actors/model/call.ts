import { hashOf, Memo, mapStrings, wellFormed } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import type { Reply } from '@coppice/core/plan';
import { jsonSchema, type ModelMessage, type StepResult, streamText, type ToolSet } from 'ai';
import type { LiveStream } from '../../isolation/live-text';
import { type Tool, toJsonSchema } from '../../tools/tool';
import { classify, type Failure } from './failures';
import { CACHED } from './messages';
import { usageOf } from './prices';
import { connectModel, providerOptionsFor } from './provider';
import { flawed, readStep, type Said } from './reply';

/** What every request of a kind of run starts with, in any step of any plan. Providers cache it. */
export interface Prefix {
  system: string;
  tools: ToolSet;
  hash: string;
  /** In characters. */
  size: number;
}

export interface ModelRequest {
  prefix: Prefix;
  messages: ModelMessage[];
  outputTokens: number | undefined;
  live?: LiveStream;
}

/**
 * Only for the whole call. The SDK's limit between chunks overlooks pings, which may be all that a
 * thinking model sends, and `fetch` itself gives up after five minutes without a byte.
 */
const TIMEOUT_MS = 60 * 60_000;
const PROBE_MS = 20_000;
/** A server that cuts a prompt keeps at least half of its context, and none has under 2,048 tokens. */
const SHORTEST_CUT_PROMPT = 1024;

// The SDK would print its warnings among the worker's log lines.
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

type Listing = readonly [
  name: string,
  description: string,
  schema: ReturnType<typeof toJsonSchema>,
];

const prefixes = new Memo<Prefix>(1_000_000);

export function toPrefix(system: string, offered: readonly Tool<unknown>[]): Prefix {
  const listed = offered.map((tool): Listing => [tool.name, tool.description, toJsonSchema(tool)]);
  return prefixes.get(JSON.stringify([system, listed]), () =>
    makePrefix(system, wellFormed(listed)),
  );
}

function makePrefix(system: string, listed: Listing[]): Prefix {
  // With no `execute`, the SDK stops after one reply. Arguments are checked when the tool runs.
  const tools = Object.fromEntries(
    listed.map(([name, description, schema]) => [
      name,
      { description, inputSchema: jsonSchema(schema), strict: false },
    ]),
  );
  const text = system + JSON.stringify(listed);
  return { system, tools, hash: hashOf(text).slice(0, 32), size: text.length };
}

async function stream(
  actor: ModelActor,
  { prefix, messages: given, outputTokens, live }: ModelRequest,
  signal: AbortSignal,
): Promise<StepResult<ToolSet>> {
  const messages = given.map((message, at) =>
    at === given.length - 1 ? { ...message, providerOptions: CACHED } : message,
  );
  const result = streamText({
    model: connectModel(actor),
    // Anthropic puts the tools before the system prompt, so this mark covers both.
    system: { role: 'system', content: prefix.system, providerOptions: CACHED },
    // The SDK validates `messages` anew at every call, which in a long run costs more than all the rest.
    messages: messages.slice(0, 1),
    prepareStep: () => ({ messages }),
    tools: prefix.tools,
    maxOutputTokens: outputTokens,
    providerOptions: providerOptionsFor(actor, prefix.hash),
    // Retries go through the plan's row, so that waiting holds no worker.
    maxRetries: 0,
    timeout: TIMEOUT_MS,
    // A signal of its own, since the SDK never takes its listener off again.
    abortSignal: AbortSignal.any([signal]),
    onError: () => {},
  });
  for await (const part of result.fullStream) {
    if (part.type === 'text-delta' || part.type === 'reasoning-delta') live?.write(part.text);
    if (part.type === 'reasoning-end') live?.write('\n\n');
    if (part.type === 'tool-input-start')
      live?.retitle(`The model is writing a call to ${part.toolName}`);
    if (part.type === 'error') throw part.error;
    if (part.type === 'abort') throw new Error('it stopped answering');
  }
  const [step] = await result.steps;
  // A stream that was cut ends with no error, and no reason for finishing.
  if (!step || (!step.rawFinishReason && ['other', 'error'].includes(step.finishReason))) {
    throw new Error('its reply was cut off');
  }
  return step;
}

/** Ollama drops what does not fit its context and says nothing. But a word is at least one token. */
function findCutPrompt({ prefix, messages }: ModelRequest, tokens: number): Said | undefined {
  if (tokens < SHORTEST_CUT_PROMPT) return undefined;
  let words = 0;
  const countWords = (text: string): string => {
    words += text.match(/\S+/g)?.length ?? 0;
    return text;
  };
  countWords(prefix.system);
  for (const { description = '' } of Object.values(prefix.tools)) countWords(description);
  for (const { content } of messages) {
    if (typeof content === 'string') countWords(content);
    for (const part of typeof content === 'string' ? [] : content) {
      if (part.type === 'text') countWords(part.text);
      if (part.type === 'tool-call') mapStrings(part.input, countWords);
      if (part.type === 'tool-result' && 'value' in part.output)
        mapStrings(part.output.value, countWords);
    }
  }
  if (words <= tokens) return undefined;
  return flawed('prompt_cut', `The server read ${tokens} tokens of a prompt of ${words} words.`);
}

/** Asks the model for one reply. */
export async function callModel(
  actor: ModelActor,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<Reply | Failure> {
  const started = performance.now();
  const toReply = (said: Said, usage: Reply['usage']): Reply => {
    return { kind: 'reply', ...said, usage, ms: Math.round(performance.now() - started) };
  };
  try {
    const step = await stream(actor, request, signal);
    const usage = usageOf(actor, step.usage);
    const mayCut =
      actor.provider === 'openai-compatible' && !step.usage.inputTokenDetails.cacheReadTokens;
    const cut = mayCut && findCutPrompt(request, usage.input_tokens);
    return toReply(cut || readStep(step, Object.keys(request.prefix.tools)), usage);
  } catch (error) {
    signal.throwIfAborted();
    const failure = await classify(actor, error);
    if (failure.kind !== 'garbled') return failure;
    return toReply(flawed('malformed', failure.cause), usageOf(actor));
  }
}

/** Makes the smallest possible call, and returns how long it took. */
export async function probeModel(actor: ModelActor): Promise<number> {
  const request: ModelRequest = {
    prefix: toPrefix('This is a connection test.', []),
    messages: [{ role: 'user', content: 'Reply with the word OK.' }],
    outputTokens: 256,
  };
  const answer = await callModel(actor, request, AbortSignal.timeout(PROBE_MS));
  if (answer.kind === 'reply') return answer.ms;
  throw new Error(answer.error.message);
}
