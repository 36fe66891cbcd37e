import type { FileDiff, PlanView } from '@coppice/core';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { isRealFile } from '@/features/editing/file-editor';
import { useLastReview } from '@/features/plan/last-review';
import { usePlace } from '@/features/plan/place';
import { mayAlso, useTree } from '@/features/plan/plan-data';
import { useIsWide } from '@/ui/screen';
import { useShortcut } from '@/ui/shortcut';
import { WindowList, type WindowListHandle } from '@/ui/window-list';
import { type DiffEntry, entriesByFile, entriesByStep } from './diff-entries';
import { FileCard } from './file-card';
import { isLong } from './file-notes';
import { FileTree } from './file-tree';
import { type DecisionsByKey, StepLink } from './step-link';
import { useViewedMarks } from './viewed-marks';

function GroupHeading(props: { step: string | null; decisions: DecisionsByKey }): ReactNode {
  const { step, decisions } = props;
  return (
    <div className="flex items-center gap-2 pt-3 pb-2 font-semibold text-sm">
      {step ? <StepLink step={step} decisions={decisions} /> : 'No longer changed by any step'}
      <span className="flex-1 truncate font-normal text-muted">
        {decisions.get(step ?? '')?.chosen_option}
      </span>
    </div>
  );
}

export function DiffList({ plan, files }: { plan: PlanView; files: FileDiff[] }): ReactNode {
  const [{ file: current, step, group, layout, at }, move] = usePlace();
  const isWide = useIsWide();
  const review = useLastReview(plan);
  const { isViewed, mark } = useViewedMarks(plan.plan_id);
  const [opened, setOpened] = useState<ReadonlyMap<string, boolean>>(new Map());
  const tree = useTree(plan.plan_id, at).data;
  const decisions = useMemo(() => {
    const inForce = tree?.decisions.filter((decision) => decision.superseded_by === null);
    return new Map(inForce?.map((decision) => [decision.key, decision]));
  }, [tree]);

  const stepOrder = plan.steps.map(({ key }) => key);
  const entries =
    group === 'decision' && !step ? entriesByStep(files, stepOrder) : entriesByFile(files, step);
  const position = entries.findIndex((entry) => entry.file.path === current);
  const list = useRef<WindowListHandle>(null);
  useEffect(() => {
    if (position >= 0) list.current?.scrollTo(position);
  }, [position]);
  const select = useCallback((file: string) => void move({ file }), [move]);

  const isOpen = (file: FileDiff): boolean => opened.get(file.path) ?? !isViewed(file);
  const setOpen = (file: FileDiff, open: boolean): void =>
    setOpened(new Map(opened).set(file.path, open));
  const setViewed = (file: FileDiff, viewed: boolean): void => {
    mark(file, viewed);
    setOpened(new Map([...opened].filter(([path]) => path !== file.path)));
    if (viewed && !at) review.record();
  };
  useShortcut('j,k,v', (key) => {
    const order = [...new Set(entries.map((entry) => entry.file))];
    const index = order.findIndex((file) => file.path === current);
    const file = order[Math.max(0, index + ({ j: 1, k: -1 }[key] ?? 0))];
    if (file && key === 'v') setViewed(file, !isViewed(file));
    if (file) select(file.path);
  });
  const heightOf = ({ file }: DiffEntry): number =>
    isOpen(file) && !isLong(file) ? 200 + 20 * (file.additions + file.deletions) : 54;

  return (
    <div className="grid flex-1 lg:grid-cols-[16rem_minmax(0,1fr)]">
      {isWide && (
        <div className="border-r">
          <nav
            aria-label="Changed files"
            className="sticky top-26 max-h-[calc(100dvh-6.5rem)] overflow-y-auto py-3 pr-2 pl-4.5"
          >
            <p className="caption mb-1 px-1.5">
              {files.filter(isViewed).length} of {files.length} viewed
            </p>
            <FileTree files={files} current={current} isViewed={isViewed} onSelect={select} />
          </nav>
        </div>
      )}
      <div className="min-w-0 p-2 sm:p-4 md:pr-6">
        <WindowList
          ref={list}
          items={entries}
          keyOf={(entry) => entry.key}
          heightOf={heightOf}
          overscan={2}
        >
          {({ file, step: author, startsGroup }) => (
            <div className="pb-3">
              {startsGroup && <GroupHeading step={author} decisions={decisions} />}
              <FileCard
                plan={plan.plan_id}
                file={file}
                step={author}
                decisions={decisions}
                split={isWide && layout === 'split'}
                mayEdit={mayAlso(plan, 'edit') && !at && isRealFile(file)}
                isCurrent={file.path === current}
                isViewed={isViewed(file)}
                isOpen={isOpen(file)}
                onViewed={(viewed) => setViewed(file, viewed)}
                onOpen={(open) => setOpen(file, open)}
              />
            </div>
          )}
        </WindowList>
      </div>
    </div>
  );
}
