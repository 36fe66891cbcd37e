import type { FileDiff } from '@coppice/core';
import {
  Check,
  ChevronRight,
  FileDiff as FileChanged,
  FileMinus,
  FilePlus,
  FileSymlink,
} from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import { type Status, StatusIcon } from '@/ui/badge';

export const FILE_STATUSES: Record<FileDiff['status'], Status> = {
  added: { label: 'added', tone: 'ok', icon: FilePlus },
  modified: { label: 'modified', tone: 'neutral', icon: FileChanged },
  deleted: { label: 'deleted', tone: 'bad', icon: FileMinus },
  renamed: { label: 'renamed', tone: 'plum', icon: FileSymlink },
};

type Folder = Map<string, Folder | FileDiff>;

function foldersOf(files: FileDiff[]): Folder {
  const root: Folder = new Map();
  for (const file of files) {
    // A folder's name keeps its slash, so that a file which became a folder is listed as both.
    const names = file.path.split(/(?<=\/)/);
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.has(name)) folder.set(name, new Map());
      folder = folder.get(name) as Folder;
    }
    folder.set(names.at(-1) ?? '', file);
  }
  return root;
}

/** A folder that holds only another folder shares its row. */
function joined(name: string, folder: Folder): [string, Folder] {
  const [[innerName, inner] = []] = folder;
  return folder.size === 1 && inner instanceof Map
    ? joined(name + innerName, inner)
    : [name, folder];
}

const ROW =
  'flex h-7 w-full items-center gap-1.5 rounded-md px-1.5 -outline-offset-2 hover:bg-sunken';

const FileRow = memo(function FileRow(props: {
  name: string;
  file: FileDiff;
  isCurrent: boolean;
  isViewed: boolean;
  onSelect: (path: string) => void;
}): ReactNode {
  const { file, isViewed } = props;
  return (
    <li className="[contain-intrinsic-height:auto_1.75rem] [content-visibility:auto]">
      <button
        type="button"
        title={file.path}
        aria-current={props.isCurrent}
        onClick={() => props.onSelect(file.path)}
        className={`${ROW} aria-[current=true]:bg-info-soft`}
      >
        <StatusIcon status={FILE_STATUSES[file.status]} className="size-3.5" />
        <span className={`flex-1 truncate text-left ${isViewed ? 'text-muted' : ''}`}>
          {props.name}
        </span>
        {isViewed && <Check role="img" aria-label="viewed" className="size-3.5 text-ok" />}
      </button>
    </li>
  );
});

export const FileTree = memo(function FileTree(props: {
  files: FileDiff[];
  current: string | null;
  isViewed: (file: FileDiff) => boolean;
  onSelect: (path: string) => void;
}): ReactNode {
  const root = useMemo(() => foldersOf(props.files), [props.files]);
  const rowsOf = (folder: Folder): ReactNode[] =>
    [...folder].map(([name, entry]) => {
      if (!(entry instanceof Map)) {
        return (
          <FileRow
            key={name}
            name={name}
            file={entry}
            isCurrent={entry.path === props.current}
            isViewed={props.isViewed(entry)}
            onSelect={props.onSelect}
          />
        );
      }
      const [label, inner] = joined(name, entry);
      return (
        <li key={name}>
          <details open>
            <summary className={`${ROW} text-muted`}>
              <ChevronRight className="size-3.5 [[open]>summary>&]:rotate-90" />
              <span className="truncate">{label.slice(0, -1)}</span>
            </summary>
            <ul className="ml-3 border-l pl-1">{rowsOf(inner)}</ul>
          </details>
        </li>
      );
    });
  return <ul className="text-sm">{rowsOf(root)}</ul>;
});
