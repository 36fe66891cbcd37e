import { type DefinitionKind, FINAL_STATES, STATES, type VisibleProjects } from '@coppice/core';
import { query, type Sql } from './sql';

const UNFINISHED = STATES.filter((state) => !FINAL_STATES.includes(state));

/** Whether a plan's row has the definition under one of the names in `$1`. */
const USES: Record<DefinitionKind, string> = {
  project: 'project = ANY ($1)',
  profile: "spec #>> '{profile,name}' = ANY ($1)",
  actor: "EXISTS (SELECT FROM json_each(spec -> 'actors') WHERE value ->> 'name' = ANY ($1))",
  action: `(action = ANY ($1)
    OR EXISTS (SELECT FROM json_each(spec -> 'childActions') WHERE key = ANY ($1))
    OR EXISTS (
      SELECT FROM decisions WHERE decisions.plan_id = plans.plan_id AND superseded_by IS NULL
      AND (work ->> 'action' = ANY ($1) OR 'local/' || (work ->> 'action') = ANY ($1))))`,
};

export interface PlanUsing {
  plan_id: string;
  title: string;
  /** How many there are in all. */
  total: number;
}

/** The newest unfinished roots in whose trees a definition is used. */
export function listPlansUsing(
  db: Sql,
  { kind, names }: { kind: DefinitionKind; names: string[] },
  visible: VisibleProjects,
  limit: number,
): Promise<PlanUsing[]> {
  return query(
    db,
    `SELECT plan_id, title, count(*) OVER ()::int AS total FROM plans AS root
    WHERE depth = 0 AND state = ANY ($2) AND ($3::text[] IS NULL OR project = ANY ($3))
      AND EXISTS (SELECT FROM plans WHERE root_plan_id = root.plan_id AND ${USES[kind]})
    ORDER BY plan_id DESC LIMIT $4`,
    [names, UNFINISHED, visible === 'all' ? null : visible, limit],
  );
}
