import { clip } from '@coppice/core/base';
import { describeChoice } from '@coppice/core/decisions';
import type { Amendment, Followed, InstructionInputs } from '@coppice/core/plan';
import { asHeard } from '@coppice/core/plan';
import type { Workspace } from '../../workspace/workspace';
import type { Brief } from '../task';
import { AGENTS_FILE, readAgentsFile } from './agents-file';
import { planSections } from './plan';
import type { Section } from './sections';
import { bullets, listChoices, sections } from './sections';

const AMEND = `Amend your earlier work so that it fits what differs, and change nothing else. A reviewer's correction, and what earlier steps now do, outrank older words in your brief.
The files are as the patch shows, so edit them without reading them again. Put all edits, any test run and then finish in one reply: finish counts only if every call before it succeeds.
If the work still holds, just call finish. Its summary covers the whole step as it now stands. If little of the work fits, call start_over.`;

function describeFollowed(choice: Followed): string {
  const isAmended = choice.isStep && choice.correction_reason !== null;
  return (
    describeChoice(asHeard(choice)) +
    (isAmended ? ' [Since changed for a reviewer: go by what it did]' : '')
  );
}

/** All that a step is told, apart from the repository's own instructions. */
export function stepSections(inputs: InstructionInputs): Section[] {
  const { step, writes } = inputs;
  return [
    ...planSections(inputs.plan),
    ['Decisions that this step follows', inputs.follows.map(describeFollowed).join('\n')],
    [
      'What earlier steps did',
      bullets(inputs.earlier.map(({ key, summary }) => `${key}: ${summary}`)),
    ],
    [`Your step: ${step.key}`, `${describeChoice(step)}\n\n${inputs.instructions}`],
    ['Corrections to an earlier try at this step', listChoices(inputs.corrections)],
    ['Paths that you may write', writes && (bullets(writes) || 'None')],
  ];
}

function amendmentSections(
  { summary, patch, differences, choices }: Amendment,
  room: number,
): Section[] {
  const said =
    summary === null
      ? 'You began this step before, and did not finish.'
      : `You did this step before, and said: ${summary}`;
  const work = patch
    ? `These changes of yours are in place:\n${clip(patch, room)}`
    : 'No change of yours is in place.';
  return [
    ['Your earlier work', `${clip(said, room)}\n${work}`],
    ['Decided in that work, and still in force', clip(listChoices(choices), room)],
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
