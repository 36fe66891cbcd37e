import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Logo } from '@/features/shell/logo';
import { Notice } from '@/ui/notice';

export function SignIn({ linkRefused }: { linkRefused: boolean }): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center bg-canvas p-4">
      <div className="card w-full max-w-sm space-y-4 p-6 shadow-xs">
        <Logo />
        <h1 className="font-semibold text-xl tracking-tight">Sign in</h1>
        {linkRefused && (
          <Notice tone="bad" icon={CircleAlert} role="alert">
            <p>That link was already used, or has expired.</p>
          </Notice>
        )}
        <p className="text-muted">Run this on the machine where Coppice is running:</p>
        <pre className="select-all rounded-md border bg-canvas px-3 py-2 text-sm">agents open</pre>
        <p className="text-muted text-sm">
          It gives a link that signs you in, and works once. In a clone of the repository, the same
          command is <code className="text-xs">node bin/agents.mjs open</code>.
        </p>
      </div>
    </main>
  );
}
