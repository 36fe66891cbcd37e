import type { ApiInputs, PlanView, PullRequestView, ThreadView } from '@coppice/core';
import { isUnderWay } from '@coppice/core';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import { useOpenPlan } from './follow-dialogs';

interface Props extends Pick<ApiInputs['plans']['mend'], 'only' | 'threads'> {
  pull: PullRequestView;
  children: ReactNode;
}

/** Starts a round, and goes to it. One round runs at a time. */
export function MendButton({ pull, children, ...what }: Props): ReactNode {
  const request = useRequest(useApi().plans.mend.mutationOptions({ onSuccess: useOpenPlan() }));
  const isBusy = pull.rounds.some(isUnderWay);
  if (!useMay('start') || isBusy) return null;
  return (
    <>
      <Button
        icon={Bot}
        busy={request.isPending}
        onClick={() => request.mutate({ plan: pull.opened_by, resource: pull.resource, ...what })}
      >
        {children}
      </Button>
      {request.error && (
        <div className="order-last w-full">
          <ErrorNotice error={request.error} />
        </div>
      )}
    </>
  );
}

/** Under a thread that has comments from a pull request which no round has taken up. */
export function AnswerInRound({ plan, thread }: { plan: PlanView; thread: ThreadView }): ReactNode {
  const maySendAnyone = useMay('send_outside_words');
  const waiting = (pull: PullRequestView) =>
    pull.comments.filter((it) => it.thread_id === thread.thread_id);
  const pull = plan.pull_requests.find((it) => waiting(it).length > 0);
  if (!pull) return null;
  const stranger = waiting(pull).find((it) => !it.is_trusted);
  return (
    <div className="flex flex-wrap items-center gap-2 px-3 py-2">
      <p className="wrap-anywhere mr-auto text-muted">
        {stranger
          ? `${stranger.by} has no write access. No model reads this until a reviewer sends it.`
          : `From pull request ${pull.number}.`}
      </p>
      {(!stranger || maySendAnyone) && (
        <MendButton pull={pull} threads={[thread.thread_id]}>
          Answer in a round
        </MendButton>
      )}
    </div>
  );
}
