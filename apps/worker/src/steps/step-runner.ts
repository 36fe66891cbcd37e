import type { WriteLimits } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { Actor } from '@coppice/core/definitions';
import type { Amendment, Entry } from '@coppice/core/plan';
import type { Edit } from '../files/edits';
import type { RunOutcome } from '../run/outcome';
import type { RunIo } from '../run/run-io';

/** What the plan decides about a step's run, besides its inputs. */
export interface StepSetting {
  key: string;
  actor: Actor;
  /** Null in a read-only plan. */
  limits: WriteLimits | null;
  amendment: Amendment | null;
  /** What the step ran in real databases when its work landed before, unless its command has changed since. */
  landedSql?: string;
}

export interface StepEnding {
  summary: string;
  incomplete?: string;
  /** Work that it could not do, as instructions for an actor. */
  leftOver?: string;
  /** A last entry that is recorded together with the step's end, or not at all. */
  last?: { entry: Entry; observed: Observation[]; edit?: Edit };
}

export type StepOutcome = RunOutcome<StepEnding>;

export interface StepRunner<Inputs> {
  run(inputs: Inputs, setting: StepSetting, io: RunIo): Promise<StepOutcome>;
}
