'use client';

import type { SecretView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { CircleAlert, KeyRound, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { Button, IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Page, Section } from '@/ui/page';
import { Ago } from '@/ui/time';
import { SecretDialog } from './secret-dialog';

function describeUse(users: string[]): string {
  return users.length > 0 ? `Named by ${users.join(', ')}` : 'No definition names it';
}

function Row(props: { name: string; facts: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li aria-label={props.name} className="flex flex-wrap items-center gap-2 px-4 py-2.5">
      <div className="wrap-anywhere min-w-0 flex-1 basis-52">
        <code className="font-medium">{props.name}</code>
        <p className="text-muted text-xs">{props.facts}</p>
      </div>
      {props.children}
    </li>
  );
}

function StoredSecret({
  secret,
  onReplace,
}: {
  secret: SecretView;
  onReplace: () => void;
}): ReactNode {
  const { name, used_by, set_by, set_at } = secret;
  const [isRemoving, setRemoving] = useState(false);
  const close = (): void => setRemoving(false);
  const remove = useRequest(useApi().secrets.remove.mutationOptions({ onSuccess: close }));
  return (
    <Row
      name={name}
      facts={
        <>
          {describeUse(used_by)} · set by {set_by} <Ago at={set_at} />
        </>
      }
    >
      <Button onClick={onReplace}>Replace</Button>
      <IconButton label={`Remove ${name}`} icon={Trash2} onClick={() => setRemoving(true)} />
      {isRemoving && (
        <FormDialog
          title={`Remove ${name}?`}
          confirm="Remove secret"
          danger
          request={remove}
          onClose={close}
          onSubmit={() => remove.mutate({ name })}
        >
          <p>
            {describeUse(used_by)}. Plans that need it will stop, unless the workers have it in
            their own environment.
          </p>
        </FormDialog>
      )}
    </Row>
  );
}

export function Secrets(): ReactNode {
  const query = useQuery(useApi().secrets.list.queryOptions());
  const mayManage = useMay('manage_secrets');
  const [editing, setEditing] = useState<{ name?: string } | null>(null);
  return (
    <Page
      title="Secrets"
      lead="Keys and tokens for models, code hosts and projects. They are encrypted, and every worker can use them."
      actions={
        mayManage && (
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            New secret
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ secrets, missing, key_problem }) => (
          <>
            {key_problem && (
              <Notice tone="bad" icon={CircleAlert} role="alert">
                <p className="wrap-anywhere whitespace-pre-line">{key_problem}</p>
              </Notice>
            )}
            {secrets.length === 0 ? (
              <EmptyState icon={KeyRound} title="No stored secrets">
                Store a model provider's key here, and no worker needs a restart.
              </EmptyState>
            ) : (
              <ul className="card divide-y text-sm">
                {secrets.map((it) => (
                  <StoredSecret key={it.name} secret={it} onReplace={() => setEditing(it)} />
                ))}
              </ul>
            )}
            {missing.length > 0 && (
              <Section title="Not stored">
                <ul className="card divide-y text-sm">
                  {missing.map(({ name, used_by }) => (
                    <Row
                      key={name}
                      name={name}
                      facts={`${describeUse(used_by)}. A worker may have it in its own environment.`}
                    >
                      <Button onClick={() => setEditing({ name })}>Store</Button>
                    </Row>
                  ))}
                </ul>
              </Section>
            )}
            {editing && (
              <SecretDialog
                name={editing.name}
                stored={secrets.map(({ name }) => name)}
                onClose={() => setEditing(null)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
