import { type DefinitionKind, type DefinitionView, PERMISSION_TO_DEFINE } from '@coppice/core';
import {
  Archive,
  ArchiveRestore,
  CircleAlert,
  CircleCheck,
  Play,
  PlugZap,
  TextCursorInput,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { wordError } from '@/api/error-wording';
import { explainError } from '@/api/refusal';
import { useRequest } from '@/api/request';
import { ProjectAccess } from '@/features/people/project-access';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ErrorNotice, Notice } from '@/ui/notice';
import { ArchiveDialog, RenameDialog } from './definition-dialogs';

interface Props {
  kind: DefinitionKind;
  stored: DefinitionView<DefinitionKind>;
  isEdited: boolean;
}

function UpkeepButtons({ kind, stored: { name, state } }: Omit<Props, 'isEdited'>): ReactNode {
  const routes = useApi()[`${kind}s`];
  const [open, setOpen] = useState<'archive' | 'rename'>();
  const restore = useRequest({
    mutationFn: (): Promise<unknown> => routes.archive.call({ name, archived: false }),
  });
  const dialog = { kind, name, onClose: () => setOpen(undefined) };
  const isArchived = state === 'archived';
  return (
    <>
      <ErrorNotice error={restore.error} />
      <Button icon={TextCursorInput} onClick={() => setOpen('rename')}>
        Rename…
      </Button>
      <Button
        icon={isArchived ? ArchiveRestore : Archive}
        busy={restore.isPending}
        onClick={() => (isArchived ? restore.mutate() : setOpen('archive'))}
      >
        {isArchived ? 'Restore' : 'Archive…'}
      </Button>
      {open === 'archive' && <ArchiveDialog {...dialog} />}
      {open === 'rename' && <RenameDialog {...dialog} />}
    </>
  );
}

function ConnectionTest({ name, isEdited }: { name: string; isEdited: boolean }): ReactNode {
  const test = useRequest(useApi().actors.test.mutationOptions());
  const outcome = test.error ? { ok: false, message: explainError(test.error) } : test.data;
  return (
    <>
      <Button
        icon={PlugZap}
        busy={test.isPending}
        disabled={isEdited}
        title={isEdited ? 'Save it first: the test uses the stored actor.' : undefined}
        onClick={() => test.mutate({ name })}
      >
        Test connection
      </Button>
      {outcome && (
        <Dialog title={outcome.ok ? 'It works' : 'It did not work'} onClose={test.reset}>
          <Notice tone={outcome.ok ? 'ok' : 'bad'} icon={outcome.ok ? CircleCheck : CircleAlert}>
            <p className="whitespace-pre-wrap">
              {test.data?.error ? wordError(test.data.error) : outcome.message}
            </p>
          </Notice>
        </Dialog>
      )}
    </>
  );
}

export function DefinitionVerbs({ kind, stored, isEdited }: Props): ReactNode {
  const isArchived = stored.state === 'archived';
  const mayEdit = useMay(PERMISSION_TO_DEFINE[kind]);
  const mayStart = useMay('start');
  return (
    <>
      {kind === 'project' && <ProjectAccess project={stored.name} />}
      {mayEdit && ('provider' in stored || 'command' in stored) && (
        <ConnectionTest name={stored.name} isEdited={isEdited} />
      )}
      {mayEdit && !stored.built_in && <UpkeepButtons kind={kind} stored={stored} />}
      {(kind === 'action' || kind === 'project') && !isArchived && mayStart && (
        <ButtonLink icon={Play} href={`/plans/new?${kind}=${encodeURIComponent(stored.name)}`}>
          Start a plan
        </ButtonLink>
      )}
    </>
  );
}
