import { useQuery } from '@tanstack/react-query';
import { Snowflake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { both, useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Ago } from '@/ui/time';

export function FreezeNotice(): ReactNode {
  const api = useApi();
  const freeze = useQuery(api.freeze.get.queryOptions()).data?.freeze;
  const mayLift = useMay('freeze');
  const [isLifting, setLifting] = useState(false);
  const close = (): void => setLifting(false);
  const lift = useRequest(api.freeze.lift.mutationOptions({ onSuccess: close }));
  if (!freeze) return null;
  return (
    <Notice
      tone="info"
      icon={Snowflake}
      action={mayLift && <Button onClick={() => setLifting(true)}>Lift…</Button>}
    >
      <p>
        <strong className="font-semibold">Applies are frozen.</strong> {freeze.by},{' '}
        <Ago at={freeze.at} />: {freeze.reason}
      </p>
      {isLifting && (
        <FormDialog
          title="Lift the freeze?"
          confirm="Lift freeze"
          request={lift}
          onClose={close}
          onSubmit={() => lift.mutate(undefined)}
        >
          <p>Every plan that waits only for the freeze lands at once.</p>
        </FormDialog>
      )}
    </Notice>
  );
}

export function FreezeButton(): ReactNode {
  const api = useApi();
  const status = useQuery(api.freeze.get.queryOptions()).data;
  const mayFreeze = useMay('freeze');
  const [isOpen, setOpen] = useState(false);
  const [reason, setReason, forget] = useDraft('freeze', '');
  const close = (): void => setOpen(false);
  const start = useRequest(api.freeze.start.mutationOptions({ onSuccess: both(forget, close) }));
  if (!mayFreeze || status?.freeze !== null) return null;
  return (
    <>
      <Button icon={Snowflake} onClick={() => setOpen(true)}>
        Freeze applies…
      </Button>
      {isOpen && (
        <FormDialog
          title="Freeze all applies"
          confirm="Freeze"
          request={start}
          onClose={close}
          onSubmit={() => start.mutate({ reason })}
        >
          <p>
            Nothing more lands in any project until an admin lifts the freeze. A plan that is
            already landing finishes.
          </p>
          <TextField
            label="Reason"
            hint="Everyone sees it."
            required
            value={reason}
            onChange={setReason}
          />
        </FormDialog>
      )}
    </>
  );
}
