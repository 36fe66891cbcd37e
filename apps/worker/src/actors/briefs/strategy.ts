import { clip } from '@coppice/core/base';
import { describeChoice, isGroup } from '@coppice/core/decisions';
import type { FullChoice, StrategyInputs, StrategyRevision } from '@coppice/core/plan';
import { outlineFiles } from '../../tools/repository-map';
import type { Workspace } from '../../workspace/workspace';
import type { Brief } from '../task';
import { AGENTS_FILE, readAgentsFile } from './agents-file';
import { planSections } from './plan';
import type { Section } from './sections';
import { listChoices, sections } from './sections';

/** A small model answers the last thing that it read, so the brief must not end on a list of files. */
const FIRST_TASK =
  'Plan how to reach the goal. Read the files that it concerns, call record_decision with a "step" that says what to change, then call finish.';

export function describeInFull(choice: FullChoice): string {
  const { decision_type: type, parent, needs } = choice;
  const { kind: _kind, ...work } = choice.work ?? {};
  const facts = { type, parent, needs: needs.length > 0 ? needs : undefined, ...work };
  return `${describeChoice(choice)}\n  ${JSON.stringify(facts)}`;
}

function describeCorrection(choice: StrategyRevision['corrected'][number]): Section {
  const isWork = choice.work && !isGroup(choice.work);
  const redo = isWork
    ? ' Record it again under the same key, with work that fits the correction.'
    : '';
  return [
    'A reviewer corrected this decision',
    `${describeInFull(choice)}\nIt was: ${choice.was}\nThe correction is final.${redo}`,
  ];
}

function revisionSections(revision: StrategyRevision, room: number): Section[] {
  const { scoped, standing, doneSteps, findings } = revision;
  const inFull = (choices: FullChoice[]): string =>
    clip(choices.map(describeInFull).join('\n'), room);
  const task = scoped
    ? 'Rebuild only what the correction touches, then call finish. The decisions that stand cannot be changed.'
    : 'Change as little as you can, then call finish. To replace a decision, record its key again. To drop a step, record its key again without "step". A step that you leave alone keeps its work.';
  return [
    ['Decisions that stand', scoped ? clip(listChoices(standing), room) : inFull(standing)],
    [
      'Steps that have been done',
      doneSteps.length > 0 &&
        `${doneSteps.join(', ')}. The files that you see here are from before them.`,
    ],
    ['Why the plan came back', findings && clip(findings, room)],
    ...revision.corrected.map(describeCorrection),
    [
      'Withdrawn with it: record again, under the same key, any that is still wanted',
      inFull(revision.withdrawn),
    ],
    [
      'These depend on it: they run again as they are, unless you record them anew',
      inFull(revision.dependents),
    ],
    ['Your task', task],
  ];
}

export async function strategyBrief(
  { plan, revision }: StrategyInputs,
  workspace: Workspace,
  room: number,
): Promise<Brief> {
  const task: Section[] = revision ? revisionSections(revision, room) : [['Your task', FIRST_TASK]];
  const text = sections(
    ...planSections(plan),
    [AGENTS_FILE, await readAgentsFile(workspace, room / 2)],
    ['Files', outlineFiles(workspace.paths(), room / 2)],
    ...task,
  );
  return { text };
}
