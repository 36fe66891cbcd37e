import type { FileDiff } from '@coppice/core';
import clsx from 'clsx';
import { ChevronDown, ChevronRight, FileText, FoldVertical, PencilLine } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { ThreadCount } from '@/features/discussion/line-threads';
import { DropButton } from '@/features/editing/drop-button';
import { FileEditor, hasText, isRealFile, useFileEdit } from '@/features/editing/file-editor';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { Checkbox } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import type { FileCursor } from './current-file';
import type { DiffEntry } from './diff-entries';
import { useIsDrawn } from './draw-later';
import { FileBody } from './file-body';
import { CLOSED_PX, estimateHeight } from './file-notes';
import { FILE_STATUSES } from './file-tree';
import { type DiffScene, type FileView, hasMoreLines, toggleWhole } from './file-view';
import { LineCounts } from './line-counts';
import { focusChange, moveByArrows } from './line-focus';
import type { Standing } from './viewed-marks';

interface Props {
  scene: DiffScene;
  file: FileDiff;
  view: FileView;
  standing: Standing;
  onViewed: (file: FileDiff, viewed: boolean) => void;
}

export function isOpen(view: FileView, standing: Standing): boolean {
  return view.isOpen ?? standing !== 'viewed';
}

const Heading = memo(function Heading(
  props: Props & { mayEdit: boolean; onEdit: ReturnType<typeof useFileEdit>[1] },
): ReactNode {
  const { scene, file, view, standing } = props;
  const { plan } = scene;
  const isShown = isOpen(view, standing);
  const changeView = (change: FileView): void => scene.changeView(file.path, change);
  const startEditing = (): void => {
    props.onEdit({ message: '' });
    changeView({ isOpen: true });
  };
  return (
    <div
      className={clsx(
        'sticky top-10 z-10 flex min-h-10 items-center gap-x-2 rounded-lg max-sm:flex-wrap bg-surface pr-3 pl-1 md:top-26',
        isShown && 'rounded-b-none border-b',
      )}
    >
      <IconButton
        label={isShown ? 'Collapse the file' : 'Expand the file'}
        icon={isShown ? ChevronDown : ChevronRight}
        onClick={() => changeView({ isOpen: !isShown })}
      />
      <h2 className="wrap-anywhere min-w-0 py-1 font-medium font-mono text-xs max-sm:max-w-[calc(100%-3rem)]">
        {file.old_path && <span className="text-muted">{file.old_path} → </span>}
        {file.path}
      </h2>
      {file.status !== 'modified' && (
        <Badge tone={FILE_STATUSES[file.status].tone}>{sentenceCase(file.status)}</Badge>
      )}
      {standing === 'lapsed' && <Badge tone="plum">Changed since you viewed it</Badge>}
      <div className="ml-auto flex min-h-9 shrink-0 items-center gap-2">
        <LineCounts files={[file]} />
        <ThreadCount plan={plan} path={file.path} />
        <div className="flex">
          {hasMoreLines(file) && (
            <IconButton
              label={view.isWhole ? 'Show only the changes' : 'Show the whole file'}
              icon={view.isWhole ? FoldVertical : FileText}
              onClick={() => changeView(toggleWhole(view))}
            />
          )}
          {props.mayEdit && hasText(file) && (
            <IconButton label="Edit this file" icon={PencilLine} onClick={startEditing} />
          )}
          {props.mayEdit && !scene.isComparison && <DropButton plan={plan} file={file} />}
        </div>
        <Checkbox
          label="Viewed"
          checked={standing === 'viewed'}
          onChange={(viewed) => props.onViewed(file, viewed)}
        />
      </div>
    </div>
  );
});

export const FileCard = memo(function FileCard(
  props: Omit<Props, 'file'> & { entry: DiffEntry; isCurrent: boolean; cursor: FileCursor },
): ReactNode {
  const { entry, isCurrent, cursor, ...rest } = props;
  const { scene, view, standing } = rest;
  const { file, step } = entry;
  const [edit, setEdit] = useFileEdit(scene.plan, file.path);
  const isEditing = edit !== null && !scene.isPast;
  const mayEdit = scene.mayEdit && isRealFile(file);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const entrance = isCurrent && cursor.takeFocus();
    if (!entrance || !card.current) return;
    if (entrance === 'card' || !focusChange(card.current, entrance))
      card.current.focus({ preventScroll: true });
  }, [isCurrent, cursor]);

  const isDrawn = useIsDrawn(card) || isCurrent;
  const body = isDrawn ? (
    <FileBody scene={scene} file={file} step={step} view={view} />
  ) : (
    <div style={{ height: estimateHeight(file) - CLOSED_PX }} />
  );
  return (
    <article
      ref={card}
      aria-label={file.path}
      aria-current={isCurrent || undefined}
      tabIndex={-1}
      className={clsx('card outline-none', isCurrent && 'border-info')}
      onFocus={() => cursor.follow(entry)}
      onKeyDown={moveByArrows}
    >
      <Heading {...rest} file={file} mayEdit={mayEdit && !isEditing} onEdit={setEdit} />
      {isOpen(view, standing) &&
        (isEditing ? (
          <FileEditor plan={scene.plan} file={file} mayEdit={mayEdit}>
            {body}
          </FileEditor>
        ) : (
          body
        ))}
    </article>
  );
});
