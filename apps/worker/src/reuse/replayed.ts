import type { ScriptStep } from '@coppice/core/plan';
import type { Present } from '@coppice/core/reuse';
import type { Edit, LoadContents } from '../files/edits';
import type { RunIo } from '../run/run-io';
import type { Call } from '../tools/tool';

/** Where a script is played. */
export interface ReplayIo extends Pick<RunIo, 'workspace' | 'signal'> {
  loadContents: LoadContents;
  /** Takes an edit that is in the workspace as part of its content, though of no plan's yet. */
  stage(edit: Edit): Promise<void>;
}

export interface ReplaySetting
  extends Pick<Present, 'differences' | 'strict'>,
    Pick<Call, 'step' | 'limits' | 'room'> {
  isFinished: boolean;
  /** The run was made ahead of its turn, so a check that it ran before an edit may have misled it. */
  isEarly?: boolean;
  /** Those of the paths in `limits` that the run asked for on its way. */
  granted?: readonly string[];
  /** Whether other people's commits are among the differences. */
  hasTargetMoved: boolean;
  requiredChecks: readonly string[];
}

export interface Replayed {
  /** The script as it came out now. Its changes are staged. */
  script: ScriptStep[];
  /** Files that the actor saw, or overwrote, and that are otherwise now. */
  changedFiles: string[];
  /** Other results that are new to it, each as a paragraph for it. */
  changedResults: string[];
  /** Changes of its own that could not be made again, likewise. */
  lostChanges: string[];
  /** A command needed the network, so its result is the recorded one. */
  isUncertain: boolean;
}

export function showsAnythingNew({ changedFiles, changedResults, lostChanges }: Replayed): boolean {
  return changedFiles.length + changedResults.length + lostChanges.length > 0;
}
