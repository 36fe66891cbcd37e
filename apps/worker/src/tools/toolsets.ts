import { isDatabase } from '@coppice/core/definitions';
import type { PlanFacts } from '@coppice/core/plan';
import { askUser } from './ask-user';
import { deleteFile } from './delete-file';
import { editFile } from './edit-file';
import type { Finish } from './finish';
import { finishStep, finishStrategy } from './finish';
import { listFiles } from './list-files';
import { moveFile } from './move-file';
import { readFile } from './read-file';
import { recordStepDecision, recordStrategyDecision } from './record-decision';
import { requestPaths } from './request-paths';
import { requestRevision } from './request-revision';
import { runCommand } from './run-command';
import { runSetup } from './run-setup';
import { runSql } from './run-sql';
import { search } from './search';
import { startOver } from './start-over';
import type { StrategyRules, Tool } from './tool';
import { withdrawDecision } from './withdraw-decision';
import { writeFile } from './write-file';

export const LOOKING: Tool[] = [readFile, listFiles, search, runCommand];

export const WRITING: Tool[] = [writeFile, editFile, deleteFile, moveFile];

/** An outside agent has its own tools for these, and is offered the rest. */
export const FILE_TOOLS: Tool<unknown>[] = [...LOOKING, ...WRITING];

/** What the plan's resources add. */
function resourceTools({ resources }: PlanFacts): Tool[] {
  return resources.some(isDatabase) ? [runSql] : [];
}

export function strategyTools(plan: PlanFacts, rules: StrategyRules): Tool<Finish>[] {
  return [
    ...LOOKING,
    recordStrategyDecision(rules),
    withdrawDecision,
    askUser,
    finishStrategy(rules),
    ...resourceTools(plan),
  ];
}

export function stepTools(
  plan: PlanFacts,
  { isAmending = false, hasSetup = false } = {},
): Tool<Finish>[] {
  return [
    ...(plan.readOnly ? [] : WRITING),
    ...LOOKING,
    recordStepDecision,
    askUser,
    ...(plan.readOnly ? [] : [requestPaths(plan.limits)]),
    requestRevision,
    startOver(isAmending),
    finishStep,
    // What only some plans have comes last, so that all share the start of the list.
    ...(hasSetup && !plan.readOnly ? [runSetup] : []),
    ...resourceTools(plan),
  ];
}

/** The tools whose calls a replay makes again. What any other gave comes from the record. */
export const REPLAYED_TOOLS: Tool[] = [...LOOKING, ...WRITING, runSetup, runSql];
