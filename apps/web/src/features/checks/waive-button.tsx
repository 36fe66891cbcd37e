import type { CheckView, PlanView } from '@coppice/core';
import { ShieldOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { mayAlso } from '@/features/plan/plan-data';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';

interface Props {
  plan: PlanView;
  check: CheckView;
}

function WaiveDialog({
  plan,
  check: { name },
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const [reason, setReason, forget] = useDraft(`${plan.plan_id}:waive:${name}`, '');
  const onSuccess = (): void => {
    forget();
    onClose();
  };
  const request = useRequest(useApi().plans.waive.mutationOptions({ onSuccess }));
  return (
    <FormDialog
      title="Waive this check?"
      confirm="Waive check"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ plan: plan.plan_id, check: name, reason })}
    >
      <p className="wrap-anywhere">
        <strong className="font-semibold">{name}</strong> fails without this plan's changes too. The
        plan goes on in spite of it, for as long as that is so.
      </p>
      <TextField
        label="Reason"
        hint="It goes in the audit and in the commit, with your name."
        required
        multiline
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}

/** Shown only to someone who may waive this check now. */
export function WaiveButton({ plan, check }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!mayAlso(plan, 'waive') || !check.may_be_waived || check.waived) return null;
  return (
    <>
      <Button icon={ShieldOff} className="max-w-full" onClick={() => setOpen(true)}>
        <span className="truncate">Waive {check.name}…</span>
      </Button>
      {isOpen && <WaiveDialog plan={plan} check={check} onClose={() => setOpen(false)} />}
    </>
  );
}
