'use client';

import { aRole, PASSWORD_LENGTH } from '@coppice/core';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { EntryField } from '@/features/sign-in/entry-form';
import { Avatar } from '@/ui/avatar';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { Page, Section } from '@/ui/page';
import { useToast } from '@/ui/toast';
import { NewTokenButton, TokenList } from './tokens';

function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const toast = useToast();
  const onSuccess = (): void => {
    toast('Changed your password.');
    onClose();
  };
  const request = useRequest(useApi().account.changePassword.mutationOptions({ onSuccess }));
  const [current_password, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  return (
    <FormDialog
      title="Change your password"
      confirm="Change password"
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate({ current_password, password })}
    >
      <EntryField
        label="Current password"
        type="password"
        autoComplete="current-password"
        onChange={(event) => setCurrent(event.target.value)}
      />
      <EntryField
        label="New password"
        hint={`At least ${PASSWORD_LENGTH.min} characters. Your other browsers are signed out.`}
        type="password"
        autoComplete="new-password"
        minLength={PASSWORD_LENGTH.min}
        onChange={(event) => setPassword(event.target.value)}
      />
    </FormDialog>
  );
}

export function Account(): ReactNode {
  const { name, email, role, has_password } = useAccount();
  const [isChanging, setChanging] = useState(false);
  return (
    <Page title="Your account" actions={<NewTokenButton />}>
      <div className="card flex flex-wrap items-center gap-3 p-4">
        <Avatar name={name} className="size-9" />
        <div className="wrap-anywhere min-w-0 flex-1 basis-48">
          <p className="font-medium">{name}</p>
          <p className="text-muted text-sm">
            {email} · You are {aRole(role)}
          </p>
        </div>
        {has_password && (
          <Button icon={KeyRound} onClick={() => setChanging(true)}>
            Change password…
          </Button>
        )}
      </div>
      <Section title="Your tokens">
        <TokenList />
      </Section>
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </Page>
  );
}
