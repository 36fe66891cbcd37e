import type { PlanView } from '@coppice/core';
import { type ReactNode, useState } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { useTeam } from '@/features/discussion/threads';
import { useLastReview } from '@/features/plan/last-review';
import { RejectDialog, type VerbDialogProps } from '@/features/plan/verb-dialogs';
import { FormDialog } from '@/ui/dialog';
import { Checkbox, SearchInput, TextField } from '@/ui/field';
import { Loaded } from '@/ui/loaded';

const LONG_LIST = 8;

function BlockDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const api = useApi();
  const review = useLastReview(plan);
  const canSendBack = plan.waiting?.gate === 'apply';
  // With no rules there is usually nobody else to wait for.
  const [sendsBack, setSendsBack] = useState(canSendBack && !plan.review?.required);

  const [reason, setReason, forget] = useDraft(`${plan.plan_id}:reject`, '');
  const onSuccess = (): void => {
    forget();
    onClose();
  };
  const input = { plan: plan.plan_id, reason };
  const request = useRequest({
    mutationFn: () =>
      sendsBack
        ? api.plans.reject.call({ ...input, expect: plan.waiting?.hash })
        : api.reviews.requestChanges.call(input),
    onSuccess,
  });
  const cost = plan.review?.excluded.length
    ? ' Instructing the agent makes you an author, who cannot approve.'
    : '';
  return (
    <FormDialog
      title="Request changes"
      confirm={sendsBack ? 'Send back' : 'Block Apply'}
      request={request}
      onClose={onClose}
      onSubmit={() => {
        review.record();
        request.mutate();
      }}
    >
      <TextField
        label="What should change?"
        hint="The plan cannot land until you approve it or withdraw this request."
        required
        multiline
        value={reason}
        onChange={setReason}
      />
      {canSendBack && (
        <Checkbox
          label="Also send it back to the agent"
          hint={`The agent is given this as you write it, and revises its strategy.${cost}`}
          checked={sendsBack}
          onChange={setSendsBack}
        />
      )}
    </FormDialog>
  );
}

/** At any gate but a root's last, there is no Apply to block yet: the reason goes to the agent. */
export function RequestChangesDialog(props: VerbDialogProps): ReactNode {
  const { waiting, review } = props.plan;
  const blocks = review && (waiting?.gate ?? 'apply') === 'apply';
  return blocks ? <BlockDialog {...props} /> : <RejectDialog {...props} />;
}

export function RequestReviewDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const [note, setNote, forget] = useDraft(`${plan.plan_id}:review-note`, '');
  const onSuccess = (): void => {
    forget();
    onClose();
  };
  const request = useRequest(useApi().reviews.request.mutationOptions({ onSuccess }));
  const reader = useAccount().id;
  const [people, setPeople] = useState<string[]>([]);
  const [search, setSearch] = useState('');
  return (
    <FormDialog
      title="Ask for a review"
      confirm="Ask"
      disabled={people.length === 0}
      request={request}
      onClose={onClose}
      onSubmit={() =>
        request.mutate({ plan: plan.plan_id, people, note: note.trim() || undefined })
      }
    >
      <Loaded query={useTeam(plan.plan_id)}>
        {(team) => {
          const able = team.people.filter(({ id, may_approve }) => may_approve && id !== reader);
          const found = able.filter(({ name, handle }) =>
            `${name} ${handle}`.toLowerCase().includes(search.trim().toLowerCase()),
          );
          if (able.length === 0)
            return <p>Nobody else can approve this plan. An admin can invite a reviewer.</p>;
          return (
            <>
              {able.length > LONG_LIST && (
                <SearchInput
                  label="Find a reviewer"
                  value={search}
                  onChange={({ target }) => setSearch(target.value)}
                />
              )}
              <div className="max-h-56 space-y-2 overflow-y-auto p-0.5">
                {found.map(({ id, name, handle }) => (
                  <Checkbox
                    key={id}
                    label={`${name} (@${handle})`}
                    checked={people.includes(id)}
                    onChange={(on) =>
                      setPeople(on ? [...people, id] : people.filter((it) => it !== id))
                    }
                  />
                ))}
              </div>
            </>
          );
        }}
      </Loaded>
      <TextField label="Note" optional multiline value={note} onChange={setNote} />
    </FormDialog>
  );
}

export function DismissDialog(props: {
  plan: PlanView;
  person: { id: string; name: string };
  onClose: () => void;
}): ReactNode {
  const { plan, person, onClose } = props;
  const [reason, setReason, forget] = useDraft(`${plan.plan_id}:dismiss:${person.id}`, '');
  const onSuccess = (): void => {
    forget();
    onClose();
  };
  const request = useRequest(useApi().reviews.dismiss.mutationOptions({ onSuccess }));
  return (
    <FormDialog
      title={`Dismiss ${person.name}'s request?`}
      confirm="Dismiss request"
      danger
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id, person: person.id, reason })}
    >
      <p>If nothing else holds the plan back, it lands at once.</p>
      <TextField
        label="Reason"
        hint="It goes in the audit."
        required
        multiline
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
