import type { FileDiff, ThreadView } from '@coppice/core';
import { MessageSquare } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft, useDraftFinder } from '@/api/drafts';
import type { DiffScene } from '@/features/changes/file-view';
import type { Line } from '@/features/changes/hunks';
import { PlaceLink } from '@/features/plan/place';
import { usePlan } from '@/features/plan/plan-data';
import { Composer } from './composer';
import { beginDraft, followDraft, type LineDraft, type LinePosition } from './line-drafts';
import { Thread } from './thread';
import { useThreads } from './threads';

/** What the diff needs to show comments between its lines. */
export interface LineComments {
  mayStart: (line: Line) => boolean;
  /** The focus returns to `button` once the comment is sent or put aside. */
  start: (line: Line, button: HTMLElement) => void;
  /** Whether a line has a thread or a draft, and so must not be hidden. */
  isOn: (line: Line) => boolean;
  /** The numbers of such lines in the new file. */
  newLines: number[];
  hasAny: boolean;
  below: (line: Line) => ReactNode;
  /** The drafts whose lines have changed under them. */
  strays: ReactNode;
}

const NO_DRAFTS: LineDraft[] = [];

function useFileThreads(plan: string, path: string): ThreadView[] {
  const all = useThreads(plan).data;
  return useMemo(
    () =>
      (all ?? []).filter(
        ({ plan_id, anchor }) => plan_id === plan && anchor.kind === 'line' && anchor.path === path,
      ),
    [all, plan, path],
  );
}

function Margin(props: { plan: string; threads: ThreadView[]; children: ReactNode }): ReactNode {
  const plan = usePlan(props.plan).data;
  return (
    <div className="border-y bg-canvas p-2 font-sans sm:pl-25">
      <div className="max-w-3xl space-y-2">
        {plan &&
          props.threads.map((it) => <Thread key={it.thread_id} plan={plan} thread={it} inPlace />)}
        {props.children}
      </div>
    </div>
  );
}

/** An earlier version, and the old side of a comparison, number their lines otherwise and get none. */
export function useLineComments(
  { plan, isPast, isComparison }: DiffScene,
  { path, fingerprint, patch }: FileDiff,
): LineComments | undefined {
  // Whole, since each of its properties is a new proxy, which would redraw every hunk at each render.
  const api = useApi();
  const mayComment = useMay('comment');
  const threads = useFileThreads(plan, path);
  const [drafts, setDrafts] = useDraft(`${plan}:commented-lines:${path}`, NO_DRAFTS);
  const findDrafts = useDraftFinder<string>();
  const [opened, setOpened] = useState<{ id: string; button: HTMLElement }>();

  return useMemo(() => {
    if (isPast) return undefined;
    const placed = threads.flatMap((thread) => {
      const { anchor, outdated } = thread;
      return anchor.kind === 'line' && !outdated ? { ...anchor, thread } : [];
    });
    const writing = drafts.flatMap((draft) => followDraft(draft, { fingerprint, patch }) ?? []);
    const positions: LinePosition[] = [...placed, ...writing];
    const placeOf = ({ id }: LineDraft): string => `line:${path}:${id}:`;
    // With whitespace hidden, one line stands for a removed and an added one.
    const isAt = (line: Line, { side, line: number }: LinePosition): boolean =>
      line[side] === number && (side === 'new' || !isComparison);
    const isOn = (line: Line): boolean => positions.some((it) => isAt(line, it));
    const start = (line: Line, button: HTMLElement): void => {
      const begun = writing.find((it) => isAt(line, it));
      const draft = begun ?? beginDraft(line, { fingerprint, patch });
      if (!begun) setDrafts([...drafts, draft]);
      setOpened({ id: draft.id, button });
    };
    // Text that is neither sent nor discarded stays in sight, at its line.
    const close = (draft: LineDraft) => (): void => {
      if (findDrafts(`${plan}:comment:${placeOf(draft)}`).length === 0) {
        const rest = drafts.filter(({ id }) => id !== draft.id);
        setDrafts(rest.length > 0 ? rest : NO_DRAFTS);
      }
      opened?.button.focus({ preventScroll: true });
      setOpened(undefined);
    };
    const composerOf = (draft: LineDraft): ReactNode => {
      const where = { path, side: draft.side, line: draft.line, fingerprint };
      return (
        <Composer
          key={draft.id}
          plan={plan}
          draft={placeOf(draft)}
          label={`Your comment on line ${draft.line}`}
          confirm="Comment"
          about={where}
          line={draft.side === 'new' ? draft.text : undefined}
          takesFocus={opened?.id === draft.id}
          submit={(body) => api.threads.create.call({ plan, body, ...where })}
          onClose={close(draft)}
        />
      );
    };
    const lost = isComparison ? [] : drafts.filter(({ id }) => !writing.some((it) => it.id === id));
    const strays = lost.map((draft) => (
      <Margin key={draft.id} plan={plan} threads={[]}>
        <p className="wrap-anywhere text-sm">
          Line {draft.line} has changed since you began this comment. It was:{' '}
          <code className="text-xs">{draft.text}</code>
        </p>
        <Composer
          plan={plan}
          draft={placeOf(draft)}
          label={`Your comment on what was line ${draft.line}`}
          confirm="Comment on the plan"
          takesFocus={false}
          submit={(text) =>
            api.threads.create.call({
              plan,
              body: `On what was line ${draft.line} of ${path}:\n\n${text}`,
            })
          }
          onClose={close(draft)}
        />
      </Margin>
    ));
    const below = (line: Line): ReactNode => {
      if (!isOn(line)) return null;
      const here = placed.filter((it) => isAt(line, it)).map(({ thread }) => thread);

      return (
        <Margin plan={plan} threads={here}>
          {writing.filter((it) => isAt(line, it)).map(composerOf)}
        </Margin>
      );
    };
    return {
      mayStart: (line) => mayComment && (!isComparison || line.new !== undefined),
      start,
      isOn,
      newLines: positions.filter(({ side }) => side === 'new').map(({ line }) => line),
      hasAny: positions.length > 0,
      below,
      strays,
    };
  }, [
    isPast,
    isComparison,
    threads,
    drafts,
    opened,
    plan,
    path,
    fingerprint,
    patch,
    api,
    mayComment,
    findDrafts,
    setDrafts,
  ]);
}

/** Leads to a file's unresolved threads, which include those that no longer have a line here. */
export function ThreadCount({ plan, path }: { plan: string; path: string }): ReactNode {
  const open = useFileThreads(plan, path).filter(({ resolved }) => !resolved);
  if (open.length === 0) return null;
  return (
    <PlaceLink
      to={{ tab: 'discussion', thread: open[0]?.thread_id }}
      className="flex shrink-0 items-center gap-1 text-muted text-xs hover:text-ink"
    >
      <MessageSquare className="size-3.5" />
      {open.length}
      <span className="sr-only"> unresolved</span>
    </PlaceLink>
  );
}
