'use client';

import { PASSWORD_LENGTH } from '@coppice/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useEntry } from '@/api/entry';
import { ButtonLink } from '@/ui/button';
import { Skeleton } from '@/ui/loaded';
import { ErrorNotice } from '@/ui/notice';
import { EntryField, EntryForm, ProviderButton, type WaysIn } from './entry-form';

/** Where an invitation or a reset link leads. */
export function Welcome(waysIn: WaysIn): ReactNode {
  const entry = useEntry();
  const link = useMutation({ mutationFn: (secret: string) => entry.readLink({ secret }) });
  const { mutate: read, data: person, variables: secret = '' } = link;
  useEffect(() => {
    const readAddress = (): void => read(location.hash.slice(1) || 'none');
    readAddress();
    addEventListener('hashchange', readAddress);
    return () => removeEventListener('hashchange', readAddress);
  }, [read]);

  return (
    <>
      <h1 className="font-semibold text-xl tracking-tight">
        {waysIn.isSsoOnly ? 'Welcome' : 'Set your password'}
      </h1>
      <ErrorNotice error={link.error} />
      {link.error && <ButtonLink href="/sign-in">Go to sign-in</ButtonLink>}
      {!person && !link.error && <Skeleton />}
      {person && (
        <>
          <ProviderButton {...waysIn} next="/" />
          {!waysIn.isSsoOnly && (
            <EntryForm
              confirm="Set password and sign in"
              next="/"
              send={(field) =>
                entry.setPassword({ secret, name: field('name'), password: field('password') })
              }
            >
              <EntryField label="Email" autoComplete="username" readOnly value={person.email} />
              <EntryField
                label="Name"
                name="name"
                hint="Shown on your comments and approvals."
                autoComplete="name"
                defaultValue={person.name}
              />
              <EntryField
                label="Password"
                name="password"
                type="password"
                hint={`At least ${PASSWORD_LENGTH.min} characters.`}
                autoComplete="new-password"
                minLength={PASSWORD_LENGTH.min}
              />
            </EntryForm>
          )}
        </>
      )}
    </>
  );
}
