import { databasesOf, type Plan } from '@coppice/core';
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
import type { Tool } from './tool';
import { writeFile } from './write-file';

const LOOKING: Tool[] = [readFile, listFiles, search, runCommand];

export const WRITING: Tool[] = [writeFile, editFile, deleteFile, moveFile];

/** An outside agent has its own tools for these, and is offered the rest. */
export const FILE_TOOLS: Tool<unknown>[] = [...LOOKING, ...WRITING];

export const STRATEGY_TOOLS: Tool<string>[] = [
  ...LOOKING,
  recordStrategyDecision,
  askUser,
  finishStrategy,
];

export const READ_ONLY_STEP_TOOLS: Tool<string>[] = [
  ...LOOKING,
  recordStepDecision,
  askUser,
  requestRevision,
  finishStep,
];

export const STEP_TOOLS: Tool<string>[] = [...WRITING, ...READ_ONLY_STEP_TOOLS];

/** A toolset, with what the plan's resources add to it. */
export function toolsFor({ spec }: Plan, tools: Tool<string>[]): Tool<string>[] {
  return databasesOf(spec.project).length > 0 ? [...tools, runSql] : tools;
}
