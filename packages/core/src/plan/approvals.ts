import type { Person } from '../base/person';
import { count, listSome } from '../base/text';
import type { ApprovalRules } from '../definitions/project';
import type { Plan } from './plan';
import type { Contributor, Verdict } from './review';

// Who has approved a root plan's changes, and what the project's rules still ask for.

/** An admin's stop on every Apply. */
export interface Freeze {
  by: string;
  reason: string;
  at: number;
}

/** What holds for a plan's Apply now, whatever held when the plan started. */
export interface ApplyControls {
  rules: ApprovalRules | undefined;
  freeze: Freeze | null;
}

export interface Tally {
  /** Approvals that the rules ask for. The profile may ask for one where they ask for none. */
  required: number;
  excluded: Contributor[];
  counted: Verdict[];
  /** Approvals of other content, or by someone who has since been excluded. */
  voided: Verdict[];
}

/** A report, or work that changed nothing, lands nothing that a rule could protect. */
export function landsNothing(plan: Plan): boolean {
  return plan.spec.readOnly || plan.checks.checked?.files === 0;
}

export function tally(plan: Plan, stated: ApprovalRules | undefined): Tally {
  const rules = landsNothing(plan) ? undefined : stated;
  const authors = [{ by: plan.createdBy, how: 'started the plan' }, ...plan.review.contributors];
  const excluded =
    rules?.allow_author === false
      ? authors.filter(({ by }, at) => authors.findIndex((it) => it.by.id === by.id) === at)
      : [];
  const lastOfEach = (verdicts: Verdict[]): Verdict[] =>
    [...new Map(verdicts.map((it) => [it.by.id, it])).values()].filter((it) => it.approved);

  const verdicts = plan.review.verdicts.filter(({ gate }) => gate === 'apply');
  const counted = lastOfEach(
    verdicts.filter(({ hash }) => hash === plan.checks.checked?.hash),
  ).filter(({ by }) => !excluded.some((it) => it.by.id === by.id));
  const voided = lastOfEach(verdicts).filter(({ by }) => !counted.some((it) => it.by.id === by.id));
  return { required: rules?.required ?? 0, excluded, counted, voided };
}

/** What the team, as opposed to the profile, still holds against Apply. Each is a sentence. */
export function describeShortfall(plan: Plan, rules: ApprovalRules | undefined): string[] {
  const { required, counted, excluded } = tally(plan, rules);
  const names = (items: { by: Person }[]): string => listSome(items.map(({ by }) => by.name));
  const others = excluded.length > 0 ? ` ${names(excluded)} cannot approve.` : '';
  return [
    ...(counted.length < required
      ? [`It has ${counted.length} of ${count(required, 'required approval')}.${others}`]
      : []),
    ...(plan.review.objections.length > 0
      ? [`${names(plan.review.objections)} requested changes.`]
      : []),
  ];
}

/** The people whose approvals let the plan into Apply. */
export function approversOf(plan: Plan): Person[] {
  return plan.review.passed?.approvers ?? [];
}
