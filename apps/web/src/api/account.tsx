'use client';

import { type AccountView, may, type Permission } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use } from 'react';
import { useApi } from './client';

const AccountContext = createContext<AccountView | null>(null);

/** Starts from what the server rendered, and follows a change of role while the page is open. */
export function AccountProvider(props: { initial: AccountView; children: ReactNode }): ReactNode {
  const { data } = useQuery(useApi().account.get.queryOptions({ initialData: props.initial }));
  return <AccountContext value={data}>{props.children}</AccountContext>;
}

export function useAccount(): AccountView {
  const account = use(AccountContext);
  if (!account) throw new Error('useAccount needs an AccountProvider above it.');
  return account;
}

/** Only decides what to offer. The server asks the same policy again. */
export function useMay(permission: Permission): boolean {
  return may(useAccount(), permission);
}

export function IfMay(props: { permission: Permission; children: ReactNode }): ReactNode {
  return useMay(props.permission) && props.children;
}
