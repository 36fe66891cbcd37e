import { hashOf } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import { combine } from '@coppice/core/content';
import type { Choice } from '@coppice/core/decisions';
import type { Carryover, InstructionInputs, Run, ScriptStep } from '@coppice/core/plan';
import type { Judgement } from '@coppice/core/reuse';
import { needsActor } from '@coppice/core/reuse';
import type { AmendIo } from './amend';
import { describeAmendment } from './amend';
import { replay } from './replay';
import type { Replayed, ReplayIo, ReplaySetting } from './replayed';
import { showsAnythingNew } from './replayed';

/** What becomes of an actor's run that cannot simply be kept. */
export type Reuse =
  /** It had not ended, and can go on as if nothing had happened. */
  | { rung: 'kept' }
  | ({ rung: 'replayed' | 'merged' } & Pick<Replayed, 'script' | 'isUncertain'>)
  | { rung: 'amended'; changes: Change[]; carryover: Carryover }
  | { rung: 'fresh' };

export interface Candidate {
  run: Pick<Run, 'inputs' | 'summary' | 'changes'>;
  script: ScriptStep[];
  judgement: Judgement;
  inputs: InstructionInputs;
  mayMerge: boolean;
  /** The choices that the run made, and the answers that it was given. */
  choices: Choice[];
}

/** Replays a run, and takes the first rung that holds. The work that fitted is left staged. */
export async function reuseRun(
  { run, script, judgement, inputs, mayMerge, choices }: Candidate,
  setting: Omit<ReplaySetting, 'isFinished' | 'requiredChecks'>,
  io: ReplayIo & AmendIo,
): Promise<Reuse> {
  const isFinished = run.summary !== null;
  const requiredChecks = inputs.plan.checks
    .filter(({ required }) => required)
    .map((check) => check.run);
  const replayed = await replay(script, { ...setting, isFinished, requiredChecks }, io);
  const changes = combine(replayed.script.flatMap((step) => step.changes));

  if (!judgement.causes.some(needsActor)) {
    const isSame = !showsAnythingNew(replayed);
    if (isSame && isFinished) return { ...replayed, rung: 'replayed' };
    if (isSame && hashOf(changes) === hashOf(run.changes)) return { rung: 'kept' };
    if (mayMerge && isFinished && replayed.lostChanges.length === 0)
      return { ...replayed, rung: 'merged' };
  }
  if (!isFinished && run.changes.length === 0) return { rung: 'fresh' };
  const amendment = { ...(await describeAmendment(run, inputs, replayed, io)), choices };
  if (judgement.causes.some(({ kind }) => kind === 'sent_back')) {
    amendment.differences.unshift(
      'The plan was sent back while you worked, and its strategy has been revised.',
    );
  }
  return { rung: 'amended', changes, carryover: { script: replayed.script, amendment } };
}
