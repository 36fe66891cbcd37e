import { clip, listSome } from '@coppice/core/base';
import { pathsOf } from '@coppice/core/content';
import { z } from 'zod';
import { adviceOn } from './save';
import { badCall, defineTool } from './tool';

export const runSetup = defineTool({
  name: 'run_setup',
  description: "Run the project's setup again, with a network.",
  input: z.object({}),
  async run(_input, { workspace, limits, room }) {
    if (!limits || !workspace.setup) throw badCall('There is no setup to run here.');
    const { result, edit, refusal } = await workspace.runSetup(limits);
    if (result.failure) {
      const output = `${clip(result.output.trim(), room - 200)}\n[Setup ${result.failure}.]`;
      return { kind: 'result', output, log: result.output, failed: true };
    }
    // What an installer prints differs from run to run, and would make every replay look new.
    const changed = edit?.changes.length
      ? ` It changed ${listSome(pathsOf(edit.changes), 20)}.`
      : '';
    const undone = refusal
      ? ` What it changed in the repository's own files was undone: ${adviceOn(refusal)}`
      : '';
    const output = `Setup succeeded.${changed}${undone}`;
    return {
      kind: 'result',
      output,
      log: `${result.output.trim()}\n[${output}]`,
      failed: refusal !== undefined,
      edit,
    };
  },
});
