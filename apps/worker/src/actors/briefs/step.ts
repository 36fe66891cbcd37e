import { clip } from '@coppice/core/base';
import { describeChoice } from '@coppice/core/decisions';
import type { Amendment, InstructionInputs } from '@coppice/core/plan';
import { asHeard } from '@coppice/core/plan';
import type { Workspace } from '../../workspace/workspace';
import type { Brief } from '../task';
import { AGENTS_FILE, readAgentsFile } from './agents-file';
import { planSections } from './plan';
import type { Section } from './sections';
import { bullets, listChoices, sections } from './sections';

const AMEND = `Amend your earlier work so that it fits what differs, and change nothing else. Where the step's instructions disagree with a reviewer's correction, the correction holds.
The files are as the patch shows, so edit them without reading them again. Make all edits in one reply, and end it with finish unless a change needs trying first: the checks run after the last step.
If the work still holds, just call finish. Its summary covers the whole step as it now stands. If little of the work fits, call start_over.`;

/** All that a step is told, apart from the repository's own instructions. */
export function stepSections(inputs: InstructionInputs): Section[] {
  const { step, writes } = inputs;
  return [
    ...planSections(inputs.plan),
    ['Decisions that this step follows', listChoices(inputs.follows.map(asHeard))],
    [
      'What earlier steps did',
      bullets(inputs.earlier.map(({ key, summary }) => `${key}: ${summary}`)),
    ],
    [`Your step: ${step.key}`, `${describeChoice(step)}\n\n${inputs.instructions}`],
    ['Corrections to an earlier try at this step', listChoices(inputs.corrections)],
    ['Paths that you may write', writes && (bullets(writes) || 'None')],
  ];
}

function amendmentSections({ summary, patch, differences }: Amendment, room: number): Section[] {
  const said =
    summary === null
      ? 'You began this step before, and did not finish.'
      : `You did this step before, and said: ${summary}`;
  const work = patch
    ? `These changes of yours are in place:\n${clip(patch, room)}`
    : 'No change of yours is in place.';
  return [
    ['Your earlier work', `${clip(said, room)}\n${work}`],
    ['What differs since', clip(differences.join('\n\n'), room)],
    ['Your task', summary === null ? `${AMEND}\nThen do the rest of the step.` : AMEND],
  ];
}

export async function stepBrief(
  inputs: InstructionInputs,
  amendment: Amendment | null,
  workspace: Workspace,
  room: number,
): Promise<Brief> {
  const { text: conventions, observed } = await readAgentsFile(workspace, room / 2);
  const text = sections(
    [AGENTS_FILE, conventions],
    ...stepSections(inputs),
    ...(amendment ? amendmentSections(amendment, room) : []),
  );
  return { text, observed };
}
