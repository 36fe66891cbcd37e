import { describeChoice } from '@coppice/core/decisions';
import type { InstructionInputs } from '@coppice/core/plan';
import type { Workspace } from '../../workspace/workspace';
import type { Brief } from '../task';
import { AGENTS_FILE, readAgentsFile } from './agents-file';
import { planSections } from './plan';
import { bullets, listChoices, sections } from './sections';

export async function stepBrief(
  inputs: InstructionInputs,
  workspace: Workspace,
  room: number,
): Promise<Brief> {
  const { step, writes } = inputs;
  const text = sections(
    [AGENTS_FILE, await readAgentsFile(workspace, room / 2)],
    ...planSections(inputs.plan),
    ['Decisions that this step follows', listChoices(inputs.follows)],
    [
      'What earlier steps did',
      bullets(inputs.earlier.map(({ key, summary }) => `${key}: ${summary}`)),
    ],
    [`Your step: ${step.key}`, `${describeChoice(step)}\n\n${inputs.instructions}`],
    ['Corrections to an earlier try at this step', listChoices(inputs.corrections)],
    ['Paths that you may write', writes && (bullets(writes) || 'None')],
  );
  return { text, observed: [{ kind: 'file', path: AGENTS_FILE }] };
}
