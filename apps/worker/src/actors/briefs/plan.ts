import { invariantText } from '@coppice/core/decisions';
import { isDatabase, resourceTraits } from '@coppice/core/definitions';
import type { PlanFacts, ResourceFacts } from '@coppice/core/plan';
import type { Section } from './sections';
import { bullets } from './sections';

function describeResource({
  name,
  type,
  apply,
  hasOwnFolder,
  folder,
  exposedAs,
}: ResourceFacts): string[] {
  if (isDatabase({ type })) {
    const fate =
      apply === 'none'
        ? 'It serves tests only, and no change to it lands.'
        : `Only SQL from run_sql lands in it. A child plan that will change it lists "${name}" in its writes.`;
    return [
      `${name} is a PostgreSQL database. ${fate} Each command gets a fresh copy at $${exposedAs}, and its writes there are discarded.`,
    ];
  }
  if (hasOwnFolder) return [`${name}/ is a ${resourceTraits({ type }).noun} of its own.`];
  if (!folder) return [];
  return [
    `You work in the folder ${folder} of a larger repository. Paths count from it, and nothing outside it may change.`,
  ];
}

function listRules({ readOnly, limits, network, checks }: PlanFacts): string[] {
  const reach = Array.isArray(network) ? `can reach only ${network.join(', ')}` : 'have no network';
  return [
    readOnly && 'This plan is read-only. It changes no file, and its result is a report.',
    limits.protected.length > 0 && `Nothing may change: ${limits.protected.join(', ')}`,
    ...limits.writes.map((globs) => `All changes stay within: ${globs.join(', ')}`),
    network !== true && `Commands ${reach}.`,
    ...checks.map(
      ({ run, required }) =>
        `After the last step, this ${required ? 'must pass' : 'is run'}: ${run}`,
    ),
  ].filter((rule) => rule !== false);
}

/** What every actor of a plan is told. */
export function planSections(plan: PlanFacts): Section[] {
  const values = Object.entries(plan.arguments);
  return [
    ['Goal', invariantText(plan.goal)],
    ['Definition of done', plan.definitionOfDone],
    ['Arguments', bullets(values.map(([name, value]) => `${name}: ${JSON.stringify(value)}`))],
    ['This is part of a larger plan, which decided', plan.context],
    ['This follows an earlier plan, whose work has landed', plan.earlierPlan ?? null],
    ['Resources', bullets(plan.resources.flatMap(describeResource))],
    ['Invariants that must hold', bullets(plan.invariants.map(invariantText))],
    ['Rules', bullets(listRules(plan))],
  ];
}
