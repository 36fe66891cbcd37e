import type { DatabaseReview, PlanView } from './views';

// How the dashboard and the CLI speak of where a plan lands.

type Target = PlanView['resources'][number];

/** What Apply does to a resource, to follow "Approving". */
export function effectOn({ name, type, apply, branch }: Target): string {
  const base = branch || 'the default branch';
  if (apply === 'none') return `lands nothing in ${name} ("apply: none")`;
  if (type === 'postgres') return `runs the SQL on the database ${name}`;
  if (type !== 'git-checkout') return `writes to the folder ${name}`;
  if (apply === 'pull-request') return `opens a pull request against ${base} of ${name}`;
  return apply === 'branch' ? `makes a new branch in ${name}` : `commits to ${base} of ${name}`;
}

/** Some of its resources have landed, and the plan has stopped short of the rest. */
export function isPartlyApplied({ state, results }: Pick<PlanView, 'state' | 'results'>): boolean {
  return state !== 'applied' && results.some(({ status }) => status === 'landed');
}

export function destructiveStatements(
  databases: readonly DatabaseReview[],
): DatabaseReview['statements'] {
  return databases.flatMap(({ statements }) => statements.filter((it) => it.destructive));
}
