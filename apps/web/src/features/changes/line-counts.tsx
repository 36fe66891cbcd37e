import type { FileDiff } from '@coppice/core';
import type { ReactNode } from 'react';

export function LineCounts({ files }: { files: FileDiff[] }): ReactNode {
  const added = files.reduce((sum, file) => sum + file.additions, 0);
  const removed = files.reduce((sum, file) => sum + file.deletions, 0);
  if (added + removed === 0) return null;
  return (
    <span className="whitespace-nowrap font-medium text-xs tabular-nums">
      <span className="text-ok">+{added}</span> <span className="text-bad">−{removed}</span>
    </span>
  );
}
