import { listSome } from '@coppice/core';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { usePlace } from './place';

/** Stands between an approval and a correction that the reader has begun. */
export function UnconfirmedDialog(props: {
  decisions: string[];
  onApprove: () => void;
  onClose: () => void;
}): ReactNode {
  const { decisions, onClose } = props;
  const [{ decision: selected, open }, move] = usePlace();
  const back = (): void => {
    const [first = ''] = decisions;
    const child = first.includes('/') ? first.split('/', 1) : [];
    const choice = first === selected ? {} : { choose: null };
    void move({
      ...choice,
      tab: 'decisions',
      decision: first,
      open: [...new Set([...open, ...child])],
    });
    onClose();
  };
  return (
    <Dialog title="Your correction is not confirmed" onClose={onClose}>
      <p className="wrap-anywhere text-sm">
        You have begun to correct {listSome(decisions.map((it) => it.split('/').at(-1) ?? it))}. An
        approval now is for the plan as it stands, without that.
      </p>
      <div className="flex flex-wrap justify-end gap-2">
        <Button variant="primary" className="order-last" onClick={back}>
          Back to the correction
        </Button>
        <Button onClick={props.onApprove}>Approve without it</Button>
      </div>
    </Dialog>
  );
}
