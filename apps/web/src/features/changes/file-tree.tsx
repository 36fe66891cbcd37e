import type { FileDiff } from '@coppice/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import {
  Check,
  ChevronRight,
  FileDiff as FileChanged,
  FileMinus,
  FilePlus,
  FileSymlink,
} from 'lucide-react';
import { memo, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { type Status, StatusIcon } from '@/ui/badge';
import { type TreeRow, toTreeRows } from './tree-rows';
import type { Standing } from './viewed-marks';

export const FILE_STATUSES: Record<FileDiff['status'], Status> = {
  added: { label: 'added', tone: 'ok', icon: FilePlus },
  modified: { label: 'modified', tone: 'neutral', icon: FileChanged },
  deleted: { label: 'deleted', tone: 'bad', icon: FileMinus },
  renamed: { label: 'renamed', tone: 'plum', icon: FileSymlink },
};

const ROW_PX = 28;
const INDENT_PX = 14;

const Row = memo(function Row(props: {
  row: TreeRow;
  isCurrent: boolean;
  isViewed: boolean;
  isClosed: boolean;
  onPress: (path: string) => void;
}): ReactNode {
  const { row, isViewed } = props;
  const { file } = row;
  return (
    <li style={{ paddingLeft: row.depth * INDENT_PX }}>
      <button
        type="button"
        title={row.path}
        aria-current={file && props.isCurrent}
        aria-expanded={file ? undefined : !props.isClosed}
        onClick={() => props.onPress(row.path)}
        className="-outline-offset-2 flex h-7 w-full items-center gap-1.5 rounded-md px-1.5 hover:bg-sunken aria-[current=true]:bg-info-soft"
      >
        {file ? (
          <StatusIcon status={FILE_STATUSES[file.status]} className="size-3.5" />
        ) : (
          <ChevronRight className={clsx('size-3.5 text-muted', !props.isClosed && 'rotate-90')} />
        )}
        <span className={clsx('flex-1 truncate text-left', (isViewed || !file) && 'text-muted')}>
          {row.name}
        </span>
        {isViewed && <Check role="img" aria-label="viewed" className="size-3.5 text-ok" />}
      </button>
    </li>
  );
});

/** It renders only the rows near its window, since a diff can have thousands of files. */
export const FileTree = memo(function FileTree(props: {
  caption: string;
  files: FileDiff[];
  current: string | undefined;
  standingOf: (file: FileDiff) => Standing;
  onSelect: (path: string) => void;
}): ReactNode {
  const { files, current } = props;
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const toggle = useCallback(
    (path: string) =>
      setClosed((known) => {
        const next = new Set(known);
        if (!next.delete(path)) next.add(path);
        return next;
      }),
    [],
  );
  const rows = useMemo(() => toTreeRows(files, closed), [files, closed]);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
  });
  const position = rows.findIndex(({ path }) => path === current);
  useEffect(() => {
    if (position >= 0) virtualizer.scrollToIndex(position);
  }, [position, virtualizer]);

  const shown = virtualizer.getVirtualItems();
  return (
    <nav
      aria-label="Changed files"
      className="sticky top-26 flex max-h-[calc(100dvh-10.5rem)] flex-col pt-3 pl-4.5"
    >
      <p className="caption mb-1 px-1.5">{props.caption}</p>
      <div ref={scroller} className="overflow-y-auto pr-2 pb-3 [overflow-anchor:none]">
        <ul
          className="text-sm"
          style={{ height: rows.length * ROW_PX, paddingTop: shown[0]?.start }}
        >
          {shown
            .flatMap(({ index }) => rows[index] ?? [])
            .map((row) => (
              <Row
                key={row.path}
                row={row}
                isCurrent={row.path === current}
                isViewed={!!row.file && props.standingOf(row.file) === 'viewed'}
                isClosed={closed.has(row.path)}
                onPress={row.file ? props.onSelect : toggle}
              />
            ))}
        </ul>
      </div>
    </nav>
  );
});
