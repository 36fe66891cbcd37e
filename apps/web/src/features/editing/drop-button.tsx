import type { FileDiff } from '@coppice/core';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { useToast } from '@/ui/toast';
import { EditEffect } from './edit-effect';

/** Takes back the plan's change to a file or, given `hunk`, one part of it. */
export function DropButton(props: { plan: string; file: FileDiff; hunk?: number }): ReactNode {
  const { plan, file, hunk } = props;
  // The file as it was when the dialog opened, so that a newer one is a conflict.
  const [fingerprint, setFingerprint] = useState<string | null>(null);
  const toast = useToast();
  const close = (): void => setFingerprint(null);
  const request = useRequest(
    useApi().plans.drop.mutationOptions({
      onSuccess: () => {
        toast('Dropped. The checks run again.');
        close();
      },
    }),
  );
  const open = (): void => {
    request.reset();
    setFingerprint(file.fingerprint);
  };
  const whole = file.status === 'added' ? 'is not added' : 'is left as it was before the plan';
  return (
    <>
      {hunk === undefined ? (
        <IconButton label="Drop this file's changes" icon={Undo2} onClick={open} />
      ) : (
        <button
          type="button"
          className="flex h-6 items-center gap-1 text-muted hover:text-ink"
          onClick={open}
        >
          <Undo2 className="size-3.5" /> Drop hunk
        </button>
      )}
      {fingerprint !== null && (
        <FormDialog
          title={hunk === undefined ? "Drop this file's changes?" : 'Drop this hunk?'}
          confirm="Drop"
          danger
          request={request}
          onClose={close}
          onSubmit={() => request.mutate({ plan, path: file.path, fingerprint, hunk })}
        >
          <p className="wrap-anywhere">
            <code>{file.path}</code> {hunk === undefined ? whole : 'keeps its other changes'}.{' '}
            <EditEffect plan={plan} />
          </p>
          <p className="text-muted">
            The present version is saved, and can be restored under Activity.
          </p>
        </FormDialog>
      )}
    </>
  );
}
