import type { FileDiff, PlanView } from '@coppice/core';
import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import { useEventCallback } from 'usehooks-ts';
import { useLastReview } from '@/features/plan/last-review';
import { toDecision, usePlace } from '@/features/plan/place';
import { mayAlso, useTree } from '@/features/plan/plan-data';
import { useIsWide } from '@/ui/screen';
import { useShortcut } from '@/ui/shortcut';
import { WindowList, type WindowListHandle } from '@/ui/window-list';
import { useCurrentFile } from './current-file';
import { type DiffEntry, entriesByFile, entriesByStep } from './diff-entries';
import { FileCard, isOpen } from './file-card';
import { CLOSED_PX, estimateHeight, whyFolded } from './file-notes';
import { FileTree } from './file-tree';
import { type DiffScene, type FileView, hasMoreLines, toggleWhole } from './file-view';
import { focusChange } from './line-focus';
import { StepLink, type StepLinks } from './step-link';
import { useViewedMarks } from './viewed-marks';

const UNTOUCHED: FileView = {};

function GroupHeading({ step, links }: { step: string | null; links: StepLinks }): ReactNode {
  return (
    <div className="flex items-center gap-2 pt-3 pb-2 font-semibold text-sm">
      {step ? <StepLink step={step} links={links} /> : 'No longer changed by any step'}
      <span className="flex-1 truncate font-normal text-muted">
        {links.decisions.get(step ?? '')?.chosen_option}
      </span>
    </div>
  );
}

function useScene(plan: PlanView, changeView: DiffScene['changeView']): DiffScene {
  const [{ layout, whitespace, at, since }, move] = usePlace();
  const split = useIsWide() && layout === 'split';
  const tree = useTree(plan.plan_id, at).data;
  const open = useEventCallback((step: string) => void move(toDecision(step), { history: 'push' }));
  const mayEdit = mayAlso(plan, 'edit') && !at;
  return useMemo(() => {
    const inForce = tree?.decisions.filter((decision) => decision.superseded_by === null);
    const decisions = new Map(inForce?.map((decision) => [decision.key, decision]));
    return {
      plan: plan.plan_id,
      isPast: at !== null,
      isComparison: since !== null,
      split,
      hidesWhitespace: whitespace === 'hide',
      mayEdit,
      links: { plan: plan.plan_id, at, decisions, open },
      changeView,
    };
  }, [plan.plan_id, tree, at, since, split, whitespace, mayEdit, open, changeView]);
}

function useEntries(plan: PlanView, files: FileDiff[]): DiffEntry[] {
  const [{ step, group }] = usePlace();
  const steps = group === 'decision' && !step ? plan.steps : undefined;
  return useMemo(() => {
    const order = steps?.map(({ key }) => key);
    return order ? entriesByStep(files, order) : entriesByFile(files, step);
  }, [files, step, steps]);
}

/** `files` are those of `all` that pass the filters. */
export function DiffList(props: { plan: PlanView; all: FileDiff[]; files: FileDiff[] }): ReactNode {
  const { plan, all, files } = props;
  const isWide = useIsWide();
  const [views, setViews] = useState<ReadonlyMap<string, FileView>>(new Map());
  const changeView = useCallback(
    (path: string, change: FileView) =>
      setViews((known) => new Map(known).set(path, { ...known.get(path), ...change })),
    [],
  );
  const viewOf = ({ path }: FileDiff): FileView => views.get(path) ?? UNTOUCHED;
  const scene = useScene(plan, changeView);
  const entries = useEntries(plan, files);
  const list = useRef<WindowListHandle>(null);
  const [current, cursor] = useCurrentFile(entries, list);
  const select = useEventCallback((path: string) => {
    const entry = entries.find(({ file }) => file.path === path);
    if (entry) cursor.go(entry, { focus: 'card' });
  });

  const [{ since }] = usePlace();
  const review = useLastReview(plan);
  const { standingOf, mark } = useViewedMarks(plan.plan_id);
  const findCard = (): Element | null => document.querySelector('article[aria-current]');
  const setViewed = useEventCallback((file: FileDiff, viewed: boolean) => {
    mark(file, viewed);
    changeView(file.path, { isOpen: undefined });
    if (!viewed) return;
    // It closes, and what follows it would jump up past the top of the screen.
    if (current?.file === file && (findCard()?.getBoundingClientRect().top ?? 0) < 0)
      cursor.go(current);
    // Were a later review to count from its first mark, the other new files would drop out of "since".
    const isDone = all.every((other) => other === file || standingOf(other) === 'viewed');
    const showsAllThatIsNew = since === null || since === review.outdated;
    if (!scene.isPast && (!review.exists || (isDone && showsAllThatIsNew))) review.record();
  });

  useShortcut('j,k,n,p,v,x,e', (key) => {
    const entry = current ?? entries[0];
    if (!entry) return;
    const { file } = entry;
    const view = viewOf(file);
    const direction = key === 'j' || key === 'n' ? 1 : -1;
    const card = findCard();
    const isByChange = key === 'n' || key === 'p';
    if (!current) cursor.go(entry, { focus: isByChange ? 1 : 'card' });
    if (key === 'v' || key === 'x') (card as HTMLElement | null)?.focus({ preventScroll: true });

    if (key === 'v') setViewed(file, standingOf(file) !== 'viewed');
    else if (key === 'e') changeView(file.path, hasMoreLines(file) ? toggleWhole(view) : {});
    else if (key === 'x') {
      const isFolded = whyFolded(file) && !view.isUnfolded && !view.isWhole;
      const opens = isFolded || !isOpen(view, standingOf(file));
      changeView(file.path, opens ? { isOpen: true, isUnfolded: true } : { isOpen: false });
    } else if (current) {
      const staysInFile = isByChange && card && focusChange(card, direction);
      const next = entries[entries.indexOf(current) + direction];
      if (!staysInFile && next) cursor.go(next, { focus: isByChange ? direction : 'card' });
    }
  });

  const progress = `${files.filter((file) => standingOf(file) === 'viewed').length} of ${files.length} viewed`;
  return (
    <div className="grid flex-1 lg:grid-cols-[16rem_minmax(0,1fr)]">
      {isWide && (
        <div className="border-r">
          <FileTree
            caption={progress}
            files={files}
            current={current?.file.path}
            standingOf={standingOf}
            onSelect={select}
          />
        </div>
      )}
      <div className="min-w-0 p-2 sm:p-4 md:pr-6">
        {!isWide && <p className="caption mb-2 px-1">{progress}</p>}
        <WindowList
          ref={list}
          items={entries}
          keyOf={(entry) => entry.key}
          heightOf={({ file }) =>
            isOpen(viewOf(file), standingOf(file)) ? estimateHeight(file) : CLOSED_PX
          }
          overscan={1}
        >
          {(entry) => (
            <div className="pb-3">
              {entry.startsGroup && <GroupHeading step={entry.step} links={scene.links} />}
              <FileCard
                scene={scene}
                entry={entry}
                view={viewOf(entry.file)}
                standing={standingOf(entry.file)}
                isCurrent={entry === current}
                cursor={cursor}
                onViewed={setViewed}
              />
            </div>
          )}
        </WindowList>
      </div>
    </div>
  );
}
