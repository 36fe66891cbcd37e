import { oc } from '@orpc/contract';
import { z } from 'zod';
import { RUNGS } from '../plan/status';
import { csvRow } from './audit/export';
import { line } from './route-parts';

/** How a root plan has ended, or that it has not. */
export const PLAN_OUTCOMES = ['applied', 'failed', 'cancelled', 'not_picked', 'open'] as const;
export type PlanOutcome = (typeof PLAN_OUTCOMES)[number];

export const COST_GROUPS = ['week', 'project', 'actor'] as const;
export type CostGroup = (typeof COST_GROUPS)[number];

const figuresSchema = z.object({
  plans: z.int().describe('Root plans. A variant or a follow-up is one of its own'),
  child_plans: z.int(),
  outcomes: z.record(z.enum(PLAN_OUTCOMES), z.int()).describe('Of the root plans'),
  cost_usd: z.number().describe('Of the calls whose price is known'),
  unpriced_plans: z.int().describe('Root and child plans that made a call with no known price'),
  model_calls: z.int(),
  input_tokens: z.int(),
  output_tokens: z.int(),
  corrections: z.int(),
  reuse: z
    .record(z.enum(RUNGS), z.int())
    .describe("Steps, by their rung in a plan's latest rebuild"),
});
export type CostFigures = z.infer<typeof figuresSchema>;

const reportSchema = z.object({
  total: figuresSchema,
  by_week: z.array(figuresSchema.extend({ week: z.string().describe('Its Monday, in UTC') })),
  by_project: z.array(figuresSchema.extend({ project: z.string() })),
  by_actor: z.array(figuresSchema.extend({ actor: z.string() })),
});
export type CostReport = z.infer<typeof reportSchema>;

/** Figures, with the groups that they are of. */
export type CostRow = CostFigures & Partial<Record<CostGroup, string>>;

const day = z.iso
  .date('must be a day such as 2026-12-24')
  .refine((it) => !it.startsWith('0000'), 'must be a day such as 2026-12-24');

const filterSchema = z.object({
  project: line(200).optional(),
  actor: line(200).optional().describe("A plan's execution actor"),
  since: day.optional().describe('Plans that started on this day or later, in UTC'),
  until: day.optional().describe('Plans that started on this day or earlier'),
});
export type CostFilter = z.infer<typeof filterSchema>;

export const costRoutes = oc.tag('costs').router({
  get: oc
    .route({ method: 'GET', path: '/costs', summary: 'What plans cost, and how they end' })
    .input(filterSchema)
    .output(reportSchema),
  export: oc
    .route({
      method: 'GET',
      path: '/costs/export',
      summary: 'The same figures as CSV',
      outputStructure: 'detailed',
    })
    .input(
      filterSchema.extend({
        by: z
          .enum(COST_GROUPS)
          .optional()
          .describe('Without it, a row is of one week, project and actor'),
      }),
    )
    .output(
      z.object({ headers: z.record(z.string(), z.unknown()), body: z.unknown().describe('CSV') }),
    ),
});

const COLUMNS: Record<string, (row: CostFigures) => number | ''> = {
  plans: (it) => it.plans,
  child_plans: (it) => it.child_plans,
  ...Object.fromEntries(PLAN_OUTCOMES.map((key) => [key, (it: CostFigures) => it.outcomes[key]])),
  cost_usd: (it) => (it.cost_usd === 0 && it.unpriced_plans > 0 ? '' : it.cost_usd),
  unpriced_plans: (it) => it.unpriced_plans,
  model_calls: (it) => it.model_calls,
  input_tokens: (it) => it.input_tokens,
  output_tokens: (it) => it.output_tokens,
  corrections: (it) => it.corrections,
  ...Object.fromEntries(RUNGS.map((key) => [`steps_${key}`, (it: CostFigures) => it.reuse[key]])),
};

/** It has no row of totals, so the sum of a column is right. */
export function writeCostsCsv(groups: readonly CostGroup[], rows: readonly CostRow[]): string {
  const cellsOf = (row: CostRow): unknown[] => [
    ...groups.map((group) => row[group]),
    ...Object.values(COLUMNS).map((read) => read(row)),
  ];
  return [[...groups, ...Object.keys(COLUMNS)], ...rows.map(cellsOf)].map(csvRow).join('');
}
