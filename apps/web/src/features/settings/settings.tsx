'use client';

import type { SettingView } from '@coppice/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useApi } from '@/api/client';
import { explainError } from '@/api/refusal';
import { useNames } from '@/features/definitions/definition-queries';
import { Button, IconButton } from '@/ui/button';
import { FieldNote, Input, Select } from '@/ui/field';
import { asText } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Page, Section } from '@/ui/page';
import { useToast } from '@/ui/toast';
import { ConfigurationFile } from './configuration-file';
import { Workers } from './workers';

/** Headings, by the first part of a setting's key. */
const GROUPS: Record<string, string> = {
  profile: 'Defaults',
  actor: 'Defaults',
  budget: 'Defaults',
  plan: 'Limits',
};

function groupOf({ key }: SettingView): string {
  return GROUPS[key.split('.')[0] ?? ''] ?? 'Sandbox and recovery';
}

function textOf(value: unknown): string {
  return Array.isArray(value) ? value.join(', ') : asText(value);
}

function Setting({ setting, choices }: { setting: SettingView; choices?: string[] }): ReactNode {
  const id = useId();
  const toast = useToast();
  const [typed, setTyped] = useState<string | null>(null);
  const { key } = setting;
  const save = useMutation(
    useApi().settings.set.mutationOptions({ onSuccess: () => toast(`Saved ${key}.`) }),
  );
  const stored = textOf(setting.value);
  // Once the stored value has caught up with what was saved, it is shown in the server's own form.
  if (typed !== null && save.isSuccess && textOf(save.data.value) === stored) setTyped(null);
  const text = typed ?? stored;
  const edit = (value: string): void => {
    save.reset();
    setTyped(value);
  };
  const control = { id, value: text, 'aria-describedby': `${id}-note` };
  return (
    <form
      className="grid items-center gap-x-6 gap-y-1.5 px-4 py-2.5 sm:grid-cols-[minmax(0,1fr)_20rem]"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ key, value: text });
      }}
    >
      <label htmlFor={id} className="text-sm">
        <span className="block font-medium">{setting.description}</span>
        <code className="text-muted text-xs">{key}</code>
      </label>
      <div className="flex flex-col gap-1">
        <div className="flex gap-2">
          {choices ? (
            <Select {...control} className="flex-1" options={choices} onChange={edit} />
          ) : (
            <Input
              {...control}
              aria-invalid={save.isError}
              placeholder="None"
              className="min-w-0 truncate"
              onChange={(event) => edit(event.target.value)}
            />
          )}
          {text !== textOf(setting.default) && (
            <IconButton
              label={`Use the default: ${textOf(setting.default) || 'none'}`}
              icon={RotateCcw}
              onClick={() => edit(textOf(setting.default))}
            />
          )}
          {text !== stored && (
            <Button type="submit" variant="primary" busy={save.isPending}>
              Save
            </Button>
          )}
        </div>
        <FieldNote id={`${id}-note`} error={save.error ? explainError(save.error) : undefined} />
      </div>
    </form>
  );
}

export function Settings(): ReactNode {
  const query = useQuery(useApi().settings.list.queryOptions());
  const choices: Record<string, string[]> = {
    'profile.default': useNames('profile'),
    'sandbox.isolation': ['bubblewrap', 'none'],
  };
  return (
    <Page
      title="Settings"
      lead="These hold for every project and worker of this Coppice."
      actions={<ConfigurationFile />}
    >
      <Loaded query={query}>
        {({ settings }) =>
          [...new Set(settings.map(groupOf))].map((group) => (
            <Section key={group} title={group}>
              <div className="card divide-y">
                {settings
                  .filter((setting) => groupOf(setting) === group)
                  .map((setting) => (
                    <Setting key={setting.key} setting={setting} choices={choices[setting.key]} />
                  ))}
              </div>
            </Section>
          ))
        }
      </Loaded>
      <Section title="Workers">
        <Workers />
      </Section>
    </Page>
  );
}
