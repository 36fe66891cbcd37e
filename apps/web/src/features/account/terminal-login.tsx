'use client';

import { loginCode } from '@coppice/core';
import { CircleCheck } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { Button, ButtonLink } from '@/ui/button';
import { ErrorNotice, Notice } from '@/ui/notice';
import { Page } from '@/ui/page';

/** Where the link of `agents login` leads. */
export function TerminalLogin(): ReactNode {
  const [challenge] = useQueryState('challenge', { defaultValue: '' });
  const { email } = useAccount();
  const request = useRequest(useApi().account.approveLogin.mutationOptions());
  return (
    <Page title="Log in a terminal">
      <div className="card max-w-md space-y-4 p-5 text-sm">
        <p className="wrap-anywhere">
          A terminal asks for a token that acts as <strong>{email}</strong>. Approve only if you
          have just run <code className="text-xs">agents login</code> yourself, and it shows this
          code:
        </p>
        <p className="rounded-md border bg-canvas py-3 text-center font-mono text-xl tracking-widest">
          {loginCode(challenge)}
        </p>
        <ErrorNotice error={request.error} />
        {request.isSuccess ? (
          <Notice tone="ok" icon={CircleCheck} role="status">
            <p>Approved. You can go back to the terminal.</p>
          </Notice>
        ) : (
          <div className="flex justify-end gap-2">
            <ButtonLink href="/">It was not me</ButtonLink>
            <Button
              variant="primary"
              busy={request.isPending}
              onClick={() => request.mutate({ challenge })}
            >
              Approve
            </Button>
          </div>
        )}
      </div>
    </Page>
  );
}
