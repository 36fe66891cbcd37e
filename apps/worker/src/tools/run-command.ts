import { clip, listSome } from '@coppice/core/base';
import { pathsOf } from '@coppice/core/content';
import { z } from 'zod';
import type { Attempt } from '../workspace/workspace';
import { adviceOn } from './save';
import { defineTool } from './tool';

const MAX_COMMAND_LENGTH = 100_000;

function describeOutcome({ result, edit, refusal }: Attempt): string {
  const ending = `The command ${result.failure ?? 'succeeded'}.`;
  if (refusal) return `${ending} All of its changes were undone: ${adviceOn(refusal)}`;
  if (result.stopped) return `${ending} Any changes that it made were undone.`;
  return edit?.changes.length
    ? `${ending} It changed ${listSome(pathsOf(edit.changes), 20)}.`
    : ending;
}

export const runCommand = defineTool({
  name: 'run_command',
  description: 'Run a command in a new shell at the root. Nothing outlives it.',
  input: z.object({
    command: z
      .string()
      .min(1)
      .max(MAX_COMMAND_LENGTH)
      .regex(/^[^\0]*$/),
  }),
  async run({ command }, call) {
    const attempt = await call.workspace.run(command, call.limits, { offline: call.isReplay });
    const { result, edit, refusal } = attempt;
    const verdict = `[${describeOutcome(attempt)}]`;
    const withVerdict = (text: string): string =>
      [text.trimEnd(), verdict].filter(Boolean).join('\n');
    const shown = clip(result.output, Math.max(call.room - verdict.length - 60, 200));
    const output = withVerdict(shown);
    const log = withVerdict(result.output);
    call.observed.push({ kind: 'command', text: `${command}\n${shown}` }, ...result.observed);
    const failed = result.failure !== null || refusal !== undefined;
    return { kind: 'result', output, log: log === output ? undefined : log, failed, edit };
  },
});
