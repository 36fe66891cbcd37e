import type { PlanView, PullRequestView } from '@coppice/core';
import { count } from '@coppice/core';
import { GitMerge, GitPullRequest, GitPullRequestClosed, RefreshCw } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { planHref } from '@/features/plan/place';
import { Badge, type Status, StatusBadge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { ErrorNotice, Notice } from '@/ui/notice';
import { Output } from '@/ui/output';
import type { Tone } from '@/ui/tone';
import { LinkedPlan } from './linked-plans';
import { MendButton } from './mend-button';

const STATES: Record<PullRequestView['state'], Status> = {
  open: { label: 'Open', tone: 'info', icon: GitPullRequest },
  merged: { label: 'Merged', tone: 'plum', icon: GitMerge },
  closed: { label: 'Closed', tone: 'neutral', icon: GitPullRequestClosed },
};
const CI_TONES: Record<PullRequestView['ci'], Tone> = {
  none: 'neutral',
  pending: 'warn',
  passed: 'ok',
  failed: 'bad',
};
const ROW = 'flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2';

function Failures({ pull }: { pull: PullRequestView }): ReactNode {
  return (
    <div className={ROW}>
      <div className="min-w-0 flex-1 basis-64 space-y-1">
        {pull.failures.map(({ name, url, log }) => (
          <details key={`${name} ${url}`} className="space-y-1">
            <summary className="wrap-anywhere cursor-pointer list-item">{name} failed</summary>
            <Output>{log}</Output>
            {url && (
              <a href={url} target="_blank" rel="noreferrer" className="link">
                The whole log
              </a>
            )}
          </details>
        ))}
      </div>
      <MendButton pull={pull} only="ci">
        Mend CI
      </MendButton>
    </div>
  );
}

function Comments({ pull }: { pull: PullRequestView }): ReactNode {
  const strangers = pull.comments.filter((it) => !it.is_trusted).length;
  const trusted = pull.comments.length - strangers;
  return (
    <div className={ROW}>
      <p className="mr-auto">
        <Link href={planHref(pull.opened_by, { tab: 'discussion' })} className="link">
          {count(pull.comments.length, 'comment')} to answer
        </Link>
        {strangers > 0 && `, of which ${strangers} by someone with no write access`}
      </p>
      {trusted > 0 && (
        <MendButton pull={pull} only="comments">
          Answer {count(trusted, 'comment')}
        </MendButton>
      )}
    </div>
  );
}

function PullRequestCard({ plan, pull }: { plan: PlanView; pull: PullRequestView }): ReactNode {
  const refresh = useRequest(useApi().plans.refresh.mutationOptions());
  const mayRefresh = useMay('steer') && pull.state !== 'merged';
  const warning = pull.problem ?? pull.needs_person;
  // A round's own page is about its work, and the pull request's news is on the plan that opened it.
  const hasDetails = plan.state === 'applied';
  return (
    <section aria-label={`Pull request ${pull.number}`} className="card divide-y text-sm">
      <div className={ROW}>
        <a href={pull.url} target="_blank" rel="noreferrer" className="link font-medium">
          Pull request {pull.number}
          {plan.resources.length > 1 && ` of ${pull.resource}`}
        </a>
        <StatusBadge status={STATES[pull.state]} />
        {pull.state === 'open' && pull.ci !== 'none' && (
          <Badge tone={CI_TONES[pull.ci]}>CI {pull.ci}</Badge>
        )}
        {pull.reviews.map(({ by, verdict }) => (
          <Badge key={by} tone={verdict === 'approved' ? 'ok' : 'warn'}>
            {by} {verdict === 'approved' ? 'approved' : 'requested changes'}
          </Badge>
        ))}
        {mayRefresh && (
          <Button
            variant="ghost"
            icon={RefreshCw}
            className="-my-1 ml-auto"
            busy={refresh.isPending}
            onClick={() => refresh.mutate({ plan: plan.plan_id })}
          >
            Refresh
          </Button>
        )}
      </div>
      {(warning || refresh.error) && (
        <div className="p-2">
          {warning ? (
            <Notice tone="warn">
              <p>{warning}</p>
            </Notice>
          ) : (
            <ErrorNotice error={refresh.error} />
          )}
        </div>
      )}
      {hasDetails && pull.has_conflict && (
        <div className={ROW}>
          <p className="mr-auto">It conflicts with its base.</p>
          <MendButton pull={pull} only="conflict">
            Resolve the conflict
          </MendButton>
        </div>
      )}
      {hasDetails && pull.failures.length > 0 && <Failures pull={pull} />}
      {hasDetails && pull.comments.length > 0 && <Comments pull={pull} />}
      {hasDetails && pull.rounds.length > 0 && (
        <ol aria-label="Rounds" className="wrap-anywhere space-y-0.5 px-3 py-2">
          {pull.rounds.map(({ plan_id }, at) => (
            <li key={plan_id}>
              Round {at + 1}: <LinkedPlan id={plan_id} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

export function PullRequests({ plan }: { plan: PlanView }): ReactNode {
  return plan.pull_requests.map((pull) => (
    <PullRequestCard key={pull.url} plan={plan} pull={pull} />
  ));
}
