import type { PlanView, UndoPreview } from '@coppice/core';
import { count, listSome } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { planHref } from '@/features/plan/place';
import type { VerbDialogProps } from '@/features/plan/verb-dialogs';
import { FormDialog } from '@/ui/dialog';
import { Checkbox, TextField } from '@/ui/field';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Output } from '@/ui/output';

/** For `onSuccess` of a request that starts a plan. */
export function useOpenPlan(): (plan: PlanView) => void {
  const router = useRouter();
  return ({ plan_id }) => router.push(planHref(plan_id, {}));
}

function whereItLands({ pull_requests }: PlanView): string {
  const open = pull_requests.find(({ state }) => state === 'open');
  return open
    ? `It adds a commit to pull request ${open.number}.`
    : "It works on today's files, and lands as a new commit.";
}

export function FollowDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const [intent, setIntent, forget] = useDraft(`${plan.plan_id}:follow`, '');
  const open = useOpenPlan();
  const onSuccess = (started: PlanView): void => {
    forget();
    open(started);
  };
  const request = useRequest(useApi().plans.follow.mutationOptions({ onSuccess }));
  return (
    <FormDialog
      title="Start a follow-up plan"
      confirm="Start plan"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id, intent })}
    >
      <TextField
        label="What should be done next?"
        hint={`The new plan knows what this one decided and did. ${whereItLands(plan)}`}
        required
        multiline
        value={intent}
        onChange={setIntent}
      />
    </FormDialog>
  );
}

function Undone({ steps, files, sql, asks_for_sql }: UndoPreview): ReactNode {
  return (
    <div className="wrap-anywhere space-y-2">
      <p>
        It takes back {count(steps.length, 'step')}: {listSome(steps, 20)}.
      </p>
      <p>
        {files.length > 0 ? `Files that change back: ${listSome(files, 20)}.` : 'No file changes.'}
      </p>
      {sql.length > 0 && (
        <Notice tone="warn">
          <p>
            This SQL has landed, and cannot be undone.{' '}
            {asks_for_sql
              ? 'The actor will write SQL that takes it back, for you to review.'
              : 'It stays as it is.'}
          </p>
          <Output>{sql.map((it) => `-- ${it.resource}\n${it.sql}`).join('\n')}</Output>
        </Notice>
      )}
    </div>
  );
}

export function UndoDialog({ plan, onClose }: VerbDialogProps): ReactNode {
  const { plans } = useApi();
  const [steps, setSteps] = useState<string[]>([]);
  const input = { plan: plan.plan_id, steps };
  const preview = useQuery(plans.previewUndo.queryOptions({ input }));
  const request = useRequest(plans.undo.mutationOptions({ onSuccess: useOpenPlan() }));
  return (
    <FormDialog
      title="Undo this plan"
      confirm="Start the undo"
      request={request}
      onClose={onClose}
      onSubmit={() => preview.isSuccess && request.mutate(input)}
    >
      <p>
        A new plan takes the work back, and keeps what others have done since. {whereItLands(plan)}
      </p>
      {plan.steps.length > 1 && (
        <fieldset className="max-h-48 space-y-1.5 overflow-y-auto">
          <legend className="caption mb-1">Only these steps, and those that need them</legend>
          {plan.steps.map(({ key }) => (
            <Checkbox
              key={key}
              label={key}
              checked={steps.includes(key)}
              onChange={(isOn) =>
                setSteps(isOn ? [...steps, key] : steps.filter((it) => it !== key))
              }
            />
          ))}
        </fieldset>
      )}
      <Loaded query={preview}>{(data) => <Undone {...data} />}</Loaded>
    </FormDialog>
  );
}
