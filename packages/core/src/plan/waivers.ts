import { hashOf } from '../base/hash';
import { suggest } from '../base/text';
import type { Plan } from './plan';
import { checksToRun } from './plan';
import type { Waiver } from './review';
import type { CheckResult } from './status';

// A check that was broken before the plan began, and a reviewer's leave to go on in spite of it.

export function hashOfBase({ content: { base } }: Plan): string {
  return hashOf([base?.revisions, base?.checkpoint]);
}

/** Null until the check has been run on the plan's present base. */
export function failsAtBase(plan: Plan, name: string): boolean | null {
  const { forBase, results } = plan.baseChecks;
  const result = forBase === hashOfBase(plan) ? results.find((it) => it.name === name) : undefined;
  return result ? !result.passed : null;
}

/** A waiver counts only while the check fails on the base too, so a base that mends it ends the waiver. */
export function findWaiver(plan: Plan, { name, passed }: CheckResult): Waiver | undefined {
  const waiver = plan.review.waivers.find((it) => it.name === name);
  return waiver && !passed && failsAtBase(plan, name) ? waiver : undefined;
}

/** The failed checks that stand between the changes and the apply gate. */
export function blockingChecks(plan: Plan): CheckResult[] {
  return plan.checks.results.filter((it) => it.required && !it.passed && !findWaiver(plan, it));
}

/** Why a check cannot be waived, if it cannot. */
export function whyNotWaivable(plan: Plan, name: string): string | undefined {
  const result = plan.checks.results.find((it) => it.name === name);
  if (!result)
    return `No check "${name}" has run.${suggest(
      name,
      plan.checks.results.map((it) => it.name),
    )}`;
  if (result.passed) return `The check "${name}" passes.`;
  if (!result.required) return `The check "${name}" is optional, so it holds nothing up.`;
  if (findWaiver(plan, result)) return `The check "${name}" is waived already.`;
  const position = checksToRun(plan).findIndex((it) => it.name === name);
  if (position < 0) return 'Setup failed, so no check could run. That cannot be waived.';
  // The checks of invariants come after the project's and the action's.
  if (position >= plan.spec.checks.length)
    return `"${name}" checks an invariant, and can never be waived.`;
  const isBroken = failsAtBase(plan, name);
  if (isBroken === null)
    return `"${name}" has not been run on the base yet. Try again when it has.`;
  return isBroken
    ? undefined
    : `"${name}" passes without this plan's changes, so it cannot be waived.`;
}
