import { type ApiInputs, MODEL_PROVIDERS } from '@coppice/core';
import type { ComponentProps, ReactNode } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import { asText } from '@/ui/format';
import { ErrorNotice } from '@/ui/notice';
import type { Values } from './form-field';

type Source = ApiInputs['actors']['models'];

/** Asks only on a click, since a worker sends its key to the address, which may be half typed. */
export function ModelChooser(props: {
  source: Source;
  label: string;
  value: string;
  onChange: (model: string) => void;
}): ReactNode {
  const { source, label, value, onChange } = props;
  const list = useRequest(useApi().actors.models.mutationOptions());
  const isCurrent = JSON.stringify(list.variables) === JSON.stringify(source);
  const models = isCurrent ? list.data?.models : undefined;
  if (models?.length === 0) return <p className="text-muted text-xs">It lists no models.</p>;
  if (models) {
    return (
      <SelectField
        label={label}
        value={models.includes(value) ? value : ''}
        options={[{ value: '', label: 'Choose one' }, ...models]}
        onChange={(model) => model && onChange(model)}
      />
    );
  }
  return (
    <div className="space-y-2">
      <Button busy={list.isPending} onClick={() => list.mutate(source)}>
        List {source.provider ? `the models of ${source.provider}` : 'its models'}
      </Button>
      <ErrorNotice error={isCurrent ? list.error : null} />
    </div>
  );
}

function toSource({ kind, name, provider, base_url, api_key_env }: Values): Source {
  if (kind === 'acp') return { name: asText(name) };
  return {
    provider: MODEL_PROVIDERS.find((it) => it === provider),
    base_url: asText(base_url) || undefined,
    api_key_env: asText(api_key_env) || undefined,
  };
}

export function ModelField({
  actor,
  ...props
}: ComponentProps<typeof TextField> & { actor: Values }): ReactNode {
  const mayList = useMay('manage_actors');
  const { value, onChange } = props;
  return (
    <div className="space-y-2">
      <TextField {...props} code />
      {mayList && (
        <ModelChooser source={toSource(actor)} label="On offer" value={value} onChange={onChange} />
      )}
    </div>
  );
}
