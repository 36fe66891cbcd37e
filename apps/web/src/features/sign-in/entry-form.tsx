import { KeyRound } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useIsClient } from 'usehooks-ts';
import { useEntry } from '@/api/entry';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { Field, type FieldText, Input } from '@/ui/field';
import { ErrorNotice } from '@/ui/notice';

/** Keeps its own value, so that nothing is lost of what is typed before the page's script has loaded. */
export function EntryField(props: FieldText & ComponentProps<'input'>): ReactNode {
  const { label, hint, ...input } = props;
  return (
    <Field label={label} hint={hint}>
      {(control) => <Input required {...control} {...input} />}
    </Field>
  );
}

export function EntryForm(props: {
  confirm: string;
  next: string;
  send: (field: (name: string) => string) => Promise<unknown>;
  children: ReactNode;
}): ReactNode {
  const isReady = useIsClient();
  const request = useRequest({
    mutationFn: (form: FormData) => props.send((name) => String(form.get(name) ?? '')),
    onSuccess: () => location.replace(props.next),
  });
  return (
    <form
      method="post"
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        request.mutate(new FormData(event.currentTarget));
      }}
    >
      {props.children}
      <ErrorNotice error={request.error} />
      <Button
        type="submit"
        variant="primary"
        className="w-full"
        disabled={!isReady}
        busy={request.isPending || request.isSuccess}
      >
        {props.confirm}
      </Button>
    </form>
  );
}

export interface WaysIn {
  provider?: string;
  isSsoOnly: boolean;
}

export function ProviderButton(props: WaysIn & { next: string }): ReactNode {
  const entry = useEntry();
  const isReady = useIsClient();
  const request = useRequest({
    mutationFn: () => entry.singleSignOn({ next: props.next }),
    onSuccess: ({ url }) => location.assign(url),
  });
  if (!props.provider) return null;
  return (
    <>
      <Button
        icon={KeyRound}
        variant={props.isSsoOnly ? 'primary' : undefined}
        className="w-full"
        disabled={!isReady}
        busy={request.isPending}
        onClick={() => request.mutate()}
      >
        Continue with {props.provider}
      </Button>
      <ErrorNotice error={request.error} />
      {!props.isSsoOnly && (
        <p className="flex items-center gap-3 text-muted text-xs before:flex-1 before:border-line before:border-t after:flex-1 after:border-line after:border-t">
          or
        </p>
      )}
    </>
  );
}
