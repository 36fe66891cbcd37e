import type { Reply } from '@coppice/core/plan';

/** A small model that has done the work often repeats it, or says so in prose. */
export const IF_DONE = 'If the work is done, call finish.';

interface Explanation {
  /** For the model. */
  note: string;
  /** For a person, if the model keeps at it. */
  habit: string;
  remedy: string;
}

/** Why a reply led to no call. */
export function explainIdleReply(
  reply: Reply | undefined,
  tools: readonly { name: string }[],
): Explanation {
  if (reply?.flaw === 'malformed') {
    return {
      note: `Your tool call could not be read, so nothing happened: ${reply.text}\nMake it again, with arguments that are valid JSON and fit the tool's schema. If they were long, do the work in smaller pieces.`,
      habit: 'with a tool call that could not be read',
      remedy: 'use another model',
    };
  }
  if (reply?.truncated) {
    return {
      note: 'Your reply was cut off at its length limit before any tool call, so nothing happened. Be brief, and call a tool now.',
      habit: 'up to its length limit, without calling a tool',
      remedy: 'give the actor a higher max_output_tokens or a lower reasoning_effort',
    };
  }
  return {
    note: `Your reply had no tool call, so nothing happened. Call one of these tools now: ${tools.map(({ name }) => name).join(', ')}. ${IF_DONE}`,
    habit: 'without calling a tool',
    remedy: 'use a model that supports tool calls',
  };
}
