import { CoppiceError, clip, hashOf, lastLines, listSome } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import { pathsOf, scriptPathOf } from '@coppice/core/content';
import type { CommandInputs, Entry } from '@coppice/core/plan';
import { faultPoint } from '../process/faults';
import { BAD_SQL } from '../resources/postgres/statements';
import type { Stop } from '../run/outcome';
import { failure } from '../run/outcome';
import type { Attempt, Workspace } from '../workspace/workspace';
import type { StepRunner } from './step-runner';

const MAX_REPORT_LENGTH = 20_000;

function summarize({ result, edit }: Attempt, readOnly: boolean): string {
  if (readOnly) return clip(result.output.trim(), MAX_REPORT_LENGTH) || 'It printed nothing.';
  const changed = edit?.changes.length
    ? `Changed ${listSome(pathsOf(edit.changes))}.`
    : 'Changed nothing.';
  return [changed, ...result.notes].join(' ');
}

async function attemptSql(
  workspace: Workspace,
  name: string,
  command: string,
  readOnly: boolean,
): Promise<Attempt> {
  const database = workspace.findDatabase(name);
  const started = performance.now();
  const ran = (output: string, failure: string | null): Attempt['result'] => ({
    command,
    output,
    failure,
    ms: Math.round(performance.now() - started),
    stopped: false,
    observed: [{ kind: 'file', path: scriptPathOf(database) }],
    notes: [],
  });
  try {
    const { output, edit } = await workspace.runSql(database, command, { readOnly });
    return { result: ran(output, null), edit };
  } catch (error) {
    if (!(error instanceof CoppiceError && error.code === BAD_SQL)) throw error;
    return { result: ran(error.message, 'was refused') };
  }
}

function describeFailure(key: string, { result, refusal }: Attempt, hash: string): Stop {
  if (result.failure || !refusal) {
    const last = clip(lastLines(result.output, 10), 1500);
    return failure(
      'command_failed',
      `The step "${key}" ${result.failure}, and its changes were not kept.\n${last}`.trim(),
    );
  }
  const findings = `The step "${key}" was undone: ${refusal.message}`;
  if (refusal.kind === 'outside') return { kind: 'needs_revision', hash, findings };
  return failure(refusal.kind === 'protected' ? 'protected_path' : 'unusable_change', findings);
}

/** Runs a playbook step. Its changes are kept only if it succeeds within its limits. */
export const commandRunner: StepRunner<CommandInputs> = {
  async run({ command, database, reads }, { key, limits, landedSql }, { log, workspace, inbox }) {
    if (landedSql)
      return { kind: 'done', ending: { summary: 'Its SQL has landed, and is not run again.' } };
    const hash = hashOf(log.name);
    const declined = inbox.replyTo(hash);
    if (declined) {
      const message = `The step "${key}" wrote outside its paths, and a reviewer declined to revise the strategy: ${declined.text}`;
      return failure('revision_declined', message);
    }

    const attempt = database
      ? await attemptSql(workspace, database, command, !limits)
      : await workspace.run(command, limits);
    faultPoint('after_tool_ran');
    const { result, edit, refusal } = attempt;
    const failed = result.failure ?? (refusal ? 'had its changes undone' : null);
    const entry: Entry = {
      kind: 'command',
      command,
      output: result.output,
      ms: result.ms,
      failure: failed,
    };
    const observed: Observation[] = [{ kind: 'reads', globs: reads ?? null }, ...result.observed];
    if (!failed)
      return {
        kind: 'done',
        ending: { summary: summarize(attempt, !limits), last: { entry, observed, edit } },
      };
    await log.append(entry, { observed });
    return describeFailure(key, attempt, hash);
  },
};
