import { firstLine } from '../base/text';
import type { DecisionTree } from '../decisions/tree';
import { takesTasks } from '../definitions/actor-kinds';
import { approversOf } from './approvals';
import { CARRY_KEY } from './links';
import type { Plan } from './plan';
import type { Step } from './step';
import { findWaiver } from './waivers';

const SUBJECT_LENGTH = 72;
const MAX_LISTED_STEPS = 20;
/** The trailers that Coppice writes, and those that credit or vouch for someone. */
const TRAILER = /^\s*(coppice-[\w-]+|waived-check|[\w-]+-by)\s*:/i;
/** Git takes all from such a line on for a patch, so the paragraph before it would pass for the trailers. */
const DIVIDER = /^(---|\S+ -+ >8 -+)(\s|$)/;

/** Text for a commit message, in which no line can pass for a trailer. */
export function toCommitText(text: string): string {
  const lines = text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/(?!\t)[\p{Cc}\p{Bidi_Control}]/gu, '').trimEnd())
    .map((line) => (TRAILER.test(line) || DIVIDER.test(line) ? `> ${line}` : line));
  const [subject = '', ...body] = lines.join('\n').trim().split('\n');
  return `${subject}\n\n${body.join('\n')}`.replace(/\n{3,}/g, '\n\n').trim();
}

/** The first sentence, cut between two words if it is too long. */
function toSubject(text: string): string {
  const [sentence = ''] = firstLine(text, 1000).split(/(?<=\p{Ll}{2}|\))\.(?: (?=\p{Lu})|$)/u);
  if (sentence.length <= SUBJECT_LENGTH) return sentence;
  const cut = sentence.lastIndexOf(' ', SUBJECT_LENGTH - 1);
  return cut > 0
    ? `${sentence.slice(0, cut).replace(/[,;:]$/, '')}…`
    : firstLine(sentence, SUBJECT_LENGTH);
}

/** Whether a person changed or added the step after the strategy's actor had written its message. */
function isUnforeseen(tree: DecisionTree, { key }: Step): boolean {
  const step = tree.step(key);
  const isCorrected = [step, ...tree.madeIn(step)].some((it) => it.is_correction);
  return isCorrected || step.decision_type === 'user_intervention';
}

/** Most of its steps have landed already, so only those that did new work are listed. */
function describeRework({ spec, steps, links }: Plan): string {
  const isNew = ({ key, status }: Step): boolean => status === 'done' && key !== CARRY_KEY;
  const lines = steps
    .filter(isNew)
    .slice(0, MAX_LISTED_STEPS)
    .map((step) => `- ${firstLine(step.summary ?? step.key, 200)}`);
  return toCommitText(
    `${firstLine(spec.title, SUBJECT_LENGTH)}\n\n${lines.join('\n')}\n\nThis follows the plan ${links.follows}.`,
  );
}

/** The strategy's message, with a line for each step in force that it does not cover. */
export function composeCommitMessage(plan: Plan, tree: DecisionTree): string {
  const { commitMessage, summary } = plan.strategy;
  const { title, goal, actors } = plan.spec;
  if (plan.links.rework) return describeRework(plan);
  if (!takesTasks(actors.strategy)) return toCommitText(`${title}\n\n${summary ?? ''}`);
  const working = plan.steps.filter((step) => step.effect !== null || plan.steps.length === 1);
  const listed = working
    .filter((step) => !commitMessage || isUnforeseen(tree, step))
    .map((step) => `- ${firstLine(step.summary ?? step.key, 200)}`);
  const more =
    listed.length > MAX_LISTED_STEPS ? [`- and ${listed.length - MAX_LISTED_STEPS} more`] : [];
  const lines = [...listed.slice(0, MAX_LISTED_STEPS), ...more].join('\n');
  if (!commitMessage) return toCommitText(`${toSubject(goal)}\n\n${lines}`);
  return toCommitText(lines ? `${commitMessage}\n\nChanged in review:\n${lines}` : commitMessage);
}

/** A person who words the message has worded one commit. */
export function landsStepByStep({ spec, review, steps, links }: Plan): boolean {
  return (
    !links.rework &&
    spec.project.commit?.per === 'step' &&
    review.commitMessage === null &&
    steps.filter(({ effect }) => effect !== null).length > 1
  );
}

/** The message of the plan's commit, or those of its commits, before the trailers. Null until there is work to describe. */
export function commitMessageOf(plan: Plan): string | null {
  const { review, checks, strategy, spec, steps } = plan;
  if (landsStepByStep(plan))
    return steps
      .filter(({ effect }) => effect !== null)
      .map(commitMessageOfStep)
      .join('\n\n');
  if (spec.readOnly) return null;
  const released = checks.checked && `${spec.title}\n\n${strategy.summary ?? ''}`;
  const text =
    review.commitMessage ?? checks.checked?.commitMessage ?? released ?? strategy.commitMessage;
  return text ? toCommitText(text) : null;
}

/** The message of a step's own commit, before its trailers. */
export function commitMessageOfStep({ key, summary }: Pick<Step, 'key' | 'summary'>): string {
  const text = (summary ?? key).trim();
  const subject = toSubject(text);
  const rest = text.startsWith(subject) ? text.slice(subject.length).replace(/^\./, '') : text;
  return toCommitText(`${subject}\n\n${rest.trim()}`);
}

export function planTrailer({ id }: Plan): string {
  return `Coppice-Plan: ${id}`;
}

/** A whole commit message: the text, then who approved the plan and what they waived. */
export function withTrailers(plan: Plan, text: string): string {
  const oneLine = (words: string): string => words.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const waivers = plan.checks.results.flatMap((result) => findWaiver(plan, result) ?? []);
  const trailers = [
    planTrailer(plan),
    ...approversOf(plan).map(({ name }) => `Approved-by: ${name}`),
    ...waivers.map(({ name, by, reason }) => `Waived-check: ${name} (${by.name}: ${reason})`),
  ];
  return `${text}\n\n${trailers.map(oneLine).join('\n')}\n`;
}
