import type { Change } from '@coppice/core/content';
import { fileChanges } from '@coppice/core/content';
import type { StepDecision } from '@coppice/core/decisions';
import { isCommand } from '@coppice/core/decisions';
import type { Plan, ScriptStep } from '@coppice/core/plan';
import { hasLanded, isLandedSource } from '@coppice/core/plan';
import { runSql } from '../tools/run-sql';

// SQL only goes forward. To a rework, what has landed is part of the databases, and of no run.

export const SQL_HAS_LANDED =
  'The SQL that you ran in this step has landed in the real database, and stays there. If the database must now be otherwise, run new SQL that changes it from how it is.';

export function withoutLandedSql<Made extends { planId: string; changes: Change[] }>(
  plan: Plan,
  made: Made,
): Made {
  return isLandedSource(plan, made.planId)
    ? { ...made, changes: fileChanges(plan.spec.project, made.changes) }
    : made;
}

export function scriptWithoutSql({ spec }: Plan, script: ScriptStep[]): ScriptStep[] {
  return script
    .filter(({ call }) => call?.name !== runSql.name)
    .map((step) => ({ ...step, changes: fileChanges(spec.project, step.changes) }));
}

/** A playbook's SQL must not run twice, whatever has changed around it. */
export function isSameLandedSql(plan: Plan, decision: StepDecision): boolean {
  return (
    isCommand(decision.work) && decision.work.database !== undefined && hasLanded(plan, decision)
  );
}
