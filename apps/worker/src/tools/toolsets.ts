import { isDatabase } from '@coppice/core/definitions';
import type { PlanFacts } from '@coppice/core/plan';
import { askUser } from './ask-user';
import { deleteFile } from './delete-file';
import { editFile } from './edit-file';
import { finishStep, finishStrategy } from './finish';
import { listFiles } from './list-files';
import { moveFile } from './move-file';
import { readFile } from './read-file';
import { recordStepDecision, recordStrategyDecision } from './record-decision';
import { requestRevision } from './request-revision';
import { runCommand } from './run-command';
import { runSql } from './run-sql';
import { search } from './search';
import type { StrategyRules, Tool } from './tool';
import { writeFile } from './write-file';

const LOOKING: Tool[] = [readFile, listFiles, search, runCommand];

export const WRITING: Tool[] = [writeFile, editFile, deleteFile, moveFile];

/** An outside agent has its own tools for these, and is offered the rest. */
export const FILE_TOOLS: Tool<unknown>[] = [...LOOKING, ...WRITING];

/** What the plan's resources add. */
function resourceTools({ resources }: PlanFacts): Tool[] {
  return resources.some(isDatabase) ? [runSql] : [];
}

export function strategyTools(plan: PlanFacts, rules: StrategyRules): Tool<string>[] {
  return [
    ...LOOKING,
    recordStrategyDecision(rules),
    askUser,
    finishStrategy(rules),
    ...resourceTools(plan),
  ];
}

export function stepTools(plan: PlanFacts): Tool<string>[] {
  return [
    ...(plan.readOnly ? [] : WRITING),
    ...LOOKING,
    recordStepDecision,
    askUser,
    requestRevision,
    finishStep,
    ...resourceTools(plan),
  ];
}
