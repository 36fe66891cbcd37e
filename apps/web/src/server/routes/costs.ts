import { COST_GROUPS, CoppiceError, type CostFilter, writeCostsCsv } from '@coppice/core';
import { type Db, listCosts, loadCatalog, reportCosts } from '@coppice/db';
import { route } from './route';

/** A slip in a filter would otherwise read as nothing having been spent. */
async function checkFilter(db: Db, { project, actor, since, until }: CostFilter): Promise<void> {
  if (since && until && since > until)
    throw new CoppiceError('invalid', `The period ends on ${until}, before it starts on ${since}.`);
  if (project === undefined && actor === undefined) return;
  const catalog = await loadCatalog(db);
  if (project !== undefined) catalog.get('project', project);
  if (actor !== undefined) catalog.get('actor', actor);
}

export const costRoutes = {
  get: route.costs.get.handler(async ({ context: { db, caller }, input }) => {
    await checkFilter(db, input);
    return reportCosts(db, caller.projects, input);
  }),
  export: route.costs.export.handler(async ({ context: { db, caller }, input }) => {
    await checkFilter(db, input);
    const groups = input.by ? [input.by] : COST_GROUPS;
    const csv = writeCostsCsv(groups, await listCosts(db, caller.projects, input, groups));
    return {
      headers: { 'content-disposition': 'attachment; filename="coppice-costs.csv"' },
      body: new Blob([csv], { type: 'text/csv; charset=utf-8' }),
    };
  }),
};
