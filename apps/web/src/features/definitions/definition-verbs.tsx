import type { DefinitionKind, DefinitionView } from '@coppice/core';
import { useMutation } from '@tanstack/react-query';
import { Archive, ArchiveRestore, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { Button, ButtonLink } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';

interface Props {
  kind: DefinitionKind;
  stored: DefinitionView<DefinitionKind>;
  isEdited: boolean;
}

function ArchiveButton({ name, isArchived }: { name: string; isArchived: boolean }): ReactNode {
  const archive = useMutation(useApi().actions.archive.mutationOptions());
  return (
    <>
      <ErrorNotice error={archive.error} />
      <Button
        icon={isArchived ? ArchiveRestore : Archive}
        busy={archive.isPending}
        onClick={() => archive.mutate({ name, archived: !isArchived })}
      >
        {isArchived ? 'Restore' : 'Archive'}
      </Button>
    </>
  );
}

export function DefinitionVerbs({ kind, stored }: Props): ReactNode {
  const isArchived = stored.state === 'archived';
  return (
    <>
      {kind === 'action' && <ArchiveButton name={stored.name} isArchived={isArchived} />}
      {(kind === 'action' || kind === 'project') && !isArchived && (
        <ButtonLink icon={Play} href={`/plans/new?${kind}=${encodeURIComponent(stored.name)}`}>
          Start a plan
        </ButtonLink>
      )}
    </>
  );
}
