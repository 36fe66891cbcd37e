import { clip } from '@coppice/core/base';
import { describeChoice } from '@coppice/core/decisions';
import type { TaskActor } from '@coppice/core/definitions';
import { actorTraits } from '@coppice/core/definitions';
import type { Amendment, Followed, InstructionInputs } from '@coppice/core/plan';
import { asHeard, withoutLines } from '@coppice/core/plan';
import type { RunIo } from '../../run/run-io';
import type { Brief } from '../task';
import { readInstructions } from './instruction-files';
import { planSections } from './plan';
import type { Section } from './sections';
import { bullets, listChoices, sections } from './sections';
import { setupSection } from './setup';
import { showFiles } from './shown-files';

const AMEND = `Amend your earlier work so that it fits what differs, and change nothing else. A reviewer's correction, and what earlier steps now do, outrank older words in your brief.
The files are as the patch shows, so edit them without reading them again. Put all edits, any test run and then finish in one reply.
If the work still holds, just call finish. Its summary covers the whole step as it now stands. If little of the work fits, call start_over.`;

function describeFollowed(choice: Followed): string {
  const isAmended = choice.isStep && choice.correction_reason !== null;
  return (
    describeChoice(asHeard(choice)) +
    (isAmended ? ' [Since changed for a reviewer: go by what it did]' : '')
  );
}

function ownSections(inputs: InstructionInputs): Section[] {
  const { step, writes } = inputs;
  return [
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

/** All that a step is told, apart from what comes from the files. */
export function stepSections(inputs: InstructionInputs): Section[] {
  return [...planSections(inputs.plan), ...ownSections(inputs)];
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

/** What the steps of a plan have in common comes first, so that a provider can cache it. */
export async function stepBrief(
  inputs: InstructionInputs,
  {
    amendment,
    actor,
    landedSql,
  }: { amendment: Amendment | null; actor: TaskActor; landedSql?: string },
  io: RunIo,
  room: number,
): Promise<Brief> {
  const { shown = [], writes, plan } = inputs;
  const instructions = await readInstructions(
    io.workspace,
    [...shown.map(withoutLines), ...(writes ?? [])],
    room / 2,
  );
  // An amendment has its patch, and an outside agent must read a file itself before it may edit it.
  const files =
    amendment || !actorTraits(actor).isReplayable ? undefined : await showFiles(shown, io, room);
  // Further down, the instructions depend on the step's files.
  const isOutermost = ([path]: Section): boolean => !path.replaceAll('../', '').includes('/');
  const shared = sections(
    ...planSections(plan),
    setupSection(io.workspace, plan.readOnly ? null : 'step'),
    ...instructions.sections.filter(isOutermost),
  );
  const own = sections(
    ...instructions.sections.filter((it) => !isOutermost(it)),
    files
      ? ['Files as they are now, which you need not read again', files.text]
      : ['Files to read', !amendment && bullets(shown)],
    ...ownSections(inputs),
    [
      'SQL of this step that has landed in the real database',
      landedSql
        ? `${clip(landedSql, room / 2)}\nIt stays there, so do not run it again. If the database must now be otherwise, run new SQL that changes it from how it is.`
        : null,
    ],
    ...(amendment ? amendmentSections(amendment, room) : []),
  );
  return {
    text: `${shared}\n\n${own}`,
    sharedLength: shared.length,
    observed: [...instructions.observed, ...(files?.observed ?? [])],
  };
}
