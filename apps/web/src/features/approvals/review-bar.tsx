import { count, type PlanView, type ReviewView } from '@coppice/core';

import { Check, CircleSlash, Clock, MessageSquareWarning, UserPlus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAccount, useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { useTeam } from '@/features/discussion/threads';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Markdown } from '@/ui/markdown';
import { ErrorNotice } from '@/ui/notice';
import { Ago } from '@/ui/time';
import { DismissDialog, RequestReviewDialog } from './review-dialogs';
import { whyNoApproval } from './standing';

function Block(props: {
  plan: PlanView;
  block: ReviewView['changes_requested'][number];
}): ReactNode {
  const { plan, block } = props;
  const withdraw = useRequest(useApi().reviews.withdraw.mutationOptions());
  const [isDismissing, setDismissing] = useState(false);
  const [reader, mayApprove, mayModerate] = [
    useAccount().id,
    useMay('approve'),
    useMay('moderate'),
  ];
  const isOwn = reader === block.id;
  const isOpen = plan.state !== 'applied' && plan.state !== 'cancelled';
  return (
    <div className="flex items-start gap-2.5 px-3 py-2">
      <MessageSquareWarning className="mt-0.5 text-bad" />
      <div className="min-w-0 flex-1 space-y-0.5">
        <p>
          <strong className="font-semibold">{block.name}</strong> requested changes{' '}
          <span className="text-muted text-xs">
            <Ago at={block.at} />
          </span>
        </p>
        <Markdown>{block.reason}</Markdown>
        <ErrorNotice error={withdraw.error} />
      </div>
      {isOpen && isOwn && mayApprove && (
        <Button busy={withdraw.isPending} onClick={() => withdraw.mutate({ plan: plan.plan_id })}>
          Withdraw
        </Button>
      )}
      {isOpen && !isOwn && mayModerate && (
        <Button onClick={() => setDismissing(true)}>Dismiss…</Button>
      )}
      {isDismissing && (
        <DismissDialog plan={plan} person={block} onClose={() => setDismissing(false)} />
      )}
    </div>
  );
}

/** Who has approved, who was asked, and who blocks. Left out where none of that is in play. */
export function ReviewBar({ plan, review }: { plan: PlanView; review: ReviewView }): ReactNode {
  const { required, approved, changes_requested: blocks } = review;
  const requested = useTeam(plan.plan_id).data?.requested ?? [];
  const unrequest = useRequest(useApi().reviews.unrequest.mutationOptions());
  const [isAsking, setAsking] = useState(false);
  const hindrance = whyNoApproval(plan, useAccount().id);
  const [mayComment, mayApprove] = [useMay('comment'), useMay('approve')];
  const mayAsk = mayComment && plan.state !== 'applied' && plan.state !== 'cancelled';
  if (required + blocks.length + requested.length === 0) return null;
  return (
    <section aria-label="Review" className="divide-y text-sm">
      <div className="flex min-h-10 flex-wrap items-center gap-x-2 gap-y-1.5 py-1 pr-1 pl-3">
        <span className="mr-1 font-medium tabular-nums">
          {required > 0 ? `${approved.length} of ${count(required, 'approval')}` : 'Review'}
        </span>
        {approved.map(({ id, name, email }) => (
          <Badge key={id} tone="ok">
            <Check /> {name} approved
            {email && <span className="font-normal">({email})</span>}
          </Badge>
        ))}
        {review.void.map(({ id, name, email, hash }) => (
          <Badge
            key={id}
            title={
              hash === plan.changes?.hash
                ? 'They have since become an author'
                : 'It was for other changes'
            }
          >
            <CircleSlash /> {name}'s approval is void
            {email && <span className="font-normal">({email})</span>}
          </Badge>
        ))}
        {requested.map(({ id, name, by }) => (
          <Badge key={id} tone="warn" title={`Asked by ${by}`}>
            <Clock /> Waiting for {name}
            {mayAsk && (
              <button
                type="button"
                aria-label={`Stop waiting for ${name}`}
                className="-mr-1.5 rounded-full p-0.5 hover:bg-warn/20"
                onClick={() => unrequest.mutate({ plan: plan.plan_id, person: id })}
              >
                <X />
              </button>
            )}
          </Badge>
        ))}
        <span className="mr-auto text-muted">{mayApprove && hindrance}</span>
        {mayAsk && (
          <Button variant="ghost" icon={UserPlus} onClick={() => setAsking(true)}>
            Ask for a review
          </Button>
        )}
      </div>
      {blocks.map((block) => (
        <Block key={block.id} plan={plan} block={block} />
      ))}
      <ErrorNotice error={unrequest.error} />
      {isAsking && <RequestReviewDialog plan={plan} onClose={() => setAsking(false)} />}
    </section>
  );
}
