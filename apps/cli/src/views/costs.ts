import {
  type CostFigures,
  type CostGroup,
  type CostReport,
  type CostRow,
  count,
  countReused,
  describeCost,
  describeUnpriced,
  OUTCOME_LABELS,
  PLAN_OUTCOMES,
  RUNGS,
} from '@coppice/core';
import { dotted, lines, paragraphs, table } from '../terminal/layout';
import { style } from '../terminal/style';
import { dollars } from './words';

function renderTotal(total: CostFigures): string {
  const { plans, child_plans, model_calls, corrections, reuse } = total;
  return lines(
    dotted(
      style.bold(`Cost: ${describeCost(total, dollars)}`),
      count(plans, 'plan'),
      child_plans && count(child_plans, 'child plan'),
      count(model_calls, 'model call'),
      count(corrections, 'correction'),
    ),
    countReused(total).steps &&
      `Steps in rebuilds: ${RUNGS.map((rung) => `${reuse[rung]} ${rung}`).join(', ')}`,
  );
}

function renderGroup(group: CostGroup, rows: CostRow[]): string {
  const outcomes = PLAN_OUTCOMES.map((outcome) => OUTCOME_LABELS[outcome]);
  const cells = rows.map((row) => {
    const { reused, steps } = countReused(row);
    return [
      row[group] ?? '',
      describeCost(row, dollars),
      ...[row.plans, ...PLAN_OUTCOMES.map((outcome) => row.outcomes[outcome])].map(String),
      steps > 0 ? `${reused} of ${steps}` : '',
    ];
  });
  return table([group, 'Cost', 'Plans', ...outcomes, 'Steps reused'], cells, '');
}

export function renderCosts(report: CostReport, groups: readonly CostGroup[]): string {
  if (report.by_week.length === 0) return 'No plans match.';
  const unpriced = describeUnpriced(report);
  return paragraphs(
    renderTotal(report.total),
    ...groups.map((group) => renderGroup(group, report[`by_${group}`])),
    unpriced && style.yellow(unpriced),
  );
}
