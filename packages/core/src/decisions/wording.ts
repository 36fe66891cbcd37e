import type { Decision } from './decision';

function correctionNote({ is_correction, correction_reason, chosen_option }: Decision): string {
  if (!is_correction) return '';
  const guidance = correction_reason && correction_reason !== chosen_option;
  return guidance
    ? ` [A reviewer's correction: ${correction_reason}]`
    : " [A reviewer's correction]";
}

/** A decision as one item of a list in a prompt. */
export function describeChoice(decision: Decision): string {
  const question = decision.question ? `${decision.question} → ` : '';
  return `- ${decision.key}: ${question}${decision.chosen_option}${correctionNote(decision)}`;
}

export function invariantText(decision: Decision): string {
  return decision.chosen_option + correctionNote(decision);
}
