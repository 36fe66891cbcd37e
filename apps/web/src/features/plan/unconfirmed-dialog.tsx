import { listSome } from '@coppice/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Unconfirmed } from '@/features/correction/correction';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { planHref, usePlace } from './place';

export function describeUnconfirmed(decisions: Unconfirmed[]): string {
  const keys = decisions.map(({ decision }) => decision.split('/').at(-1) ?? decision);
  return `You have begun to correct ${listSome(keys)}. An approval now is for the plan as it stands, without that.`;
}

/** Stands between an approval and a correction that the reader has begun. */
export function UnconfirmedDialog(props: {
  plan: string;
  decisions: Unconfirmed[];
  onApprove: () => void;
  onClose: () => void;
}): ReactNode {
  const { decisions, onClose } = props;
  const router = useRouter();
  const [{ decision: selected }, move] = usePlace();
  const back = (): void => {
    const { plan = props.plan, decision } = decisions[0] ?? {};
    const isSelected = selected === (plan === props.plan ? decision : `${plan}/${decision}`);
    if (isSelected) void move({ tab: 'decisions' });
    else if (plan === props.plan) void move({ tab: 'decisions', decision, choose: null });
    else router.push(planHref(plan, { decision }));
    onClose();
  };
  return (
    <Dialog title="Your correction is not confirmed" onClose={onClose}>
      <p className="wrap-anywhere text-sm">{describeUnconfirmed(decisions)}</p>
      <div className="flex flex-wrap justify-end gap-2">
        <Button variant="primary" className="order-last" onClick={back}>
          Back to the correction
        </Button>
        <Button onClick={props.onApprove}>Approve without it</Button>
      </div>
    </Dialog>
  );
}
