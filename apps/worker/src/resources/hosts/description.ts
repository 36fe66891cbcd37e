import { clip, count, firstLine } from '@coppice/core/base';
import type { Decision, DecisionTree } from '@coppice/core/decisions';
import { ROOT_KEY } from '@coppice/core/definitions';
import { approversOf, type Plan } from '@coppice/core/plan';

const MAX_DECISIONS = 30;
const MAX_CHECKS = 30;
/** Code within a line stays code, if it would do no harm even where a host did not take it for that. */
const HARMLESS_CODE = /(?<!`)(`(?![^`\n]*\/\/)[^`\n@#!<>[\]|&]+`)(?!`)/;

/**
 * Text that stays text on a code host: no markup but inline code, no mention, no reference that would close an
 * issue, and no line that GitLab would run as a quick action.
 */
export function inert(text: string): string {
  const parts = text
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]+/gm, '')
    .split(HARMLESS_CODE);
  return parts.map((part, at) => (at % 2 === 1 ? part : defuse(part))).join('');
}

function defuse(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|~&$]|^[-+=/#]|(?<=^\d+)[.)]/gm, '\\$&')
    .replace(/[@#!](?=[\w\\])|:(?=\/\/)/g, '$&&#8203;');
}

function decisionLine({ question, chosen_option, rationale, is_correction }: Decision): string {
  const parts = [
    question && inert(firstLine(question, 150)),
    `**${inert(firstLine(chosen_option, 150))}**`,
    is_correction && '(corrected in review)',
    rationale && `· ${inert(firstLine(rationale, 250))}`,
  ];
  return `- ${parts.filter(Boolean).join(' ')}`;
}

function listOf<Item>(items: readonly Item[], limit: number, line: (item: Item) => string): string {
  const more = items.length > limit ? [`- and ${items.length - limit} more`] : [];
  return [...items.slice(0, limit).map(line), ...more].join('\n');
}

export function linkTo(planId: string, origin: string | undefined): string {
  return origin
    ? `[Open the plan in Coppice](${origin}/plans/${planId})`
    : `Coppice plan ${planId}`;
}

/** A comment of Coppice's ends in a hidden line. Its author cannot tell, since the token may be a person's. */
export function sign(text: string, planId: string): string {
  return `${text}\n\n<!-- coppice ${planId} -->`;
}

/** The plan that a comment speaks for, if Coppice wrote it. */
export function signerOf(body: string): string | undefined {
  return /\n<!-- coppice (\w+) -->$/.exec(body.trimEnd())?.[1];
}

/** The body of a plan's pull request, in Markdown. */
export function describePlan(
  plan: Plan,
  tree: DecisionTree,
  resource: string,
  origin: string | undefined,
): string {
  const decisions = tree.all.filter(
    (it) =>
      it.key !== ROOT_KEY &&
      it.decision_type !== 'invariant_enforced' &&
      (it.origin === 'strategy' || it.is_correction),
  );
  const checks = listOf(
    plan.checks.results,
    MAX_CHECKS,
    ({ name, passed, required }) =>
      `- ${inert(firstLine(name))}: ${passed ? 'passed' : '**failed**'}${required ? '' : ' (optional)'}`,
  );
  const approvers = approversOf(plan).map(({ name }) => inert(firstLine(name)));
  const { resources } = plan.spec.project;
  const receivers = resources
    .filter(({ name }) => plan.checks.checked?.shares[name])
    .map(({ name }) => inert(name));
  const sections = {
    Goal: inert(clip(plan.goal, 4000)),
    Approach: plan.strategy.summary && inert(clip(plan.strategy.summary, 3000)),
    Decisions: listOf(decisions, MAX_DECISIONS, decisionLine),
    Checks: checks || 'None: this change is unverified.',
    'Approved by':
      approvers.join(', ') || `Nobody. The profile ${inert(plan.spec.profile.name)} did not ask.`,
    'Lands with':
      receivers.length > 1 &&
      `The plan changes ${count(receivers.length, 'resource')}, in this order: ${receivers.join(', ')}.`,
  };
  const { issue } = plan.spec;
  const closing = issue?.resource === resource ? [`Closes #${issue.number}`] : [];
  const written = Object.entries(sections).flatMap(([title, body]) =>
    body ? `## ${title}\n\n${body}` : [],
  );
  return [...written, ...closing, linkTo(plan.id, origin)].join('\n\n');
}
