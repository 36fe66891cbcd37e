import type { PlanView, ThreadView } from '@coppice/core';
import { CircleAlert, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { describeAuthorship } from '@/features/approvals/standing';
import { useLastReview } from '@/features/plan/last-review';
import { mayAlso } from '@/features/plan/plan-data';
import { Button } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import { useToast } from '@/ui/toast';
import { useSending } from './send-dialog';
import { isSendable, mayCorrectWith } from './threads';

interface Props {
  plan: PlanView;
  thread: ThreadView;
}

function ActOnAnswer({ plan, thread }: Props): ReactNode {
  const api = useApi();
  const toast = useToast();
  const review = useLastReview(plan);
  const authorship = describeAuthorship(plan, useAccount().id);
  const threads = [thread.thread_id];
  const send = useSending();
  const request = useRequest({
    mutationFn: () => {
      review.record();
      return api.plans.say.call({ plan: plan.plan_id, threads });
    },
    onSuccess: () => toast('Sent as a message.'),
  });
  const isBusy = request.isPending || request.isSuccess;
  return (
    <div className="space-y-2 px-3 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <span className="text-muted">Act on this answer</span>
        {mayAlso(plan, 'say') && (
          <Button
            title="The agent is given this thread, and builds on the work so far"
            disabled={isBusy}
            onClick={() => request.mutate()}
          >
            As a message
          </Button>
        )}
        {mayCorrectWith(plan, thread) && (
          <Button
            title="The decision behind this thread is corrected, and its steps are amended"
            disabled={isBusy}
            onClick={() => send({ threads, mode: 'revert' })}
          >
            As a correction…
          </Button>
        )}
        <span className="text-muted text-xs">{authorship}</span>
      </div>
      <ErrorNotice error={request.error} />
    </div>
  );
}

/** Where the latest question in a thread stands, and what can be done with its answer. */
export function QuestionState({ plan, thread }: Props): ReactNode {
  const { question, sent, comments } = thread;
  if (question?.state === 'pending') {
    return (
      <p role="status" className="flex items-center gap-2 px-3 py-2 text-muted">
        <LoaderCircle className="text-info motion-safe:animate-spin" /> The agent is working on an
        answer.
      </p>
    );
  }
  if (question?.state === 'failed') {
    return (
      <p
        role="alert"
        className="wrap-anywhere flex gap-2 whitespace-pre-wrap bg-bad-soft px-3 py-2"
      >
        <CircleAlert className="mt-0.5 text-bad" />
        The question was not answered. {question.error}
      </p>
    );
  }
  const answer = comments.at(-1);
  if (!question || !answer?.by_actor || !isSendable(plan, thread)) return null;
  if (sent && sent.at >= answer.created_at) return null;
  return <ActOnAnswer key={answer.comment_id} plan={plan} thread={thread} />;
}
