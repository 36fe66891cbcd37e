import { clip, hashOf, isNestedTooDeep, isRecord, wellFormed } from '@coppice/core/base';
import type { ModelActor } from '@coppice/core/definitions';
import type { Reply, ToolCall } from '@coppice/core/plan';
import type { AssistantContent, StepResult, ToolSet } from 'ai';

// From what a provider sent to the reply that is journalled.

export type ReplyPart = Exclude<AssistantContent, string>[number];
export type Said = Omit<Reply, 'kind' | 'usage' | 'ms'>;

type Step = StepResult<ToolSet>;

const MALFORMED = /MALFORMED|UNEXPECTED_TOOL_CALL/;

export function partsOf(reply: Reply): ReplyPart[] {
  return reply.content as ReplyPart[];
}

export function toolCallsIn(reply: Reply): ToolCall[] {
  return partsOf(reply).flatMap((part) =>
    part.type === 'tool-call' && !part.providerExecuted
      ? { id: part.toolCallId, name: part.toolName, input: part.input }
      : [],
  );
}

export function flawed(flaw: Reply['flaw'], detail: string): Said {
  return { content: [], text: wellFormed(clip(detail, 2000)), calls: 0, truncated: false, flaw };
}

/** The provider's own words on why the reply ended. */
function explainEnding({ providerMetadata, rawFinishReason }: Step): string {
  const details = providerMetadata?.anthropic?.stopDetails;
  const words = isRecord(details) ? details.explanation : providerMetadata?.google?.finishMessage;
  return typeof words === 'string' ? words : `The provider's reason is "${rawFinishReason}".`;
}

/** Models add to a name what their template puts around it, as in `functions.search<|channel|>`. */
function resolveName(given: string, tools: readonly string[]): string {
  if (tools.includes(given)) return given;
  const bare = given.split('<|')[0]?.split('.').at(-1)?.trim().toLowerCase();
  return tools.find((name) => name === bare) ?? clip(given, 200);
}

function toParts(step: Step, tools: readonly string[]): ReplyPart[] {
  const echo = step.providerMetadata?.compatible?.echo;
  const parts = step.content.flatMap((part): ReplyPart | [] => {
    const providerOptions = 'providerMetadata' in part ? part.providerMetadata : undefined;
    if (part.type === 'text' || (part.type === 'reasoning' && !echo))
      return { type: part.type, text: part.text, providerOptions };
    if (part.type !== 'tool-call' || part.providerExecuted) return [];
    const toolName = resolveName(part.toolName, tools);
    const input = isNestedTooDeep(part.input) ? {} : part.input;
    return { type: 'tool-call', toolCallId: part.toolCallId, toolName, input, providerOptions };
  });
  if (!isRecord(echo) || Object.keys(echo).length === 0) return parts;
  return [{ type: 'reasoning', text: '', providerOptions: { compatible: { echo } } }, ...parts];
}

export function readStep(step: Step, tools: readonly string[]): Said {
  if (step.finishReason === 'content-filter')
    return flawed('declined', step.text.trim() || explainEnding(step));
  const content = wellFormed(toParts(step, tools));
  const calls = content.filter(({ type }) => type === 'tool-call').length;
  if (calls === 0 && MALFORMED.test(step.rawFinishReason ?? ''))
    return flawed('malformed', explainEnding(step));
  return { content, text: wellFormed(step.text), calls, truncated: step.finishReason === 'length' };
}

/** Gives a new id to each call whose own is missing, is `taken`, or would be refused when sent back. */
export function withSoundIds(
  reply: Reply,
  taken: ReadonlySet<string>,
  { provider }: ModelActor,
): Reply {
  // Some servers keep a tool's name or a signature in the id, and need it back.
  const shape = provider === 'openai-compatible' ? /^[!-~]{1,20000}$/ : /^[\w-]{1,64}$/;
  const own = new Set<string>();
  const content = partsOf(reply).map((part) => {
    if (part.type !== 'tool-call') return part;
    let id = part.toolCallId;
    // Nine letters and digits, which is all that Mistral takes.
    while (!shape.test(id) || taken.has(id) || own.has(id))
      id = hashOf([id, taken.size, own.size]).slice(0, 9);
    own.add(id);
    return { ...part, toolCallId: id };
  });
  return { ...reply, content };
}
