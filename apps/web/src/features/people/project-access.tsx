import type { MembersView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { Lock, Users, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { both, useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { Avatar } from '@/ui/avatar';
import { Button, IconButton } from '@/ui/button';
import { Dialog, FormDialog } from '@/ui/dialog';
import { Select } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import { ErrorNotice } from '@/ui/notice';

function AddMember({ access: { project, members } }: { access: MembersView }): ReactNode {
  const api = useApi();
  const [email, setEmail] = useState('');
  const add = useRequest(api.members.add.mutationOptions({ onSuccess: () => setEmail('') }));
  const others = (useQuery(api.users.list.queryOptions()).data?.users ?? [])
    .filter(({ id, role }) => role !== 'admin' && !members.some((member) => member.id === id))
    .map((user) => ({ value: user.email, label: `${user.name} (${user.email})` }));
  return (
    <>
      <div className="flex gap-2">
        <Select
          aria-label="Person to add"
          className="min-w-0 flex-1"
          value={email}
          options={[{ value: '', label: 'Choose a person' }, ...others]}
          onChange={setEmail}
        />
        <Button
          variant="primary"
          disabled={!email}
          busy={add.isPending}
          onClick={() => add.mutate({ project, email })}
        >
          Add member
        </Button>
      </div>
      <ErrorNotice error={add.error} />
    </>
  );
}

function Members({ access }: { access: MembersView }): ReactNode {
  const { project, members } = access;
  const isAdmin = useMay('manage_people');
  const remove = useRequest(useApi().members.remove.mutationOptions());
  return (
    <>
      {isAdmin && <AddMember access={access} />}
      <ul aria-label="Members" className="card divide-y text-sm empty:hidden">
        {members.map(({ id, name, email, role }) => (
          <li key={id} className="flex min-h-12 items-center gap-3 px-3 py-1.5">
            <Avatar name={name} />
            <span className="min-w-0 flex-1">
              <span className="block truncate font-medium">{name}</span>
              <span className="block truncate text-muted text-xs">{email}</span>
            </span>
            <span className="text-muted">{sentenceCase(role)}</span>
            {isAdmin && (
              <IconButton
                label={`Remove ${name}`}
                icon={X}
                onClick={() => remove.mutate({ project, email })}
              />
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={remove.error} />
    </>
  );
}

/** `restricted` is what the project is to become. */
function Switch(props: { project: string; restricted: boolean; onClose: () => void }): ReactNode {
  const { project, restricted, onClose } = props;
  const [reason, setReason, forget] = useDraft(`restrict:${project}:${restricted}`, '');
  const request = useRequest(
    useApi().members.restrict.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  const verb = restricted ? 'Limit to members' : 'Open to everyone';
  return (
    <FormDialog
      title={`${verb}?`}
      confirm={verb}
      danger={!restricted}
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ project, restricted, reason })}
    >
      <p>
        {restricted
          ? 'Until you add members, only admins will see this project and its plans.'
          : 'Everyone who can sign in will see this project and all its plans. Its list of members is forgotten.'}
      </p>
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function ProjectAccess({ project }: { project: string }): ReactNode {
  const { data: access } = useQuery(useApi().members.list.queryOptions({ input: { project } }));
  const isAdmin = useMay('manage_people');
  const [open, setOpen] = useState<'list' | 'restrict' | 'unrestrict' | null>(null);
  if (!access) return null;
  const { restricted } = access;
  return (
    <>
      <Button icon={restricted ? Lock : Users} onClick={() => setOpen('list')}>
        Seen by {restricted ? 'members' : 'everyone'}
      </Button>
      {open === 'list' && (
        <Dialog title="Who sees this project" onClose={() => setOpen(null)}>
          <p className="text-sm">
            {restricted
              ? 'Admins, and its members. To anyone else it does not exist, nor do its plans.'
              : 'Everyone who can sign in.'}
          </p>
          {restricted && <Members access={access} />}
          {isAdmin && (
            <Button
              icon={restricted ? Users : Lock}
              onClick={() => setOpen(restricted ? 'unrestrict' : 'restrict')}
            >
              {restricted ? 'Open to everyone…' : 'Limit to members…'}
            </Button>
          )}
        </Dialog>
      )}
      {open && open !== 'list' && (
        <Switch
          project={project}
          restricted={open === 'restrict'}
          onClose={() => setOpen('list')}
        />
      )}
    </>
  );
}
