import type { Decision, PlanView } from '@coppice/core';
import { MessageSquarePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { mayAlso } from '@/features/plan/plan-data';
import { Button } from '@/ui/button';
import { Fact } from '@/ui/page';
import { Composer, useCommentDraft } from './composer';
import { Thread } from './thread';
import { useThreads } from './threads';

export function DecisionThreads({
  plan,
  decision,
}: {
  plan: PlanView;
  decision: Decision;
}): ReactNode {
  const { create } = useApi().threads;
  const mayComment = useMay('comment');
  const draft = `${decision.plan_id}/${decision.key}`;
  const [typed] = useCommentDraft(plan.plan_id, draft);
  const [isWriting, setWriting] = useState(typed !== '');
  const threads = (useThreads(plan.root_plan_id).data ?? []).filter(
    ({ plan_id, anchor }) =>
      plan_id === decision.plan_id && anchor.kind === 'decision' && anchor.key === decision.key,
  );
  if (threads.length === 0 && !mayComment) return null;
  return (
    <Fact label="Discussion">
      <div className="space-y-2">
        {threads.map((thread) => (
          <Thread key={thread.thread_id} plan={plan} thread={thread} inPlace />
        ))}
        {isWriting && (
          <Composer
            plan={plan.plan_id}
            draft={draft}
            about={{ decision: decision.decision_id }}
            label="Comment on the decision"
            confirm="Comment"
            submit={(body) =>
              create.call({ plan: plan.plan_id, decision: decision.decision_id, body })
            }
            onClose={() => setWriting(false)}
          />
        )}
        {mayComment && !isWriting && (
          <Button icon={MessageSquarePlus} onClick={() => setWriting(true)}>
            {mayAlso(plan, 'ask') ? 'Comment or ask' : 'Add a comment'}
          </Button>
        )}
      </div>
    </Fact>
  );
}
