'use client';

import type { SettingView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { explainError, isRefusal } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { FreezeButton, FreezeNotice } from '@/features/approvals/freeze';
import { ReasonField } from '@/features/audit/reason-field';
import { useNames } from '@/features/definitions/definition-queries';
import { RoleNotice } from '@/features/people/roles';
import { Button, IconButton } from '@/ui/button';
import { FieldNote, Input, Select } from '@/ui/field';
import { asText } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Page, Section } from '@/ui/page';
import { useToast } from '@/ui/toast';
import { ConfigurationFile } from './configuration-file';

/** Headings, by the first part of a setting's key. */
const GROUPS: Record<string, string> = {
  profile: 'Defaults',
  actor: 'Defaults',
  budget: 'Defaults',
  plan: 'Limits',
  retention: 'Retention',
  'sign-in': 'Sign-in',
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
  // With the version that the typing began on.
  const [typed, setTyped] = useDraft<{ text: string; version: string } | null>(
    `setting:${setting.key}`,
    null,
  );
  const [reason, setReason] = useDraft(`setting-reason:${setting.key}`, '');
  const mayEdit = useMay('manage_settings');
  const { key } = setting;
  const save = useRequest(
    useApi().settings.set.mutationOptions({
      onSuccess: () => {
        setTyped(null);
        setReason('');
        toast(`Saved ${key}.`);
      },
    }),
  );
  // What was saved is shown, in the server's own form, until the list has been read again.
  const isBehind = save.isSuccess && save.variables.if_version === setting.version;
  const stored = textOf((isBehind ? save.data : setting).value);
  const text = typed?.text ?? stored;
  const isOutdated = !!typed && typed.version !== setting.version && text !== stored && save.isIdle;
  const edit = (value: string): void => {
    save.reset();
    setTyped({
      text: value,
      version: text === stored || !typed ? (isBehind ? save.data : setting).version : typed.version,
    });
  };
  const discard = (): void => {
    save.reset();
    setTyped(null);
  };
  const control = { id, value: text, disabled: !mayEdit, 'aria-describedby': `${id}-note` };
  return (
    <form
      id={key}
      className="scroll-mt-20 grid items-center gap-x-6 gap-y-1.5 px-4 py-2.5 sm:grid-cols-[minmax(0,1fr)_20rem]"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ key, value: text, reason, if_version: typed?.version });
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
          {mayEdit && text !== textOf(setting.default) && (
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
        {text !== stored && <ReasonField value={reason} onChange={setReason} />}
        {(isOutdated || isRefusal(save.error, 'conflict')) && (
          <Notice tone="warn" action={<Button onClick={discard}>Discard my edit</Button>}>
            <p>Someone changed this to {stored || 'none'} while you were editing it.</p>
          </Notice>
        )}
        <FieldNote
          id={`${id}-note`}
          error={
            save.error && !isRefusal(save.error, 'conflict') ? explainError(save.error) : undefined
          }
        />
      </div>
    </form>
  );
}

export function Settings(): ReactNode {
  const query = useQuery(useApi().settings.list.queryOptions());
  const choices: Record<string, string[]> = {
    'profile.default': useNames('profile'),
    'sandbox.isolation': ['bubblewrap', 'container', 'none'],
    'sign-in.sso-only': ['false', 'true'],
  };
  return (
    <Page
      title="Settings"
      lead="These hold for every project and worker of this Coppice."
      actions={
        <>
          <FreezeButton />
          <ConfigurationFile />
        </>
      }
    >
      <RoleNotice permission="manage_settings" />
      <FreezeNotice />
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
    </Page>
  );
}
