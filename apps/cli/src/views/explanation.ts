import { type Decision, type Explanation, firstLine } from '@coppice/core';
import { columns, dotted, lines, paragraphs, section } from '../terminal/layout';
import { style } from '../terminal/style';
import { describeStepState } from './reuse';
import { describeConfidence, describeWork } from './tree';
import { shortId, spent } from './words';

function decisionList(decisions: Decision[]): string {
  return columns(decisions.map(({ key, chosen_option }) => [key, firstLine(chosen_option)]));
}

export function renderExplanation(explanation: Explanation): string {
  const { decision, step, saw, earlier } = explanation;
  const facts = dotted(
    decision.decision_id,
    decision.decision_type,
    decision.superseded_by && `superseded by ${shortId(decision.superseded_by)}`,
    spent(explanation.usage),
  );
  return paragraphs(
    lines(`${style.bold(decision.key)}  ${decision.question ?? ''}`.trim(), style.dim(facts)),
    section('Chosen', dotted(decision.chosen_option, describeConfidence(decision))),
    section('Alternatives', lines(...decision.alternatives_considered)),
    section('Why', lines(decision.rationale, decision.actor_reasoning)),
    section('Corrected because', decision.correction_reason),
    section('Work', decision.work && describeWork(decision.work)),
    section(
      'Constraints from above',
      decisionList([...explanation.ancestors, ...explanation.invariants]),
    ),
    section('Depends on', decisionList(explanation.depends_on)),
    section('Needed by', decisionList(explanation.dependents)),
    section(
      'Step',
      step && lines(dotted(step.key, describeStepState(step), step.note), step.summary),
    ),
    section('Saw', columns(saw.map(({ kind, detail }) => [kind, detail]))),
    section('Changed', lines(...explanation.changed)),
    section(
      'Earlier',
      columns(earlier.map((old) => [shortId(old.decision_id), firstLine(old.chosen_option)])),
    ),
  );
}
