import { clip, firstLine } from '@coppice/core/base';
import { describeChoice, isHandEdit } from '@coppice/core/decisions';
import type { FullChoice, StrategyInputs, StrategyRevision } from '@coppice/core/plan';
import { outlineFiles } from '../../tools/repository-map';
import type { Workspace } from '../../workspace/workspace';
import type { Brief } from '../task';
import { readInstructions } from './instruction-files';
import { planSections } from './plan';
import type { Section } from './sections';
import { bullets, listChoices, sections } from './sections';
import { setupSection } from './setup';

/** A small model answers the last thing that it read, so the brief must not end on a list of files. */
const FIRST_TASK =
  'Plan how to reach the goal. Read the files that it concerns, call record_decision with a "step" that says what to change, then call finish.';

export function describeInFull(choice: FullChoice): string {
  const { decision_type: type, parent, needs } = choice;
  const { kind: _kind, ...work } = isHandEdit(choice.work)
    ? { kind: '', edited_by_hand: choice.work.writes }
    : (choice.work ?? {});
  const facts = { type, parent, needs: needs.length > 0 ? needs : undefined, ...work };
  return `${describeChoice(choice)}\n  ${JSON.stringify(facts)}`;
}

const REVISE = `Revise by exception: whatever you do not record again or withdraw stands, with the work done for it.
Each worker is told of a correction that its step follows, is shown its own earlier work, and amends that. So record a step again only if its instructions would now mislead even so, or it needs other "writes" or "needs". Add a step for new work, and withdraw one whose work should vanish.
Make these calls in one reply, and end it with finish. Its summary replaces the earlier one, so it states the whole strategy as it now is. Give a commit_message only if the earlier one is no longer true.`;

function describeCorrection(choice: StrategyRevision['corrected'][number]): Section {
  return [
    'A reviewer corrected this decision',
    `${describeInFull(choice)}\nIt was: ${choice.was}\nThe correction is final.`,
  ];
}

function describeOpen(choice: StrategyRevision['open'][number]): string {
  return describeInFull(choice) + (choice.did ? `\n  Done: ${firstLine(choice.did, 200)}` : '');
}

function revisionSections(revision: StrategyRevision, room: number): Section[] {
  const { summary, commitMessage, fixed, open, findings, withdrawn } = revision;
  const isAnyDone = open.some(({ did }) => did !== null);
  return [
    ['The strategy so far', summary && clip(summary, room / 4)],
    ['Its commit message', commitMessage],
    ['Decisions that stand, and cannot be changed', clip(listChoices(fixed), room)],
    ['Why the plan came back', findings && clip(findings, room)],
    ...revision.corrected.map(describeCorrection),
    ['Decisions that you may change', clip(open.map(describeOpen).join('\n'), room)],
    [
      'Withdrawn with it: record again, under the same key, any that is still wanted',
      clip(withdrawn.map(describeInFull).join('\n'), room),
    ],
    [
      'Your task',
      isAnyDone ? `${REVISE}\nThe files that you can read here are from before any step.` : REVISE,
    ],
  ];
}

export async function strategyBrief(
  { plan, revision }: StrategyInputs,
  workspace: Workspace,
  room: number,
  recentCommits: readonly string[] = [],
): Promise<Brief> {
  const { sections: conventions, observed } = await readInstructions(workspace, [], room / 2);
  // A revision is about decisions that name their files already.
  const outline = outlineFiles(workspace.paths(), revision ? room / 20 : room / 5);
  const task: Section[] = revision ? revisionSections(revision, room) : [['Your task', FIRST_TASK]];
  return {
    text: sections(
      ...planSections(plan),
      setupSection(workspace, plan.readOnly ? null : 'strategy'),
      ...conventions,
      ['Recent commits', !revision && clip(bullets(recentCommits), 1000)],
      ['Files', outline],
      ...task,
    ),
    observed,
  };
}
