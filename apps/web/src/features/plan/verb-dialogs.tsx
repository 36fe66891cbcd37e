import type { PlanView, ResumeSummary } from '@coppice/core';
import { isPathRequest, listSome } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { both, useDraft, useDraftFields } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { stoppedSteps } from '@/features/plans/step-standing';
import { FormDialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { cost } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { useLastReview } from './last-review';

export interface VerbDialogProps {
  plan: PlanView;
  onClose: () => void;
}

const SENDING_BACK = {
  title: 'Request changes',
  confirm: 'Send back',
  label: 'What should change?',
  hint: 'The actor is given this as you write it. To change one choice and keep the rest of the work, correct that decision instead.',
};

const REFUSING_PATHS = {
  title: 'Refuse these paths',
  confirm: 'Refuse paths',
  label: 'What should it do instead?',
  hint: 'The actor is given this as you write it, and goes on with the paths that it has.',
};

export function RejectDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const [reason, setReason, forget] = useDraft(`${plan.plan_id}:reject`, '');
  const request = useRequest(
    useApi().plans.reject.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  const review = useLastReview(plan);
  const words = isPathRequest(plan.waiting) ? REFUSING_PATHS : SENDING_BACK;
  return (
    <FormDialog
      title={words.title}
      confirm={words.confirm}
      request={request}
      onClose={onClose}
      onSubmit={() => {
        review.record();
        request.mutate({ plan: plan.plan_id, reason, expect: plan.waiting?.hash });
      }}
    >
      <TextField
        label={words.label}
        hint={words.hint}
        required
        multiline
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}

export function RevertDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const [reason, setReason, forget] = useDraft(`${plan.plan_id}:revert`, '');
  const request = useRequest(
    useApi().plans.revert.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  return (
    <FormDialog
      title="Revert to Strategize"
      confirm="Revert"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id, reason: reason.trim() || undefined })}
    >
      <p>The strategy is revised. Work that still holds is kept. No commit is undone.</p>
      <TextField label="Reason" optional multiline value={reason} onChange={setReason} />
    </FormDialog>
  );
}

function describeResume(
  plan: PlanView,
  { next_step, total_steps, message }: ResumeSummary,
): string {
  const stopped = stoppedSteps(plan).map(({ key }) => key);
  if (stopped.length > 0)
    return `It takes up ${listSome(stopped)} again, and leaves the other steps as they are.`;
  if (plan.state !== 'errored' && plan.waiting?.for !== 'resume') return message;
  const place =
    plan.phase === 'execute' && next_step !== null
      ? `step ${next_step} of ${total_steps}, ${plan.steps[next_step - 1]?.key}`
      : 'where it stopped';
  return `It continues from ${place}. Recorded work is not repeated.`;
}

export function ResumeDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const { resume } = useApi().plans;
  const request = useRequest(resume.mutationOptions({ onSuccess: onClose }));
  const preview = useQuery(resume.queryOptions({ input: { plan: plan.plan_id, dry_run: true } }));
  return (
    <FormDialog
      title="Resume this plan"
      confirm="Resume plan"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id })}
    >
      <Loaded query={preview}>{(resumed) => <p>{describeResume(plan, resumed.resume)}</p>}</Loaded>
    </FormDialog>
  );
}

export function BudgetDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const { fields, bind, forget } = useDraftFields(`${plan.plan_id}:budget`, {
    usd: `${plan.budget.usd}`,
    calls: `${plan.budget.model_calls}`,
  });
  const { usd, calls } = fields;
  const request = useRequest(
    useApi().plans.budget.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  return (
    <FormDialog
      title="Raise the budget"
      confirm="Set budget"
      request={request}
      onClose={onClose}
      onSubmit={() =>
        request.mutate({ plan: plan.plan_id, usd: Number(usd), model_calls: Number(calls) })
      }
    >
      <p>Child plans and variants share one budget. Used so far: {cost(plan.budget_used)}.</p>
      <div className="grid grid-cols-2 gap-3">
        <TextField label="Dollars" required number={{ min: 0, step: 'any' }} {...bind('usd')} />
        <TextField label="Model calls" required number={{ min: 0, step: 1 }} {...bind('calls')} />
      </div>
    </FormDialog>
  );
}

export function CancelDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const request = useRequest(useApi().plans.cancel.mutationOptions({ onSuccess: onClose }));
  return (
    <FormDialog
      title="Cancel this plan?"
      confirm="Cancel plan"
      danger
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id })}
    >
      <p>
        Its work stops, with that of its child plans, and cannot be resumed. You can still read its
        decisions and changes.
      </p>
    </FormDialog>
  );
}

export function AbandonDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const request = useRequest(useApi().plans.abandon.mutationOptions({ onSuccess: onClose }));
  return (
    <FormDialog
      title="Abandon this Apply?"
      confirm="Abandon Apply"
      danger
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id })}
    >
      <p>
        The change may or may not have landed in the resource that failed. The plan is cancelled,
        and Coppice will not ask again, so look for yourself.
      </p>
    </FormDialog>
  );
}
