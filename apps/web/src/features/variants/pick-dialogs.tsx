import type { PlanView } from '@coppice/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { useUnconfirmed } from '@/features/correction/correction';
import { useLastReview } from '@/features/plan/last-review';
import { planHref } from '@/features/plan/place';
import { useTree } from '@/features/plan/plan-data';
import { describeUnconfirmed } from '@/features/plan/unconfirmed-dialog';
import { Waits } from '@/features/plan/waits';
import { FormDialog } from '@/ui/dialog';
import { Notice } from '@/ui/notice';
import { nameOf, type Variant } from './group';

export interface VariantDialogProps {
  variant: Variant;
  /** The others that have not ended. */
  rivals: Variant[];
  onClose: () => void;
}

function Cancelled({ rivals, cause }: { rivals: Variant[]; cause: string }): ReactNode {
  if (rivals.length === 0) return null;
  return (
    <div className="space-y-1">
      <p>{cause} cancels these for good. You can still read their decisions and changes.</p>
      <ul className="wrap-anywhere list-disc pl-5 font-medium">
        {rivals.map((rival) => (
          <li key={rival.letter}>{nameOf(rival)}</li>
        ))}
      </ul>
    </div>
  );
}

function UnconfirmedNotice({ plan }: { plan: PlanView }): ReactNode {
  const decisions = useUnconfirmed(plan)();
  const [first] = decisions;
  if (!first) return null;
  return (
    <Notice tone="warn" role="alert">
      <p>
        {describeUnconfirmed(decisions)}{' '}
        <Link href={planHref(first.plan, { decision: first.decision })} className="link">
          Back to the correction
        </Link>
      </p>
    </Notice>
  );
}

export function PickDialog({ variant, rivals, onClose }: VariantDialogProps): ReactNode {
  const request = useRequest(useApi().plans.pick.mutationOptions({ onSuccess: onClose }));
  return (
    <FormDialog
      title={`Pick ${nameOf(variant)}?`}
      confirm="Pick this variant"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: variant.plan_id })}
    >
      <Cancelled rivals={rivals} cause="Picking it" />
      <p>
        It then goes on as any plan does. If its profile needs no approval for Apply, it lands once
        its checks pass.
      </p>
    </FormDialog>
  );
}

export function ExecuteDialog({ variant, onClose }: Omit<VariantDialogProps, 'rivals'>): ReactNode {
  const { plan } = variant;
  const request = useRequest(useApi().plans.execute.mutationOptions({ onSuccess: onClose }));
  const decisions = useTree(plan.plan_id).data?.decisions;
  return (
    <FormDialog
      title={`Execute ${nameOf(variant)}?`}
      confirm="Approve execute"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id, expect: plan.waiting?.hash })}
    >
      <UnconfirmedNotice plan={plan} />
      <p className="wrap-anywhere whitespace-pre-wrap">{plan.strategy}</p>
      <ul
        className="wrap-anywhere max-h-64 list-disc space-y-1 overflow-y-auto pl-5"
        aria-label="Steps"
      >
        {plan.steps.map(({ key, decision_id, has_earlier_work }) => (
          <li key={key}>
            <span className="font-medium">{key}</span>
            {!has_earlier_work && ' (new work)'}:{' '}
            {decisions?.find((it) => it.decision_id === decision_id)?.chosen_option}
          </li>
        ))}
      </ul>
      <p>
        <Link href={planHref(plan.plan_id, {})} className="link">
          Read its decisions, with their instructions and commands
        </Link>
      </p>
    </FormDialog>
  );
}

export function ApplyDialog({ variant, rivals, onClose }: VariantDialogProps): ReactNode {
  const { plan } = variant;
  const request = useRequest(useApi().plans.apply.mutationOptions({ onSuccess: onClose }));
  const review = useLastReview(plan);
  return (
    <FormDialog
      title={`Approve ${nameOf(variant)}?`}
      confirm="Approve apply"
      request={request}
      onClose={onClose}
      onSubmit={() => {
        review.record();
        request.mutate({ plan: plan.plan_id, expect: plan.waiting?.hash });
      }}
    >
      <UnconfirmedNotice plan={plan} />
      <Waits plan={plan} />
      <p>
        This page shows only where the variants differ.{' '}
        <Link href={planHref(plan.plan_id, { tab: 'changes' })} className="link">
          Read all of its changes
        </Link>
      </p>
      <Cancelled rivals={rivals} cause="Landing it" />
    </FormDialog>
  );
}
