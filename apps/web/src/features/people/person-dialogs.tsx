import type { Role, UserView, UserWithLink } from '@coppice/core';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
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
  const request = useRequest(useApi().users.create.mutationOptions());
  const [email, setEmail] = useState('');
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('author');
  if (request.data) return <PasswordLink user={request.data} onClose={onClose} />;
  return (
    <FormDialog
      title="Invite a person"
      confirm="Make the link"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ email, role, name: name.trim() || undefined })}
    >
      <TextField label="Email" required value={email} onChange={setEmail} />
      <TextField label="Name" optional value={name} onChange={setName} />
      <RoleField value={role} onChange={setRole} />
    </FormDialog>
  );
}

export function EditDialog({ user, onClose }: PersonDialogProps): ReactNode {
  const request = useRequest(useApi().users.update.mutationOptions({ onSuccess: onClose }));
  const [name, setName] = useState(user.name);
  const [role, setRole] = useState(user.role);
  const [reason, setReason] = useState('');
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
      <TextField label="Name" required value={name} onChange={setName} />
      {!user.owner && <RoleField value={role} onChange={setRole} />}
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function ResetDialog({ user, onClose }: PersonDialogProps): ReactNode {
  const request = useRequest(useApi().users.resetPassword.mutationOptions());
  const [reason, setReason] = useState('');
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
  const request = useRequest(useApi().users.remove.mutationOptions({ onSuccess: onClose }));
  const [reason, setReason] = useState('');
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
