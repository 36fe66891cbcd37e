import { isPartlyApplied, type PlanView, type Result } from '@coppice/core';
import { Check, CircleDashed, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Status, StatusIcon } from '@/ui/badge';

const STATUSES: Record<Result['status'], Status> = {
  landed: { label: 'Landed in', tone: 'ok', icon: Check },
  unchanged: { label: 'There were no changes to', tone: 'neutral', icon: Minus },
  pending: { label: 'Still to land in', tone: 'neutral', icon: CircleDashed },
  failed: { label: 'Stopped at', tone: 'bad', icon: X },
};

function Sentence({ resource, status, commit, branch, url }: Result): ReactNode {
  return (
    <p>
      {url ? (
        <>
          Opened a{' '}
          <a href={url} target="_blank" rel="noreferrer" className="link">
            pull request
          </a>{' '}
          for {resource} from {branch}
        </>
      ) : (
        `${STATUSES[status].label} ${resource}${branch ? ` on ${branch}` : ''}`
      )}
      {commit && (
        <>
          {' as commit '}
          <code title={commit} className="select-all text-xs">
            {commit.slice(0, 10)}
          </code>
        </>
      )}
      .
    </p>
  );
}

/** Where each resource stands. With only one, nothing needs saying until it has landed. */
export function Results({ plan }: { plan: PlanView }): ReactNode {
  const { results, resources, state } = plan;
  const [first] = results;
  if (!first) return null;
  if (resources.length === 1) return state === 'applied' && <Sentence {...first} />;
  return (
    <ul aria-label={isPartlyApplied(plan) ? 'Partly applied' : 'Resources'} className="space-y-0.5">
      {results.map((result) => (
        <li key={result.resource} className="flex gap-1.5">
          <StatusIcon status={STATUSES[result.status]} className="mt-0.5 shrink-0" />
          <Sentence {...result} />
        </li>
      ))}
    </ul>
  );
}
