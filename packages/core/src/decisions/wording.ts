import type { Decision } from './decision';

/** What an actor is told of a decision. */
export type Choice = Pick<
  Decision,
  'key' | 'question' | 'chosen_option' | 'is_correction' | 'correction_reason'
>;

export function toChoice(decision: Decision): Choice {
  const { key, question, chosen_option, is_correction, correction_reason } = decision;
  return { key, question, chosen_option, is_correction, correction_reason };
}

function correctionNote({ is_correction, correction_reason, chosen_option }: Choice): string {
  if (!is_correction) return '';
  const guidance = correction_reason && correction_reason !== chosen_option;
  return guidance
    ? ` [A reviewer's correction: ${correction_reason}]`
    : " [A reviewer's correction]";
}

/** A decision as one item of a list in a prompt. */
export function describeChoice(decision: Choice): string {
  const question = decision.question ? `${decision.question} → ` : '';
  return `- ${decision.key}: ${question}${decision.chosen_option}${correctionNote(decision)}`;
}

export function invariantText(decision: Choice): string {
  return decision.chosen_option + correctionNote(decision);
}
