import type { Change } from '@coppice/core/content';
import { fileChanges } from '@coppice/core/content';
import type { StepDecision } from '@coppice/core/decisions';
import { isCommand } from '@coppice/core/decisions';
import type { Plan, ScriptStep } from '@coppice/core/plan';
import { hasLanded, isLandedSource, listSql } from '@coppice/core/plan';
import { runSql } from '../tools/run-sql';

// SQL only goes forward. To a rework, what has landed is part of the databases, and of no run.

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

/** What a step has run in real databases. A playbook's command that has changed since is new SQL. */
export function findLandedSql(plan: Plan, step: StepDecision): string | undefined {
  if (isCommand(step.work) && !hasLanded(plan, step)) return undefined;
  return (
    listSql(plan.links.landedSql, [step.key])
      .map(({ sql }) => sql)
      .join('\n') || undefined
  );
}
