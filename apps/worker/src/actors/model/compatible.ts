import { createOpenAICompatible, type MetadataExtractor } from '@ai-sdk/openai-compatible';
import { isRecord } from '@coppice/core/base';
import type { JSONValue, LanguageModel } from 'ai';

// Servers that speak OpenAI's chat completions, each in a way of its own.

export const COMPATIBLE = 'compatible';

/**
 * The fields in which a server gave its model's reasoning. They go back under the same names:
 * DeepSeek requires `reasoning_content`, Groq refuses it, and OpenRouter signs `reasoning_details`.
 */
export type Echo = Record<string, JSONValue>;

type Fields = Record<string, unknown>;

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

function deltaOf(chunk: unknown): Fields {
  const delta = isRecord(chunk) && listOf(chunk.choices)[0]?.delta;
  return isRecord(delta) ? delta : {};
}

/** A block's text comes in pieces, and its signature with the last. */
function addDetail(details: Fields[], piece: Fields): void {
  const last = details.at(-1);
  const field = piece.type === 'reasoning.summary' ? 'summary' : 'text';
  const goesOn = last?.type === piece.type && last?.index === piece.index && !last?.signature;
  if (!last || !goesOn || piece.type === 'reasoning.encrypted') {
    details.push({ ...piece });
    return;
  }
  const text = `${last[field] ?? ''}${piece[field] ?? ''}`;
  Object.assign(last, piece, { [field]: text });
}

const echoExtractor: MetadataExtractor = {
  extractMetadata: async () => undefined,
  createStreamExtractor() {
    const texts: Record<string, string> = {};
    const details: Fields[] = [];
    return {
      processChunk(chunk) {
        const delta = deltaOf(chunk);
        for (const field of ['reasoning_content', 'reasoning']) {
          const piece = delta[field];
          if (typeof piece === 'string') texts[field] = (texts[field] ?? '') + piece;
        }
        for (const piece of listOf(delta.reasoning_details)) addDetail(details, piece);
      },
      buildMetadata() {
        const echo = details.length > 0 ? { ...texts, reasoning_details: details } : texts;
        return { [COMPATIBLE]: { echo: echo as Echo } };
      },
    };
  },
};

const ODD_CALL = /"arguments":\s*[{[]|"id":\s*\d/;
const FINISH = 'data: {"choices":[{"delta":{},"finish_reason":"stop"}]}\n\n';

/** The SDK takes only text for a call's id and arguments. */
function mendCalls(line: string): string {
  if (!line.startsWith('data:') || !ODD_CALL.test(line)) return line;
  try {
    const chunk: Fields = JSON.parse(line.slice('data:'.length));
    if (typeof chunk.id === 'number') chunk.id = String(chunk.id);
    for (const call of listOf(deltaOf(chunk).tool_calls)) {
      if (typeof call.id === 'number') call.id = String(call.id);
      const made = isRecord(call.function) ? call.function : {};
      if (made.arguments instanceof Object) made.arguments = JSON.stringify(made.arguments);
    }
    return `data: ${JSON.stringify(chunk)}`;
  } catch {
    return line;
  }
}

function mendEvents(): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder();
  let rest = '';
  let hasFinished = false;
  const mend = (line: string): string => {
    hasFinished ||= /"finish_reason":\s*"[^"]/.test(line);
    // A stream that says that it is done was not cut off, though it gave no reason for finishing.
    return !hasFinished && /^data:\s*\[DONE\]/.test(line) ? FINISH + line : mendCalls(line);
  };
  return new TransformStream({
    transform(bytes, controller) {
      const [first = '', ...others] = decoder.decode(bytes, { stream: true }).split('\n');
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      controller.enqueue(Buffer.from(lines.map((line) => `${mend(line)}\n`).join('')));
    },
    flush: (controller) => controller.enqueue(Buffer.from(mend(rest))),
  });
}

const fetchMended: typeof fetch = async (url, request) => {
  const response = await fetch(url, request);
  if (!response.ok || !response.body) return response;
  return new Response(response.body.pipeThrough(mendEvents()), response);
};

export function connectCompatible(
  model: string,
  { baseURL = '', apiKey }: { baseURL: string | undefined; apiKey: string | undefined },
): LanguageModel {
  return createOpenAICompatible({
    name: COMPATIBLE,
    baseURL,
    apiKey,
    includeUsage: true,
    metadataExtractor: echoExtractor,
    fetch: fetchMended,
  })(model);
}
