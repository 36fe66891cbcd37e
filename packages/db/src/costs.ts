import {
  COST_GROUPS,
  type CostFilter,
  type CostGroup,
  type CostReport,
  type CostRow,
  PLAN_OUTCOMES,
  type PlanOutcome,
  qualify,
  RUNGS,
  type VisibleProjects,
} from '@coppice/core';
import { query, type Sql } from './sql';

// A plan's row holds only the calls that the plan itself made: not its children's, nor those behind
// the runs that it shares with a variant or an earlier plan. So a sum over rows counts each call once.

const HAS_LIVE_VARIANT = `(group_id IS NOT NULL AND EXISTS (
  SELECT FROM plans AS variant WHERE variant.group_id = plans.group_id AND variant.state <> 'cancelled'))`;

const OUTCOMES: Record<PlanOutcome, string> = {
  applied: "state = 'applied'",
  failed: "state IN ('errored', 'constrained')",
  cancelled: `state = 'cancelled' AND NOT ${HAS_LIVE_VARIANT}`,
  not_picked: `state = 'cancelled' AND ${HAS_LIVE_VARIANT}`,
  open: "state IN ('queued', 'processing', 'complete')",
};

const countIf = (condition: string): string => `count(*) FILTER (WHERE ${condition})`;

/** How each figure is summed up from plans, joined with `rebuilt` and `corrected`. */
const SUMS: Record<string, string> = {
  plans: countIf('depth = 0'),
  child_plans: countIf('depth > 0'),
  cost_usd: 'sum(cost_usd)',
  unpriced_plans: countIf('unpriced'),
  model_calls: 'sum(model_calls)',
  input_tokens: 'sum(round(input_tokens))',
  output_tokens: 'sum(round(output_tokens))',
  corrections: 'sum(corrections)',
  ...Object.fromEntries(PLAN_OUTCOMES.map((it) => [it, countIf(`depth = 0 AND ${OUTCOMES[it]}`)])),
  ...Object.fromEntries(RUNGS.map((it) => [it, `sum(${it})`])),
};

const sum = (figure: string): string => `coalesce(sum(${figure}), 0)::float8`;
const record = (keys: readonly string[]): string =>
  `json_build_object(${keys.map((key) => `'${key}', ${sum(key)}`)})`;

/** `former_names` leads from the name that an actor had when a plan started to its present one. */
const PRESENT_ACTOR = `coalesce((
  SELECT present FROM former_names WHERE kind = 'actor' AND name = actor
    AND (taken_at IS NULL OR taken_at > started) ORDER BY id LIMIT 1), actor)`;

const CELLS = `
  WITH rebuilt AS (
    SELECT plan_id, ${RUNGS.map((it) => `${countIf(`reuse = '${it}'`)} AS ${it}`)} FROM steps
    -- A child plan's own steps stand for it.
    WHERE reuse IS NOT NULL AND coalesce(jsonb_typeof(child), 'null') = 'null' GROUP BY plan_id
  ), corrected AS (
    SELECT plan_id, count(*) AS corrections FROM correction_attempts GROUP BY plan_id
  ), cells AS (
    SELECT date_trunc('week', created_at AT TIME ZONE 'UTC') AS monday, project, actor,
      -- Plans on either side of the moment that a name changed hands stay apart.
      width_bucket(created_at, ARRAY(
        SELECT taken_at FROM former_names WHERE kind = 'actor' AND taken_at IS NOT NULL ORDER BY 1)),
      min(created_at) AS started, ${Object.entries(SUMS).map(([name, how]) => `${how} AS ${name}`)}
    FROM plans LEFT JOIN rebuilt USING (plan_id) LEFT JOIN corrected USING (plan_id)
    WHERE ($1::text[] IS NULL OR project = ANY ($1))
      AND created_at >= coalesce($2::text::timestamp, '-infinity') AT TIME ZONE 'UTC'
      AND created_at < (coalesce($3::text::timestamp, 'infinity') + interval '1 day') AT TIME ZONE 'UTC'
    GROUP BY 1, 2, 3, 4
  ), named AS (
    SELECT to_char(monday, 'YYYY-MM-DD') AS week, project, ${PRESENT_ACTOR} AS actor, ${Object.keys(SUMS)}
    FROM cells
  )`;

const WHOLE_NUMBERS = [
  'plans',
  'child_plans',
  'unpriced_plans',
  'model_calls',
  'input_tokens',
  'output_tokens',
  'corrections',
];

/** One row for each value of each set of groups, by week and then the dearest first. */
async function sumUp(
  db: Sql,
  visible: VisibleProjects,
  { project, actor, since, until }: CostFilter,
  sets: readonly (readonly CostGroup[])[],
): Promise<CostRow[]> {
  const groups = COST_GROUPS.filter((group) => sets.flat().includes(group));
  const asked = project === undefined ? undefined : [qualify(project)];
  const projects = visible === 'all' ? asked : visible.filter((it) => asked?.includes(it) ?? true);
  const rows = await query<{ figures: CostRow }>(
    db,
    `${CELLS}
    SELECT json_strip_nulls(to_json(sums)) AS figures FROM (
      SELECT ${groups}, ${WHOLE_NUMBERS.map((it) => `${sum(it)} AS ${it}`)},
        round(${sum('cost_usd')}::numeric, 6)::float8 AS cost_usd,
        ${record(PLAN_OUTCOMES)} AS outcomes, ${record(RUNGS)} AS reuse
      FROM named WHERE $4::text IS NULL OR actor = $4
      GROUP BY GROUPING SETS (${sets.map((set) => `(${set})`)})) AS sums
    ORDER BY ${groups.includes('week') ? 'week,' : ''} cost_usd DESC, plans DESC, ${groups}`,
    [projects ?? null, since ?? null, until ?? null, actor === undefined ? null : qualify(actor)],
  );
  return rows.map(({ figures }) => figures);
}

export function listCosts(
  db: Sql,
  visible: VisibleProjects,
  filter: CostFilter,
  groups: readonly CostGroup[],
): Promise<CostRow[]> {
  return sumUp(db, visible, filter, [groups]);
}

export async function reportCosts(
  db: Sql,
  visible: VisibleProjects,
  filter: CostFilter,
): Promise<CostReport> {
  const rows = await sumUp(db, visible, filter, [[], ...COST_GROUPS.map((group) => [group])]);
  const by = <Group extends CostGroup>(group: Group) =>
    rows.filter((row): row is CostRow & Record<Group, string> => group in row);
  const total = rows.find((row) => !COST_GROUPS.some((group) => group in row));
  if (!total) throw new Error('The report of costs has no total.');
  return { total, by_week: by('week'), by_project: by('project'), by_actor: by('actor') };
}
