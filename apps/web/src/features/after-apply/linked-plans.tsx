import type { PlanView } from '@coppice/core';
import { Link2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { planHref } from '@/features/plan/place';
import { usePlan } from '@/features/plan/plan-data';
import { statusOf } from '@/features/plans/plan-status';

export function LinkedPlan({ id }: { id: string }): ReactNode {
  const plan = usePlan(id).data;
  return (
    <>
      <Link href={planHref(id, {})} className="link">
        {plan?.title ?? id}
      </Link>
      {plan && <span className="text-muted"> · {statusOf(plan).label}</span>}
    </>
  );
}

/** What a plan comes from, and what follows it. The rounds on a pull request are listed with that. */
export function LinkedPlans({ plan }: { plan: PlanView }): ReactNode {
  const { follows, followed_by, issue, pull_requests } = plan;
  const rounds = pull_requests.flatMap((pull) => pull.rounds.map(({ plan_id }) => plan_id));
  const later = followed_by.filter((id) => !rounds.includes(id));
  if (!follows && !issue && later.length === 0) return null;
  return (
    <section aria-label="Linked plans" className="flex gap-2 px-3 py-2 text-sm">
      <Link2 className="mt-0.5 shrink-0 text-muted" />
      <ul className="wrap-anywhere min-w-0 space-y-0.5">
        {issue && (
          <li>
            Started from{' '}
            <a href={issue.url} target="_blank" rel="noreferrer" className="link">
              issue {issue.number}
            </a>
          </li>
        )}
        {follows && (
          <li>
            Follows <LinkedPlan id={follows} />
          </li>
        )}
        {later.map((id) => (
          <li key={id}>
            Followed by <LinkedPlan id={id} />
          </li>
        ))}
      </ul>
    </section>
  );
}
