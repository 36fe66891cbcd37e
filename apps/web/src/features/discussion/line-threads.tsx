import type { FileDiff, Side, ThreadView } from '@coppice/core';
import { MessageSquare } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useRef } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import type { DiffScene } from '@/features/changes/file-view';
import type { Line } from '@/features/changes/hunks';
import { PlaceLink } from '@/features/plan/place';
import { usePlan } from '@/features/plan/plan-data';
import { Composer } from './composer';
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
}

interface LinePosition {
  side: Side;
  line: number;
}

function locateLine(line: Line): LinePosition {
  return line.new === undefined
    ? { side: 'old', line: line.old ?? 0 }
    : { side: 'new', line: line.new };
}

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
  { path, fingerprint }: FileDiff,
): LineComments | undefined {
  // Whole, since each of its properties is a new proxy, which would redraw every hunk at each render.
  const api = useApi();
  const mayComment = useMay('comment');
  const threads = useFileThreads(plan, path);
  const [writing, setWriting] = useDraft<(LinePosition & { fingerprint: string }) | null>(
    `${plan}:commented-line:${path}`,
    null,
  );
  const opener = useRef<HTMLElement>(null);
  const start = useCallback(
    (line: Line, button: HTMLElement) => {
      opener.current = button;
      setWriting({ ...locateLine(line), fingerprint });
    },
    [fingerprint, setWriting],
  );

  return useMemo(() => {
    if (isPast) return undefined;
    const placed = threads.flatMap((thread) => {
      const { anchor, outdated } = thread;
      return anchor.kind === 'line' && !outdated ? { ...anchor, thread } : [];
    });
    const positions: LinePosition[] = writing ? [...placed, writing] : placed;
    // With whitespace hidden, one line stands for a removed and an added one.
    const isAt = (line: Line, { side, line: number }: LinePosition): boolean =>
      line[side] === number && (side === 'new' || !isComparison);
    const isOn = (line: Line): boolean => positions.some((it) => isAt(line, it));
    const close = (): void => {
      setWriting(null);
      opener.current?.focus({ preventScroll: true });
    };
    const below = (line: Line): ReactNode => {
      if (!isOn(line)) return null;
      const here = placed.filter((it) => isAt(line, it)).map(({ thread }) => thread);
      const isWriting = writing !== null && isAt(line, writing);
      return (
        <Margin plan={plan} threads={here}>
          {isWriting && (
            <Composer
              plan={plan}
              // One draft for the file, so that it can be taken to where the line has moved.
              draft={`file:${path}`}
              label={`Your comment on line ${writing.line}`}
              confirm="Comment"
              about={{ path, ...writing }}
              line={writing.side === 'new' ? (line.source ?? line.text) : undefined}
              submit={(body) => api.threads.create.call({ plan, path, body, ...writing })}
              onClose={close}
            />
          )}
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
    };
  }, [isPast, isComparison, threads, writing, plan, path, api, mayComment, start, setWriting]);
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
