'use client';

import type { UserView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { Ellipsis, KeyRound, Pencil, ScrollText, UserMinus, UserPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { IfMay, useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { NewTokenButton, TokenList } from '@/features/account/tokens';
import { Avatar } from '@/ui/avatar';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { SearchInput } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Menu } from '@/ui/menu';
import { Page, Section } from '@/ui/page';
import {
  EditDialog,
  InviteDialog,
  type PersonDialogProps,
  RemoveDialog,
  ResetDialog,
} from './person-dialogs';
import { RoleNotice } from './roles';

type PersonDialog = (props: PersonDialogProps) => ReactNode;

function Row({ user }: { user: UserView }): ReactNode {
  const router = useRouter();
  const isSelf = useAccount().id === user.id;
  const [open, setOpen] = useState<{ dialog: PersonDialog; user: UserView } | null>(null);
  const show = (dialog: PersonDialog) => (): void => setOpen({ dialog, user });
  const reset = user.invited ? 'New invitation link' : 'Reset password';
  const commands = [
    { label: user.owner ? 'Rename' : 'Change role or name', icon: Pencil, run: show(EditDialog) },
    user.kind === 'person' && { label: reset, icon: KeyRound, run: show(ResetDialog) },
    {
      label: 'See what they did',
      icon: ScrollText,
      run: () => router.push(`/audit?user=${encodeURIComponent(user.email)}`),
    },
    !user.owner && { label: 'Remove', icon: UserMinus, run: show(RemoveDialog) },
  ];
  const details = [
    user.owner ? 'Runs the server' : user.email,
    user.sign_in.includes('sso') && 'single sign-on',
    user.kind === 'person' &&
      !user.owner &&
      !user.invited &&
      user.sign_in.length === 0 &&
      'password was reset',
    user.projects.length > 0 && `member of ${user.projects.join(', ')}`,
  ];
  return (
    <li className="flex items-center gap-3 py-2.5 pr-2 pl-4">
      <Avatar name={user.name} />
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2">
          <span className="truncate font-medium">{user.name}</span>
          {isSelf && <Badge>You</Badge>}
          {user.invited && <Badge tone="warn">Invited</Badge>}
          {user.kind === 'ci' && <Badge tone="info">CI</Badge>}
        </p>
        <p className="wrap-anywhere text-muted text-xs">{details.filter(Boolean).join(' · ')}</p>
      </div>
      <span className="text-muted text-sm">{sentenceCase(user.role)}</span>
      <Menu commands={commands.filter((command) => command !== false)}>
        <IconButton label={`Manage ${user.name}`} icon={Ellipsis} />
      </Menu>
      {open && <open.dialog user={open.user} onClose={() => setOpen(null)} />}
    </li>
  );
}

function Everyone(): ReactNode {
  const query = useQuery(useApi().users.list.queryOptions());
  const [search, setSearch] = useState('');
  const matches = ({ name, email, role }: UserView): boolean =>
    `${name} ${email} ${role}`.toLowerCase().includes(search.trim().toLowerCase());
  return (
    <>
      <SearchInput
        label="Search people"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Loaded query={query}>
        {({ users }) =>
          users.some(matches) ? (
            <ul aria-label="People" className="card divide-y">
              {users.filter(matches).map((user) => (
                <Row key={user.id} user={user} />
              ))}
            </ul>
          ) : (
            <p className="text-muted text-sm">Nobody matches.</p>
          )
        }
      </Loaded>
      <Section title="Everyone's tokens">
        <TokenList all />
      </Section>
    </>
  );
}

export function People(): ReactNode {
  const [isInviting, setInviting] = useState(false);
  return (
    <Page
      title="People"
      lead="Nobody can sign up. Each person is invited, with one role for all the projects they see."
      actions={
        <IfMay permission="manage_people">
          <NewTokenButton ci />
          <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
            Invite
          </Button>
        </IfMay>
      }
    >
      <RoleNotice permission="manage_people" />
      <IfMay permission="manage_people">
        <Everyone />
      </IfMay>
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Page>
  );
}
