import { CoppiceError, firstLine, suggest } from '@coppice/core/base';
import { describeIssues } from '@coppice/core/definitions';
import type { ToolCall } from '@coppice/core/plan';
import { decodeArguments } from './arguments';
import { BAD_CALL, badCall, type Call, type Tool, type ToolOutcome } from './tool';
import { WRITING } from './toolsets';

/** Refusals that the model can do something about. Any other error is the worker's to deal with. */
const ADVISORY = [BAD_CALL, 'bad_pattern', 'bad_sql', 'bad_write'];
const MAX_PROBLEMS = 10;

function unknownTool(name: string, tools: readonly Tool<unknown>[]): CoppiceError {
  if (WRITING.some((tool) => tool.name === name)) {
    return badCall(
      `${name} is not available: the files are read-only here, and nothing was written. While planning, describe the change in a step.`,
    );
  }
  return badCall(
    `There is no tool "${name}".${suggest(
      name,
      tools.map((tool) => tool.name),
    )}`,
  );
}

/** Runs one call that a model made. A call that cannot be made becomes a failed result with advice. */
export async function invoke<Ending>(
  tools: readonly Tool<Ending>[],
  { name, input: raw }: ToolCall,
  call: Call,
  truncated: boolean,
): Promise<ToolOutcome<Ending>> {
  try {
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) throw unknownTool(firstLine(name), tools);
    const input = decodeArguments(tool, raw);
    const parsed = tool.input.safeParse(input, { reportInput: true });
    if (parsed.success) return await tool.run(input, call);
    const problems =
      typeof input === 'string'
        ? ['The arguments are not a valid JSON object.']
        : describeIssues(parsed.error.issues.slice(0, MAX_PROBLEMS)).map((it) => it.message);
    const advice = truncated
      ? 'Your reply was cut off at its length limit. Do the work in smaller pieces.'
      : `Call ${name} again with a JSON object that fits its schema.`;
    throw badCall(`Nothing was done. ${problems.join(' ')} ${advice}`);
  } catch (error) {
    if (!(error instanceof CoppiceError && ADVISORY.includes(error.code))) throw error;
    return { kind: 'result', output: error.message, failed: true };
  }
}
