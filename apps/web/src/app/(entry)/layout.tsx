import { ENTRY_PREFIX, entryContract } from '@coppice/core';
import { minifyContractRouter } from '@orpc/contract';
import type { ReactNode } from 'react';
import { EntryProvider } from '@/api/entry';
import { Logo } from '@/features/shell/logo';

const routes = minifyContractRouter(entryContract);

export default function Layout(props: { children: ReactNode }): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center bg-canvas p-4">
      <div className="card w-full max-w-sm space-y-4 p-6 shadow-xs">
        <Logo />
        <EntryProvider routes={routes} prefix={ENTRY_PREFIX}>
          {props.children}
        </EntryProvider>
      </div>
    </main>
  );
}
