import type { InvariantView } from '@coppice/core';
import type { ReactNode } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { both, useDraftFields } from '@/api/drafts';
import { problemAt } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { useNames } from '@/features/definitions/definition-queries';
import { FormDialog } from '@/ui/dialog';
import { Checkbox, SelectField, TextField } from '@/ui/field';
import { linesOf } from '@/ui/format';
import { OutdatedDraft } from '@/ui/outdated-draft';

const BLANK = { owner: '', text: '', name: '', check: '', protected: '' };

function draftOf({ scope, owner, name, text, check = '', ...rest }: InvariantView): typeof BLANK {
  const fields = {
    text,
    check,
    name: name === text ? '' : name,
    protected: rest.protected.join('\n'),
  };
  return { ...fields, owner: owner ? `${scope} ${owner}` : '' };
}

/** Adds an invariant, or replaces `editing` in one step, so that no plan starts without either. */
export function InvariantDialog(props: {
  editing?: InvariantView;
  onClose: () => void;
}): ReactNode {
  const { editing, onClose } = props;
  const isAdmin = useMay('manage_invariants');
  const place = editing
    ? `invariant:${editing.scope}:${editing.owner}:${editing.name}`
    : 'invariant';
  const {
    fields: draft,
    edit,
    catchUp,
    forget,
  } = useDraftFields(place, {
    ...(editing ? draftOf(editing) : BLANK),
    isFinal: editing?.non_overridable ?? false,
    reason: '',
    version: editing?.version,
  });
  const { isFinal, reason } = draft;
  const request = useRequest(
    useApi().invariants.add.mutationOptions({ onSuccess: both(forget, onClose) }),
  );
  const everyOwner = [
    { value: '', label: 'Every plan' },
    ...useNames('project').map((name) => ({ value: `project ${name}`, label: `Project ${name}` })),
    ...useNames('action').map((name) => ({ value: `action ${name}`, label: `Action ${name}` })),
  ];
  const owners = everyOwner.filter(({ value }) => isAdmin || value.startsWith('action '));
  const bind = (
    key: keyof typeof BLANK,
  ): { value: string; error?: string; onChange: (value: string) => void } => ({
    value: draft[key],
    error: problemAt(request.error, key),
    onChange: (value) => edit({ [key]: value }),
  });
  const isBesideField = Object.keys(BLANK).some((key) => problemAt(request.error, key));
  const [scope = '', owner] = (draft.owner || (owners[0]?.value ?? '')).split(' ');
  return (
    <FormDialog
      title={editing ? 'Edit this invariant' : 'Add an invariant'}
      confirm={editing ? 'Save invariant' : 'Add invariant'}
      request={{ ...request, error: isBesideField ? null : request.error }}
      onClose={onClose}
      onSubmit={() =>
        request.mutate({
          ...(owner ? { [scope]: owner } : { non_overridable: isFinal }),
          replace: editing?.name,
          if_version: draft.version,
          reason,
          text: draft.text,
          name: draft.name.trim() || undefined,
          check: draft.check.trim() || undefined,
          protected: linesOf(draft.protected),
        })
      }
    >
      <OutdatedDraft catchUp={catchUp} forget={forget} />
      <TextField
        label="Rule"
        placeholder="Keep the public API compatible"
        required
        multiline
        {...bind('text')}
      />
      {!editing && <SelectField label="Applies to" options={owners} {...bind('owner')} />}
      <TextField
        label="Name"
        hint="For one name, the narrowest scope supplies the text."
        optional
        {...bind('name')}
      />
      <TextField label="Command that checks it" optional code {...bind('check')} />
      <TextField
        label="Protected paths"
        hint="Globs, one on each line."
        optional
        multiline
        code
        {...bind('protected')}
      />
      {!owner && (
        <Checkbox
          label="No narrower scope may override it"
          checked={isFinal}
          onChange={(on) => edit({ isFinal: on })}
        />
      )}
      <ReasonField value={reason} onChange={(text) => edit({ reason: text })} />
    </FormDialog>
  );
}
