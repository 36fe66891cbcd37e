import { COST_GROUPS, CoppiceError, type CostFilter, type CostGroup } from '@coppice/core';
import { type Command, Option } from 'commander';
import { renderCosts } from '../views/costs';
import type { Context } from './context';
import { notEmpty } from './values';

interface CostOptions extends CostFilter {
  by?: CostGroup;
  csv?: boolean;
}

export function addCostsCommand(program: Command, { api, output }: Context): void {
  program
    .command('costs')
    .description('what plans cost and how they end, by week, project and actor')
    .option('--project <name>', 'in this project', notEmpty)
    .option('--actor <name>', 'with this execution actor', notEmpty)
    .option('--since <day>', 'started on a day such as 2026-12-24 (in UTC), or later', notEmpty)
    .option('--until <day>', 'started on that day, or earlier', notEmpty)
    .addOption(new Option('--by <group>', 'only this table').choices(COST_GROUPS))
    .option('--csv', 'print CSV: a row for each week, project and actor, or as --by says')
    .action(async ({ by, csv, ...filter }: CostOptions) => {
      if (!csv) {
        const groups = by ? [by] : COST_GROUPS;
        return output.result(await api.costs.get(filter), (report) => renderCosts(report, groups));
      }
      if (output.isJson) throw new CoppiceError('usage', 'Give --csv or --json, not both.');
      const { body } = await api.costs.export({ ...filter, by });
      output.verbatim(await (body as Blob).text());
    });
}
