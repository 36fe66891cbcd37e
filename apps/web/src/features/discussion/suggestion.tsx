import type { CommentView, PlanView, ThreadView } from '@coppice/core';
import { findSuggestion } from '@coppice/core';
import { Replace } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { describeAuthorship } from '@/features/approvals/standing';
import { mayAlso } from '@/features/plan/plan-data';
import { Button } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import { useToast } from '@/ui/toast';

/** Stands below a comment that suggests lines, says which it would replace, and makes the edit. */
export function ApplySuggestion(props: {
  plan: PlanView;
  thread: ThreadView;
  comment: CommentView;
}): ReactNode {
  const { plan, thread, comment } = props;
  const toast = useToast();
  const request = useRequest(
    useApi().plans.applySuggestion.mutationOptions({
      onSuccess: () => toast('Applied. The checks run again.'),
    }),
  );
  const authorship = describeAuthorship(plan, useAccount().id);
  const { anchor } = thread;
  const suggestion = findSuggestion(comment.body);
  if (!suggestion || anchor.kind !== 'line' || anchor.side === 'old') return null;
  const [first, last] = [anchor.line - suggestion.above, anchor.line + suggestion.below];
  const isOffered = mayAlso(plan, 'edit') && thread.plan_id === plan.plan_id && !thread.resolved;
  return (
    <div className="space-y-2 pt-1.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {isOffered && (
          <Button
            icon={Replace}
            busy={request.isPending}
            onClick={() =>
              request.mutate({
                plan: plan.plan_id,
                comment: comment.comment_id,
                version: comment.version,
              })
            }
          >
            Apply suggestion
          </Button>
        )}
        <p className="text-muted text-xs">
          It {suggestion.lines.length > 0 ? 'replaces' : 'removes'}{' '}
          {first === last ? `line ${first}` : `lines ${first} to ${last}`}.{' '}
          {isOffered && authorship}
        </p>
      </div>
      <ErrorNotice error={request.error} />
    </div>
  );
}
