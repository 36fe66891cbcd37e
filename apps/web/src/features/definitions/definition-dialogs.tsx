import {
  ARCHIVING_MEANS,
  type DefinitionKind,
  findNameProblem,
  RENAMING_MEANS,
} from '@coppice/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { both, useDraft, useDraftFields } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { ReasonField } from '@/features/audit/reason-field';
import { FormDialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { useToast } from '@/ui/toast';
import { UsesOfDefinition, useUses } from './definition-uses';

interface Props {
  kind: DefinitionKind;
  name: string;
  onClose: () => void;
}

export function ArchiveDialog({ kind, name, onClose }: Props): ReactNode {
  const routes = useApi()[`${kind}s`];
  const [reason, setReason, forget] = useDraft(`archive/${kind}/${name}`, '');
  const archive = useRequest({
    mutationFn: (): Promise<unknown> => routes.archive.call({ name, reason }),
    onSuccess: both(forget, onClose),
  });
  const setting = useUses({ kind, name }).data?.settings[0];
  return (
    <FormDialog
      title={`Archive ${name}`}
      disabled={!!setting}
      confirm={`Archive ${kind}`}
      request={archive}
      onSubmit={() => archive.mutate()}
      onClose={onClose}
    >
      <p>{ARCHIVING_MEANS[kind]} You can restore it at any time.</p>
      <UsesOfDefinition kind={kind} name={name} />
      {setting && (
        <Notice tone="warn">
          <p>
            First name another {kind} in the setting {setting}.
          </p>
        </Notice>
      )}
      <ReasonField value={reason} onChange={setReason} />
    </FormDialog>
  );
}

/** Says what a rename touches, and has it confirmed. `children` are its fields. */
export function ConfirmRename(
  props: Props & {
    disabled?: boolean;
    request: { isPending: boolean; error: Error | null };
    onSubmit: () => void;
    children: ReactNode;
  },
): ReactNode {
  const { kind, name, children, ...form } = props;
  return (
    <FormDialog {...form} title={`Rename ${name}`} confirm={`Rename ${kind}`}>
      {children}
      <p>{RENAMING_MEANS}</p>
      <UsesOfDefinition kind={kind} name={name} />
    </FormDialog>
  );
}

const BLANK = { to: '', reason: '' };

/** The page then finds that its definition has moved, and follows it. */
export function RenameDialog(props: Props): ReactNode {
  const { kind, name } = props;
  const routes = useApi()[`${kind}s`];
  const toast = useToast();
  const { fields: draft, bind, forget } = useDraftFields(`rename/${kind}/${name}`, BLANK);
  const rename = useRequest({
    mutationFn: (): Promise<{ name: string }> => routes.rename.call({ name, ...draft }),
    onSuccess: (renamed) => {
      forget();
      toast(`Renamed to ${renamed.name}.`);
      props.onClose();
    },
  });
  const problem = draft.to ? findNameProblem(draft.to) : undefined;
  return (
    <ConfirmRename
      {...props}
      disabled={!draft.to || !!problem}
      request={rename}
      onSubmit={() => rename.mutate()}
    >
      <TextField label="New name" placeholder={name} error={problem} {...bind('to')} />
      <ReasonField {...bind('reason')} />
    </ConfirmRename>
  );
}
