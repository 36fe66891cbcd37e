import { API_PREFIX, contract } from '@coppice/core';
import { minifyContractRouter } from '@orpc/contract';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import type { ReactNode } from 'react';
import { ApiProvider } from '@/api/client';
import { Shell } from '@/features/shell/shell';

// The browser needs only each route's method and path, not the schemas and their validators.
const routes = minifyContractRouter(contract);

export default async function Layout(props: { children: ReactNode }): Promise<ReactNode> {
  return (
    <NuqsAdapter>
      <ApiProvider routes={routes} prefix={API_PREFIX}>
        <Shell user="owner">{props.children}</Shell>
      </ApiProvider>
    </NuqsAdapter>
  );
}
