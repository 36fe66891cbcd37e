import type { Role, UserView, UserWithLink } from '@coppice/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { both, useDraft, useDraftFields } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { FormDialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { ShownOnce } from '@/ui/shown-once';
import { RoleField } from './roles';

export interface PersonDialogProps {
  /** As they were when the dialog opened. */
  user: UserView;
  onClose: () => void;
}

function PasswordLink({ user, onClose }: { user: UserWithLink; onClose: () => void }): ReactNode {
  const until = new Date(user.expires_at ?? 0).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <ShownOnce title="Send this link" label="Link" secret={user.url ?? ''} onClose={onClose}>
      Coppice sends no mail, so pass this to {user.email} yourself. Whoever opens it sets the
      password. It works once, until {until}.
    </ShownOnce>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { fields, bind, forget } = useDraftFields('invite', {
    email: '',
    name: '',
    role: 'author' as Role,
  });
  const { email, name, role } = fields;
  const request = useRequest(useApi().users.create.mutationOptions({ onSuccess: forget }));
  if (request.data) return <PasswordLink user={request.data} onClose={onClose} />;
  return (
    <FormDialog
      title="Invite a person"
      confirm="Make the link"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ email, role, name: name.trim() || undefined })}
    >
      <TextField label="Email" required {...bind('email')} />
      <TextField label="Name" optional {...bind('name')} />
      <RoleField {...bind('role')} />
    </FormDialog>
  );
}

export function EditDialog({ user, onClose }: PersonDialogProps): ReactNode {
  const { fields, bind, forget } = useDraftFields(`edit-person:${user.id}`, {
    name: user.name,
    role: user.role,
    reason: '',
  });
  const { name, role, reason } = fields;
  const request = useRequest(
    useApi().users.update.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  // Only what was edited is sent, so that another admin's change to the rest stands.
  const edits = {
    ...(name !== user.name && { name }),
    ...(role !== user.role && { role, if_role: user.role }),
  };
  return (
    <FormDialog
      title={`Edit ${user.name}`}
      confirm="Save"
      disabled={Object.keys(edits).length === 0}
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ email: user.email, reason, ...edits })}
    >
      <TextField label="Name" required {...bind('name')} />
      {!user.owner && <RoleField {...bind('role')} />}
      <ReasonField {...bind('reason')} />
    </FormDialog>
  );
}

export function ResetDialog({ user, onClose }: PersonDialogProps): ReactNode {
  const [reason, setReason, forget] = useDraft(`reset-password:${user.id}`, '');
  const request = useRequest(useApi().users.resetPassword.mutationOptions({ onSuccess: forget }));
  if (request.data) return <PasswordLink user={request.data} onClose={onClose} />;
  return (
    <FormDialog
      title={user.invited ? `Invite ${user.name} again?` : `Reset the password of ${user.name}?`}
      confirm="Make the link"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ email: user.email, reason })}
    >
      <p>
        {user.invited
          ? 'The earlier link stops working.'
          : 'Their password stops working and their browsers are signed out. Their tokens keep working.'}
      </p>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function RemoveDialog({ user, onClose }: PersonDialogProps): ReactNode {
  const [reason, setReason, forget] = useDraft(`remove-person:${user.id}`, '');
  const request = useRequest(
    useApi().users.remove.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  return (
    <FormDialog
      title={`Remove ${user.name}?`}
      confirm="Remove"
      danger
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ email: user.email, reason })}
    >
      <p className="wrap-anywhere">
        The sessions, tokens and links of {user.email} end at once. Their plans, comments and audit
        entries stay.
      </p>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}
