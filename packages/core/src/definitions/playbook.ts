import { z } from 'zod';
import { findCycle } from '../base/graph';
import { suggest } from '../base/text';
import { confidence, globs, key, listOf, number, text, uniqueBy } from './fields';
import { ownName, ROOT_KEY, reference } from './names';
import { MAX_PROBLEMS } from './problems';

export const maxParallel = number(z.int().min(1).max(50));
const args = z.record(z.string(), z.unknown()).default({});

function checkNeeds(items: { key: string; needs: string[] }[], context: z.RefinementCtx): void {
  uniqueBy('key')(items, context);
  const keys = items.map((item) => item.key);
  const known = new Set(keys);
  let problems = 0;
  for (const [index, item] of items.entries()) {
    for (const need of item.needs.filter((name) => !known.has(name))) {
      const advice = ++problems > MAX_PROBLEMS ? '' : suggest(need, keys);
      const message = `names "${need}", which is not a key in this list.${advice}`;
      context.addIssue({ code: 'custom', path: [index, 'needs'], message });
    }
  }
  const cycle = findCycle(new Map(items.map((item) => [item.key, item.needs])));
  if (cycle) {
    context.addIssue({
      code: 'custom',
      message: `need each other in a cycle: ${cycle.join(' → ')}`,
    });
  }
}

const childSchema = z
  .strictObject({
    key,
    action: reference,
    args,
    needs: listOf(key).default([]),
    for_each: text.optional(),
    as: text.optional(),
  })
  .refine((child) => !child.for_each === !child.as, 'must have both for_each and as, or neither');
export type PlaybookChild = z.infer<typeof childSchema>;

const stepSchema = z
  .strictObject({
    key,
    question: text.optional(),
    options: z.record(z.string(), text).optional(),
    choose: text.optional(),
    run: text.optional(),
    sql: text.optional(),
    resource: text.optional(),
    child: z.strictObject({ action: reference, args }).optional(),
    children: z.array(childSchema).min(1).superRefine(checkNeeds).optional(),
    max_parallel: maxParallel.optional(),
    rationale: text.optional(),
    confidence: confidence.default(1),
    needs: listOf(key).default([]),
    reads: globs.optional(),
    writes: globs.optional(),
  })
  .superRefine((step, context) => {
    const refuse = (path: string[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    if (
      [step.options, step.run, step.sql, step.child, step.children].filter(Boolean).length !== 1
    ) {
      refuse([], 'must have exactly one of: options, run, sql, child, children');
    }
    const options = Object.keys(step.options ?? {});
    if (step.options && !options.includes(step.choose ?? '')) {
      refuse(['choose'], `must name one of the options: ${options.join(', ')}`);
    }
    if (step.resource && !step.sql) refuse(['resource'], 'names the database of an sql step');
    if (step.choose && !step.options) refuse(['choose'], 'needs options to choose from');
  });
export type PlaybookStep = z.infer<typeof stepSchema>;

/** Steps and their children all become decisions of one plan, so they share one set of keys. */
function checkKeys(steps: PlaybookStep[], context: z.RefinementCtx): void {
  const taken = new Set([ROOT_KEY, ...steps.map((step) => step.key)]);
  for (const [index, step] of steps.entries()) {
    const refuse = (path: PropertyKey[], message: string): void =>
      context.addIssue({ code: 'custom', path: [index, ...path, 'key'], message });
    if (step.key === ROOT_KEY) refuse([], `"${ROOT_KEY}" is kept for the plan's goal`);
    const keys = step.children?.map((child) => child.key) ?? [];
    for (const [at, key] of keys.entries()) {
      if (taken.has(key)) refuse(['children', at], `"${key}" is used twice`);
    }
    for (const key of keys) taken.add(key);
  }
}

export const playbookSchema = z.strictObject({
  name: ownName,
  kind: z.literal('playbook'),
  description: text.optional(),
  steps: z
    .array(stepSchema)
    .min(1, 'must have at least one step')
    .superRefine(checkNeeds)
    .superRefine(checkKeys),
});
export type Playbook = z.infer<typeof playbookSchema>;

export const DEFAULT_MAX_PARALLEL = 5;
