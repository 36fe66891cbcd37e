import { isRecord } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import type { Prompt, Reply, StoredImage, ToolResult } from '@coppice/core/plan';
import type {
  ImagePart,
  JSONValue,
  ModelMessage,
  TextPart,
  ToolResultPart,
  UserModelMessage,
} from 'ai';
import type { Contents } from '../../files/edits';
import { partsOf, type ReplyPart } from './reply';

// Journal entries as messages, in an order and a form that the actor's provider accepts.

/** A reply with what came of it. A turn is sent whole or not at all, so no call lacks its result. */
export interface Turn {
  reply: Reply;
  results: ToolResult[];
  notes: Prompt[];
}

type Fields = Record<string, JSONValue>;

export function imagesOf(entries: readonly (Prompt | ToolResult)[]): StoredImage[] {
  return entries.flatMap(({ images = [] }) => images);
}

export const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };

export function takesImage(actor: ModelActor, { mediaType }: StoredImage): boolean {
  if (actor.provider === 'google' && mediaType === 'image/gif') return false;
  return actor.images ?? actor.provider !== 'openai-compatible';
}

function userMessage(
  texts: readonly string[],
  images: readonly StoredImage[],
  contents: Contents,
): UserModelMessage {
  const parts = images.flatMap(({ name, hash, mediaType }): (TextPart | ImagePart)[] => {
    const image = contents.get(hash);
    if (!image) return [{ type: 'text', text: `[You cannot be shown the image ${name}.]` }];
    return [
      { type: 'text', text: `The image ${name}:` },
      { type: 'image', image, mediaType },
    ];
  });
  const all = [...texts.filter(Boolean).map((text) => ({ type: 'text' as const, text })), ...parts];
  if (all.some(({ type }) => type === 'image')) return { role: 'user', content: all };
  // Some servers take only a string.
  const text = all.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n');
  return { role: 'user', content: text || '(empty)' };
}

/** `contents` has the bytes of the images that the model takes. It is told of any other. */
export function openingMessage(
  prompts: readonly Prompt[],
  { provider }: ModelActor,
  contents: Contents,
): ModelMessage {
  const text = prompts.map((prompt) => prompt.text).join('\n\n');
  // Anthropic caches only up to a mark. The others find what requests share by themselves.
  const length = (provider === 'anthropic' && prompts[0]?.sharedLength) || 0;
  const rest = userMessage([text.slice(length)], imagesOf(prompts), contents);
  if (length === 0) return rest;
  const shared = { type: 'text' as const, text: text.slice(0, length), providerOptions: CACHED };
  const parts =
    typeof rest.content === 'string'
      ? [{ type: 'text' as const, text: rest.content }]
      : rest.content;
  return { role: 'user', content: [shared, ...parts] };
}

function soundName(name: string): string {
  const plain = name.replace(/[^\w-]/g, '_').slice(0, 64);
  // The SDK looks names up in plain objects, and loses a call of "constructor".
  return plain && !(plain in {}) ? plain : 'unknown';
}

function echoOf(part: ReplyPart): Fields | undefined {
  const echo = part.type === 'reasoning' && part.providerOptions?.compatible?.echo;
  return isRecord(echo) ? (echo as Fields) : undefined;
}

function toSent(part: ReplyPart): ReplyPart | [] {
  if (part.type === 'text') return part.text.trim() ? part : [];
  if (part.type !== 'tool-call') return echoOf(part) ? [] : part;
  // The SDK keeps Gemini's signature under the server's name, and looks for it under Google's.
  const signed = part.providerOptions?.compatible;
  return {
    ...part,
    toolName: soundName(part.toolName),
    // Providers take back only an object as a call's arguments, whatever the model wrote.
    input: isRecord(part.input) ? part.input : {},
    providerOptions: signed ? { google: signed } : part.providerOptions,
  };
}

function assistantMessage(content: ReplyPart[] | string, echo: Fields | undefined): ModelMessage {
  return { role: 'assistant', content, providerOptions: echo && { openaiCompatible: echo } };
}

function resultPart({ call, output, failed }: ToolResult): ToolResultPart {
  return {
    type: 'tool-result',
    toolCallId: call.id,
    toolName: soundName(call.name),
    output: { type: failed ? 'error-text' : 'text', value: output || '(no output)' },
  };
}

/** Notes and images follow the results as a user's message, the one place where all servers take both. */
export function turnMessages(
  { reply, results, notes }: Turn,
  { provider }: ModelActor,
  contents: Contents,
): ModelMessage[] {
  const echo = partsOf(reply).map(echoOf).find(Boolean);
  const parts = partsOf(reply).flatMap(toSent);
  // Reasoning that nothing follows is refused.
  const said = parts.slice(0, parts.findLastIndex(({ type }) => type !== 'reasoning') + 1);
  const messages = [assistantMessage(said.length > 0 ? said : '(no reply)', echo)];
  if (results.length > 0) messages.push({ role: 'tool', content: results.map(resultPart) });

  const images = imagesOf([...results, ...notes]);
  if (notes.length + images.length === 0) return messages;
  // Mistral, and any server with its chat template, refuses a user's message after a tool's.
  if (results.length > 0 && provider === 'openai-compatible') {
    const blank = echo?.reasoning_content === undefined ? undefined : { reasoning_content: '' };
    messages.push(assistantMessage('I have the results.', blank));
  }
  const texts = notes.map(({ text }) => text);
  return [...messages, userMessage(texts, images, contents)];
}
