import { count, type FileDiff } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ChevronDown, ChevronRight, PencilLine } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useApi } from '@/api/client';
import { ThreadCount, useLineComments } from '@/features/discussion/line-threads';
import { DropButton } from '@/features/editing/drop-button';
import { FileEditor, hasText, useFileEdit } from '@/features/editing/file-editor';
import { usePlace } from '@/features/plan/place';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { Checkbox } from '@/ui/field';
import { sentenceCase } from '@/ui/format';
import { isLong, modeNote, whyNoLines } from './file-notes';
import { FILE_STATUSES } from './file-tree';
import { HunkLines } from './hunk-lines';
import { authorsOf, parseHunks } from './hunks';
import { LineCounts } from './line-counts';
import { type DecisionsByKey, StepLink } from './step-link';

interface Props {
  plan: string;
  file: FileDiff;
  /** Show only the hunks of this step. */
  step: string | null;
  decisions: DecisionsByKey;
  split: boolean;
  /** The plan takes edits, and its present version is on screen. */
  mayEdit: boolean;
}

function Strip(props: {
  steps: string[];
  action?: ReactNode;
  decisions: DecisionsByKey;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex min-h-7 flex-wrap items-center gap-x-3 bg-canvas px-3 text-xs">
      <span className="mr-auto text-muted">{props.children}</span>
      {props.steps.map((step) => (
        <StepLink key={step} step={step} decisions={props.decisions} />
      ))}
      {props.action}
    </div>
  );
}

function Hunks({ plan, file, step, decisions, split, mayEdit }: Props): ReactNode {
  const [{ at, since }] = usePlace();
  const hunks = useMemo(() => parseHunks(file.patch), [file.patch]);
  const comments = useLineComments(plan, file);
  // Blame numbers the lines of the base and of the current version, and of no other.
  const canBlame = file.steps.length > 1 && !at;
  const blame = useQuery(
    useApi().plans.blame.queryOptions({ input: { plan, path: file.path }, enabled: canBlame }),
  );
  const ranges =
    (canBlame && blame.data?.ranges.filter(({ side }) => !since || side === 'new')) || [];
  // A comparison has other hunks than the whole diff, and a lone hunk is the whole file.
  const mayDrop = mayEdit && !since && hunks.length > 1;
  const authored = hunks.map((hunk, index) => {
    const authors = authorsOf(hunk, ranges);
    return { hunk, index, steps: authors.length > 0 ? authors : file.steps };
  });
  const shown = authored.filter(({ steps }) => !step || steps.includes(step));
  return (
    <>
      {shown.map(({ hunk, index, steps }) => (
        <div key={hunk.header} data-hunk>
          <Strip
            steps={steps}
            decisions={decisions}
            action={mayDrop && <DropButton plan={plan} file={file} hunk={index} />}
          >
            <code>{hunk.header}</code>
          </Strip>
          <HunkLines hunk={hunk} path={file.path} split={split} comments={comments} />
        </div>
      ))}
      {shown.length < hunks.length && (
        <Strip steps={file.steps.filter((other) => other !== step)} decisions={decisions}>
          {count(hunks.length - shown.length, 'hunk')} by other decisions
        </Strip>
      )}
    </>
  );
}

function Body(props: Props): ReactNode {
  const { file, decisions } = props;
  const [isWanted, setWanted] = useState(false);
  const reason = whyNoLines(file);
  const note = [modeNote(file), reason].filter(Boolean).join(' ');
  return (
    <div className="divide-y overflow-hidden rounded-b-lg">
      {note && (
        <Strip steps={reason ? file.steps : []} decisions={decisions}>
          {note}
        </Strip>
      )}
      {!reason && (isWanted || !isLong(file)) && <Hunks {...props} />}
      {!reason && !isWanted && isLong(file) && (
        <div className="grid place-items-center p-4">
          <Button onClick={() => setWanted(true)}>
            Show {count(file.additions + file.deletions, 'changed line')}
          </Button>
        </div>
      )}
    </div>
  );
}

export function FileCard(
  props: Props & {
    isCurrent: boolean;
    isViewed: boolean;
    isOpen: boolean;
    onViewed: (viewed: boolean) => void;
    onOpen: (open: boolean) => void;
  },
): ReactNode {
  const { plan, file, isOpen, mayEdit } = props;
  const [{ at, since }] = usePlace();
  const [edit, setEdit] = useFileEdit(plan, file.path);
  const isEditing = edit !== null && !at;
  const startEditing = (): void => {
    setEdit({ message: '' });
    props.onOpen(true);
  };
  return (
    <article aria-label={file.path} className={clsx('card', props.isCurrent && 'border-info')}>
      <div
        className={clsx(
          'sticky top-10 z-10 flex min-h-10 items-center gap-x-2 rounded-lg max-sm:flex-wrap bg-surface pr-3 pl-1 md:top-26',
          isOpen && 'rounded-b-none border-b',
        )}
      >
        <IconButton
          label={isOpen ? 'Collapse the file' : 'Expand the file'}
          icon={isOpen ? ChevronDown : ChevronRight}
          onClick={() => props.onOpen(!isOpen)}
        />
        <h2 className="wrap-anywhere min-w-0 py-1 font-medium font-mono text-xs max-sm:max-w-[calc(100%-3rem)]">
          {file.old_path && <span className="text-muted">{file.old_path} → </span>}
          {file.path}
        </h2>
        {file.status !== 'modified' && (
          <Badge tone={FILE_STATUSES[file.status].tone}>{sentenceCase(file.status)}</Badge>
        )}
        <div className="ml-auto flex min-h-9 shrink-0 items-center gap-2">
          <span className="max-sm:hidden">
            <LineCounts files={[file]} />
          </span>
          <ThreadCount plan={props.plan} path={file.path} />
          {mayEdit && !isEditing && (
            <div className="flex">
              {hasText(file) && (
                <IconButton label="Edit this file" icon={PencilLine} onClick={startEditing} />
              )}
              {!since && <DropButton plan={plan} file={file} />}
            </div>
          )}
          <Checkbox label="Viewed" checked={props.isViewed} onChange={props.onViewed} />
        </div>
      </div>
      {isOpen && !isEditing && <Body {...props} />}
      {isOpen && isEditing && (
        <FileEditor plan={plan} file={file} mayEdit={mayEdit}>
          <Body {...props} />
        </FileEditor>
      )}
    </article>
  );
}
