import {
  type Decision,
  firstLine,
  listSome,
  pathsOf,
  type StepView,
  type TreeView,
  type Work,
} from '@coppice/core';
import { shellWord } from '../installation';
import { dotted, lines, oneLine, type Part, wrap } from '../terminal/layout';
import { style } from '../terminal/style';
import { describeStepState } from './reuse';
import { type Offer, STEP_MARKS, shortId } from './words';

const LOW_CONFIDENCE = 0.8;

export function describeWork(work: Work): string {
  switch (work.kind) {
    case 'command':
      return `${work.database ? `${work.database}=>` : '$'} ${work.command.trim()}`;
    case 'instructions':
      return work.instructions;
    case 'child_goal':
      return `child plan: ${work.goal}`;
    case 'child_action': {
      const args = Object.entries(work.args).map(
        ([name, value]) => `${name}=${JSON.stringify(value)}`,
      );
      return ['child plan:', work.action, ...args].join(' ');
    }
    case 'carry':
      return "a merge onto today's files";
    case 'patch':
      return `hand edit: ${listSome(pathsOf(work.changes))}`;
    case 'group':
      return `up to ${work.max_parallel} at once`;
  }
}

export function describeConfidence({ confidence_score: score }: Decision): Part {
  if (score === null || score === 1) return false;
  return (score < LOW_CONFIDENCE ? style.yellow : style.dim)(`confidence ${score.toFixed(2)}`);
}

function describe(decision: Decision, step: StepView | undefined, margin: number): string[] {
  const { key, question, chosen_option, alternatives_considered, work, needs } = decision;
  const name = [step && STEP_MARKS[step.status], style.bold(key)].filter(Boolean).join(' ');
  if (decision.superseded_by) {
    const choice = firstLine(chosen_option);
    return [style.dim(`${key}  ${choice} (superseded, ${shortId(decision.decision_id)})`)];
  }
  // A playbook's plain step is chosen by its own command or action, which needs saying only once.
  const isOwnChoice =
    (work?.kind === 'command' &&
      work.command.trim() === chosen_option &&
      !chosen_option.includes('\n')) ||
    (work?.kind === 'child_action' && chosen_option.startsWith(work.action)) ||
    (work?.kind === 'group' && chosen_option.includes(describeWork(work)));
  const [headline = '', ...more] = chosen_option.trim().split(/\n+/);
  const choice = dotted(
    oneLine(isOwnChoice && work.kind !== 'group' ? describeWork(work) : headline),
    describeConfidence(decision),
    decision.is_correction && style.magenta('corrected'),
    step && (step.reuse || step.has_earlier_work) && style.dim(describeStepState(step)),
  );
  const writes = work && 'writes' in work ? work.writes : undefined;
  const details = lines(
    !isOwnChoice && lines(...more),
    decision.correction_reason &&
      decision.correction_reason !== decision.rationale &&
      `correction, which takes precedence: ${oneLine(decision.correction_reason)}`,
    alternatives_considered.length > 0 && `not: ${alternatives_considered.map(oneLine).join('; ')}`,
    decision.rationale &&
      `${decision.parent_decision_id ? 'why: ' : ''}${oneLine(decision.rationale)}`,
    work && !isOwnChoice && describeWork(work),
    dotted(
      needs.length > 0 && `needs ${needs.join(', ')}`,
      writes && `writes ${writes.join(', ') || 'nothing'}`,
      step?.child_plan_id && `plan ${shortId(step.child_plan_id)}`,
    ),
  );
  const isQuestion =
    question && decision.decision_type !== 'invariant_enforced' && decision.parent_decision_id;
  return [
    ...(isQuestion ? [`${name}  ${oneLine(question)}`, `→ ${choice}`] : [`${name}  ${choice}`]),
    ...wrap(details, margin).split('\n').filter(Boolean).map(style.dim),
  ];
}

export function renderTree(tree: TreeView, steps: StepView[], withSuperseded = false): string {
  const shown = tree.decisions.filter((decision) => withSuperseded || !decision.superseded_by);
  const ids = new Set(shown.map((decision) => decision.decision_id));
  const stepOf = new Map(steps.map((step) => [step.decision_id, step]));
  const childrenOf = new Map<string | null, Decision[]>();
  for (const decision of shown) {
    const { parent_decision_id: parent } = decision;
    const place = parent && ids.has(parent) ? parent : null;
    if (!childrenOf.has(place)) childrenOf.set(place, []);
    childrenOf.get(place)?.push(decision);
  }

  const drawn: string[] = [];
  const draw = (decision: Decision, branch: string, margin: string): void => {
    const children = childrenOf.get(decision.decision_id) ?? [];
    const [first, ...rest] = describe(
      decision,
      stepOf.get(decision.decision_id),
      margin.length + 2,
    );
    drawn.push(style.dim(branch) + first);
    for (const line of rest) drawn.push(style.dim(margin + (children.length ? '│ ' : '  ')) + line);
    for (const child of children) {
      const isLast = child === children.at(-1);
      draw(child, margin + (isLast ? '└─ ' : '├─ '), margin + (isLast ? '   ' : '│  '));
    }
  };
  for (const root of childrenOf.get(null) ?? []) draw(root, '', '');
  return drawn.join('\n') || 'No decisions yet.';
}

/** Offers to explain and to correct the least certain decision that had an alternative. */
export function treeOffers(tree: TreeView, canCorrect: boolean, canTry = false): Offer[] {
  const hasChoice = (decision: Decision): number =>
    Number(decision.alternatives_considered.length > 0);
  const [doubtful] = tree.decisions
    .filter((decision) => !decision.superseded_by && decision.origin !== 'history')
    .sort(
      (a, b) =>
        hasChoice(b) - hasChoice(a) || (a.confidence_score ?? 1) - (b.confidence_score ?? 1),
    );
  if (!doubtful) return [];
  const name = shellWord(`${shortId(doubtful.plan_id)}/${doubtful.key}`);
  const [other] = doubtful.alternatives_considered;
  const change = other ? `--choose ${shellWord(other)}` : "--guidance 'WHAT TO CHANGE'";
  const offers: Offer[] = [['Explain a decision', `plan explain ${name}`]];
  if (canCorrect) offers.push(['Preview a correction', `plan correct ${name} ${change} --dry-run`]);
  if (canTry && other && (doubtful.confidence_score ?? 1) < LOW_CONFIDENCE)
    offers.push(['It is unsure, so try the other beside it', `plan try ${name} ${change} --wait`]);
  return offers;
}
