'use client';

import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEntry } from '@/api/entry';
import { Notice } from '@/ui/notice';
import { EntryField, EntryForm, ProviderButton, type WaysIn } from './entry-form';

const NO_ACCOUNT = 'That address has no account here. Ask an admin to add you.';

/** By the code in the address. The text of an address is never shown, since anyone can write one. */
const REFUSALS = new Map([
  ['INVALID_TOKEN', 'That link was already used, or has expired.'],
  ['signup_disabled', NO_ACCOUNT],
  ['failed_to_create_session', NO_ACCOUNT],
  ['account_not_linked', 'The provider has not verified your email address.'],
  ['email_not_found', 'The provider gave no email address for you.'],
  [
    'other_identity',
    'Your account here is tied to another identity at the provider. Ask an admin to reset your password.',
  ],
  ['access_denied', 'The provider did not let you in.'],
]);
const OTHERWISE =
  "Signing in did not work. Try again. If it still fails, the server's log says why.";

export function SignIn(props: WaysIn & { refusal?: string; next: string }): ReactNode {
  const { refusal, next, isSsoOnly } = props;
  const entry = useEntry();
  return (
    <>
      <h1 className="font-semibold text-xl tracking-tight">Sign in</h1>
      {refusal !== undefined && (
        <Notice tone="bad" icon={CircleAlert} role="alert">
          <p>{REFUSALS.get(refusal) ?? OTHERWISE}</p>
        </Notice>
      )}
      <ProviderButton {...props} />
      {!isSsoOnly && (
        <EntryForm
          confirm="Sign in"
          next={next}
          send={(field) => entry.signIn({ email: field('email'), password: field('password') })}
        >
          <EntryField label="Email" name="email" type="email" autoComplete="username" />
          <EntryField
            label="Password"
            name="password"
            type="password"
            autoComplete="current-password"
          />
        </EntryForm>
      )}
      <div className="space-y-2 border-t pt-4 text-muted text-sm">
        <p>For an account{!isSsoOnly && ' or a new password'}, ask an admin.</p>
        <p>
          If you run this server,{' '}
          <code className="select-all text-ink text-xs">agents open --owner</code> on its machine
          gives a link that signs you in.
        </p>
      </div>
    </>
  );
}
