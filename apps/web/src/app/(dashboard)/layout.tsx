import { API_PREFIX, contract } from '@coppice/core';
import { minifyContractRouter } from '@orpc/contract';
import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import type { ReactNode } from 'react';
import { AccountProvider } from '@/api/account';
import { ApiProvider } from '@/api/client';
import { Shell } from '@/features/shell/shell';
import { currentAccount } from '@/server/auth';

// The browser needs only each route's method and path, not the schemas and their validators.
const routes = minifyContractRouter(contract);

export default async function Layout(props: { children: ReactNode }): Promise<ReactNode> {
  const asked = await headers();
  const path = asked.get('x-path') ?? '/';
  const signIn = path === '/' ? '/sign-in' : `/sign-in?next=${encodeURIComponent(path)}`;
  const account = (await currentAccount(asked)) ?? redirect(signIn);
  return (
    <NuqsAdapter>
      <ApiProvider routes={routes} prefix={API_PREFIX}>
        <AccountProvider initial={account}>
          <Shell>{props.children}</Shell>
        </AccountProvider>
      </ApiProvider>
    </NuqsAdapter>
  );
}
