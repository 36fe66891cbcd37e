import { commentsSinceSent, type PlanView, type ThreadView } from '@coppice/core';
import { Bot, MessagesSquare } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Segmented } from '@/ui/segmented';
import { Composer } from './composer';
import { useSending } from './send-dialog';
import { Thread } from './thread';
import { isSendable, useThreads } from './threads';

function Threads({ plan, threads }: { plan: PlanView; threads: ThreadView[] }): ReactNode {
  const send = useSending();
  const [filter, setFilter] = useState<'all' | 'open'>('all');
  const open = threads.filter(({ resolved }) => !resolved);
  const sendable = threads.filter((thread) => isSendable(plan, thread));
  // A thread on the whole plan corrects its goal and reaches every step, so it is chosen by hand.
  const likely = sendable.filter(
    (it) =>
      (!it.sent || commentsSinceSent(it).length > 0) && !it.question && it.anchor.kind !== 'plan',
  );
  if (threads.length === 0) {
    return (
      <EmptyState icon={MessagesSquare} title="No comments yet">
        Threads on the plan, on its decisions and on lines of its changes are gathered here.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="flex flex-wrap justify-between gap-2">
        <Segmented
          label="Threads to show"
          value={filter}
          options={{ all: `All ${threads.length}`, open: `Unresolved ${open.length}` }}
          onChange={setFilter}
        />
        {sendable.length > 1 && (
          <Button
            icon={Bot}
            onClick={() => send({ threads: likely.map(({ thread_id }) => thread_id) })}
          >
            Send several to the agent…
          </Button>
        )}
      </div>
      {(filter === 'all' ? threads : open).map((thread) => (
        <Thread key={thread.thread_id} plan={plan} thread={thread} />
      ))}
    </>
  );
}

export function Discussion({ plan }: { plan: PlanView }): ReactNode {
  const { create } = useApi().threads;
  const mayComment = useMay('comment');
  return (
    <div className="w-full max-w-4xl space-y-3 p-4 md:px-6">
      <Loaded query={useThreads(plan.plan_id)}>
        {(threads) => <Threads plan={plan} threads={threads} />}
      </Loaded>
      {mayComment && (
        <div className="pt-2">
          <Composer
            plan={plan.plan_id}
            draft="plan"
            about={{}}
            label="Comment on the plan"
            confirm="Comment"
            submit={(body) => create.call({ plan: plan.plan_id, body })}
          />
        </div>
      )}
    </div>
  );
}
