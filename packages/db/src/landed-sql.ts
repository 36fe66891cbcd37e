import type { FileVersion } from '@coppice/core/content';
import { databasesOf, hashesOf, isScriptPath, resourceAt } from '@coppice/core/content';
import type { Plan, SqlOfSteps } from '@coppice/core/plan';
import { joinSql } from '@coppice/core/plan';
import { loadBlobs } from './blobs';
import { loadOwnChain } from './checkpoints';
import type { Sql } from './sql';

/** The SQL that a plan itself lands. A rework's is in the steps before its carry, and in those after. */
export async function loadSqlOfSteps(db: Sql, plan: Plan): Promise<SqlOfSteps> {
  const { project } = plan.spec;
  if (databasesOf(project).length === 0) return {};
  const chain = [
    ...(await loadOwnChain(db, plan, plan.content.carried?.rebuilt ?? null)),
    ...(await loadOwnChain(db, plan)),
  ];
  const edits = chain
    .filter(({ trigger }) => trigger !== 'carried')
    .flatMap(({ step, changes }) =>
      changes.map((change) => ({
        step: step ?? '',
        change,
        resource: resourceAt(project, change.path),
      })),
    )
    .filter(
      ({ change, resource }) => isScriptPath(project, change.path) && resource?.apply !== 'none',
    );
  const contents = await loadBlobs(db, hashesOf(edits.map(({ change }) => change)));
  const textOf = (version: FileVersion | null): string =>
    contents.get(version?.hash ?? '')?.toString() ?? '';
  // A script only grows, so what a step ran is the end that it added.
  const parts = edits.flatMap(({ step, change, resource }): SqlOfSteps[] => {
    const sql = textOf(change.new).slice(textOf(change.old).length).trim();
    return sql ? [{ [step]: [{ resource: resource?.name ?? '', sql }] }] : [];
  });
  return joinSql(...parts);
}
