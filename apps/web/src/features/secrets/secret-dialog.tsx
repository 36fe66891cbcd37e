import { type ReactNode, useState } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { FormDialog } from '@/ui/dialog';
import { Field, Textarea, TextField } from '@/ui/field';
import { useToast } from '@/ui/toast';

/** A password field would drop the line breaks of a private key, and browsers would offer to save it. */
export function SecretValueField(props: {
  label: string;
  hint?: string;
  optional?: boolean;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <Field label={props.label} hint={props.hint} optional={props.optional}>
      {(control) => (
        <Textarea
          {...control}
          required={!props.optional}
          rows={2}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          className="font-mono [-webkit-text-security:disc]"
          value={props.value}
          onChange={(event) => props.onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** With no `name` it asks for one. What is typed here is never kept as a draft. */
export function SecretDialog(props: {
  name?: string;
  stored: string[];
  onClose: () => void;
}): ReactNode {
  const toast = useToast();
  const [name, setName] = useState(props.name ?? '');
  const [value, setValue] = useState('');
  const replaces = props.stored.includes(name.trim());
  const request = useRequest(
    useApi().secrets.set.mutationOptions({
      gcTime: 0,
      onSuccess(secret) {
        toast(`Stored ${secret.name}. Workers use it from now on.`);
        props.onClose();
      },
    }),
  );
  const verb = replaces ? 'Replace' : 'Store';
  return (
    <FormDialog
      title={props.name ? `${verb} ${props.name}` : 'New secret'}
      confirm={`${verb} secret`}
      request={request}
      onClose={props.onClose}
      onSubmit={() => request.mutate({ name, value })}
    >
      {!props.name && (
        <TextField
          label="Name"
          hint="The variable that a project or an actor names."
          placeholder="ANTHROPIC_API_KEY"
          required
          value={name}
          onChange={setName}
        />
      )}
      <SecretValueField
        label="Value"
        hint="Nobody can read it back. A variable of that name in a worker's own environment comes first."
        value={value}
        onChange={setValue}
      />
    </FormDialog>
  );
}
