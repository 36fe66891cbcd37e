import { WEBHOOK_EVENTS, type WebhookFormat, type WebhookView } from '@coppice/core';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { both, useDraftFields } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { useNames } from '@/features/definitions/definition-queries';
import { FormDialog } from '@/ui/dialog';
import { Checkbox, SelectField, TextField } from '@/ui/field';
import { OutdatedDraft } from '@/ui/outdated-draft';

type Fields = Pick<WebhookView, 'name' | 'url' | 'format' | 'events' | 'projects'>;

const BLANK: Fields = { name: '', url: '', format: 'json', events: [], projects: [] };
const FORMATS = [
  { value: 'json', label: 'JSON' },
  { value: 'slack', label: 'Slack message' },
];

function Some<Item extends string>(props: {
  label: string;
  all: readonly Item[];
  chosen: Item[];
  onChange: (chosen: Item[]) => void;
}): ReactNode {
  const { chosen, onChange } = props;
  return (
    <fieldset>
      <legend className="mb-1.5 font-medium">
        {props.label}{' '}
        <span className="ml-1 font-normal text-muted text-xs">All, unless you choose some</span>
      </legend>
      <div className="wrap-anywhere grid gap-x-3 gap-y-1.5 sm:grid-cols-2">
        {[...new Set([...props.all, ...chosen])].map((item) => (
          <Checkbox
            key={item}
            label={item}
            checked={chosen.includes(item)}
            onChange={(on) => onChange(on ? [...chosen, item] : chosen.filter((it) => it !== item))}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** With no `webhook` it adds one. */
export function WebhookDialog(props: {
  webhook?: WebhookView;
  onSecret?: (secret: string) => void;
  onClose: () => void;
}): ReactNode {
  const { webhook, onClose } = props;
  const api = useApi();
  // It keeps the version that was opened, so that another admin's change is a conflict.
  const [opened] = useState<Fields>(webhook ?? BLANK);
  // An address can be a secret, so the browser does not store it.
  const { fields, edit, catchUp, forget } = useDraftFields(
    `webhook:${webhook?.name ?? ''}`,
    opened,
    {
      isStored: false,
    },
  );
  const request = useRequest({
    mutationFn: async () => {
      if (webhook) await api.webhooks.update.call(fields);
      else props.onSecret?.((await api.webhooks.create.call(fields)).secret);
    },
    onSuccess: both(forget, onClose),
  });
  return (
    <FormDialog
      title={webhook ? `Edit ${webhook.name}` : 'New webhook'}
      confirm={webhook ? 'Save' : 'Add webhook'}
      request={request}
      onClose={onClose}
      onSubmit={() => request.mutate()}
    >
      <OutdatedDraft catchUp={catchUp} forget={forget} />
      {!webhook && (
        <TextField
          label="Name"
          placeholder="team-chat"
          required
          value={fields.name}
          onChange={(name) => edit({ name })}
        />
      )}
      <TextField
        label="Address"
        hint="Workers post to it, and follow no redirect."
        code
        required
        value={fields.url}
        onChange={(url) => edit({ url })}
      />
      <SelectField
        label="Format"
        options={FORMATS}
        value={fields.format}
        onChange={(format) => edit({ format: format as WebhookFormat })}
      />
      <Some
        label="Events"
        all={WEBHOOK_EVENTS}
        chosen={fields.events}
        onChange={(events) => edit({ events })}
      />
      <Some
        label="Projects"
        all={useNames('project', { archived: true })}
        chosen={fields.projects}
        onChange={(projects) => edit({ projects })}
      />
    </FormDialog>
  );
}
