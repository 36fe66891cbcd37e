'use client';

import { count, listSome, type WebhookView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import {
  ChevronDown,
  ChevronRight,
  Ellipsis,
  KeyRound,
  Pause,
  PencilLine,
  Play,
  Plus,
  Trash2,
  Webhook as WebhookIcon,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { FormDialog } from '@/ui/dialog';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Menu } from '@/ui/menu';
import { ErrorNotice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { ShownOnce } from '@/ui/shown-once';
import { Deliveries, DeliveryBadge } from './deliveries';
import { WebhookDialog } from './webhook-dialog';

function Webhook(props: { webhook: WebhookView; onSecret: (secret: string) => void }): ReactNode {
  const { webhook, onSecret } = props;
  const { name, url, format, events, projects, enabled, last_delivery: last } = webhook;
  const { webhooks } = useApi();
  const [isOpen, setOpen] = useState(false);
  const [dialog, setDialog] = useState<'edit' | 'rotate' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const ping = useRequest(webhooks.ping.mutationOptions({ onSuccess: () => setOpen(true) }));
  const update = useRequest(webhooks.update.mutationOptions());
  const remove = useRequest(webhooks.remove.mutationOptions());
  const rotate = useRequest(
    webhooks.rotate.mutationOptions({
      onSuccess: ({ secret }) => {
        close();
        onSecret(secret);
      },
    }),
  );
  const facts = [
    new URL(url).host,
    format === 'slack' ? 'Slack message' : 'JSON',
    events.length > 0 ? count(events.length, 'event') : 'all events',
    listSome(projects, 2) || 'all projects',
  ];
  const commands = [
    { label: 'Edit…', icon: PencilLine, run: () => setDialog('edit') },
    {
      label: enabled ? 'Pause' : 'Turn on',
      icon: enabled ? Pause : Play,
      run: () => update.mutate({ name, enabled: !enabled }),
    },
    { label: 'Replace the secret…', icon: KeyRound, run: () => setDialog('rotate') },
    { label: 'Delete…', icon: Trash2, run: () => setDialog('delete') },
  ];
  return (
    <article aria-label={name} className="card divide-y overflow-hidden text-sm">
      <div className="flex flex-wrap items-center gap-2 p-2">
        <IconButton
          label={isOpen ? 'Hide the deliveries' : 'Show the deliveries'}
          icon={isOpen ? ChevronDown : ChevronRight}
          onClick={() => setOpen(!isOpen)}
        />
        <div className="wrap-anywhere min-w-0 flex-1 basis-52">
          <h2 className="font-medium">{name}</h2>
          <p className="text-muted text-xs">{facts.join(' · ')}</p>
        </div>
        <div className="ml-auto flex items-center gap-2">
          {enabled ? last && <DeliveryBadge delivery={last} /> : <Badge>Paused</Badge>}
          <Button disabled={!enabled} busy={ping.isPending} onClick={() => ping.mutate({ name })}>
            Send a test
          </Button>
          <Menu commands={commands}>
            <IconButton label={`More for ${name}`} icon={Ellipsis} />
          </Menu>
        </div>
      </div>
      <ErrorNotice error={ping.error ?? update.error} />
      {isOpen && <Deliveries name={name} />}
      {dialog === 'edit' && <WebhookDialog webhook={webhook} onClose={close} />}
      {dialog === 'rotate' && (
        <FormDialog
          title="Replace the signing secret?"
          confirm="Replace secret"
          danger
          request={rotate}
          onClose={close}
          onSubmit={() => rotate.mutate({ name })}
        >
          <p>A receiver that checks signatures refuses deliveries until it has the new secret.</p>
        </FormDialog>
      )}
      {dialog === 'delete' && (
        <FormDialog
          title={`Delete ${name}?`}
          confirm="Delete webhook"
          danger
          request={remove}
          onClose={close}
          onSubmit={() => remove.mutate({ name })}
        >
          <p>Its log goes with it, and pending deliveries are not sent.</p>
        </FormDialog>
      )}
    </article>
  );
}

export function Webhooks(): ReactNode {
  const query = useQuery(useApi().webhooks.list.queryOptions());
  const mayManage = useMay('manage_webhooks');
  const [isAdding, setAdding] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  return (
    <Page
      title="Webhooks"
      lead="Post events to a chat or another service. Each delivery is signed, and retried if it fails."
      actions={
        mayManage && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            New webhook
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <EmptyState icon={WebhookIcon} title="No webhooks">
              Add one to hear in Slack, or anywhere else, when a plan needs a review, lands or
              fails.
            </EmptyState>
          ) : (
            <div className="space-y-3">
              {webhooks.map((webhook) => (
                <Webhook key={webhook.name} webhook={webhook} onSecret={setSecret} />
              ))}
            </div>
          )
        }
      </Loaded>
      {isAdding && <WebhookDialog onSecret={setSecret} onClose={() => setAdding(false)} />}
      {secret && (
        <ShownOnce
          title="The signing secret"
          label="Signing secret"
          secret={secret}
          onClose={() => setSecret(null)}
        >
          It is shown only now. A receiver checks deliveries with it, using any Standard Webhooks
          library. Slack does not need it.
        </ShownOnce>
      )}
    </Page>
  );
}
