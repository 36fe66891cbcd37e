import type { Compared } from '@coppice/core/api';
import { count, firstLine } from '@coppice/core/base';
import { paragraphs, table } from '../terminal/layout';
import { style } from '../terminal/style';
import { nextSection, shortId, spent, standing } from './words';

function describeChecks({ checks }: Compared): string {
  const failed = checks.filter(({ passed }) => !passed).map(({ name }) => name);
  if (failed.length > 0) return style.red(`failed: ${firstLine(failed.join(', '), 30)}`);
  return checks.length > 0 ? style.green(`${checks.length} passed`) : 'none run';
}

export function renderComparison({ variants }: { variants: Compared[] }): string {
  const [first, second] = variants.map(({ plan_id }) => shortId(plan_id));
  if (!second)
    return paragraphs(
      'The plan has no variants.',
      nextSection(['Make one', `plan try ${first}/KEY --choose OPTION`]),
    );
  const rows = variants.map((variant) => {
    const { plan, choices, diff, usage } = variant;
    return [
      shortId(plan.plan_id),
      ...choices.map(({ choice }) => firstLine(choice, 40)),
      standing(plan),
      `${count(diff.files, 'file')}, +${diff.added} -${diff.removed}`,
      describeChecks(variant),
      spent(usage) || 'no model calls',
    ];
  });
  const tried = variants[0]?.choices.map(({ decision }) => decision) ?? [];
  const isOpen = variants.some(({ plan }) => plan.can_also.includes('pick'));
  return paragraphs(
    table(['Plan', ...tried, 'State', 'Changes', 'Checks', 'Cost'], rows, ''),
    nextSection(
      ['See what differs', `plan diff ${second} --against ${first}`],
      isOpen && ['Keep one, and cancel the others', 'plan pick PLAN'],
    ),
  );
}
