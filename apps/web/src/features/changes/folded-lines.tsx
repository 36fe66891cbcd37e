import { count, type FileDiff } from '@coppice/core';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { whyFolded } from './file-notes';

export function FoldedLines({ file, onShow }: { file: FileDiff; onShow: () => void }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-3 gap-y-2 p-4 text-muted text-sm">
      {whyFolded(file)}
      <Button className="text-ink" onClick={onShow}>
        Show {count(file.additions + file.deletions, 'changed line')}
      </Button>
    </div>
  );
}
