import type { FileDiff, Side, ThreadView } from '@coppice/core';
import { MessageSquare } from 'lucide-react';
import { type ReactNode, useCallback, useMemo } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import type { Line } from '@/features/changes/hunks';
import { PlaceLink, usePlace } from '@/features/plan/place';
import { usePlan } from '@/features/plan/plan-data';
import { Composer } from './composer';
import { Thread } from './thread';
import { useThreads } from './threads';

/** What the diff needs to show comments between its lines. */
export interface LineComments {
  mayStart: (line: Line) => boolean;
  start: (line: Line) => void;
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
  plan: string,
  { path, fingerprint }: FileDiff,
): LineComments | undefined {
  // Whole, since each of its properties is a new proxy, which would redraw every hunk at each render.
  const api = useApi();
  const [{ at, since }] = usePlace();
  const mayComment = useMay('comment');
  const threads = useFileThreads(plan, path);
  const [writing, setWriting] = useDraft<(LinePosition & { fingerprint: string }) | null>(
    `${plan}:commented-line:${path}`,
    null,
  );
  const start = useCallback(
    (line: Line) => setWriting({ ...locateLine(line), fingerprint }),
    [fingerprint, setWriting],
  );

  return useMemo(() => {
    if (at) return undefined;
    const isInDiff = (line: Line): boolean => !since || line.new !== undefined;
    const below = (line: Line): ReactNode => {
      const position = locateLine(line);
      const isHere = (other: LinePosition): boolean =>
        other.side === position.side && other.line === position.line;
      const here = threads.filter(
        ({ anchor, outdated }) => !outdated && anchor.kind === 'line' && isHere(anchor),
      );
      const isWriting = writing !== null && isHere(writing);
      if (!isInDiff(line) || (here.length === 0 && !isWriting)) return null;
      return (
        <Margin plan={plan} threads={here}>
          {isWriting && (
            <Composer
              plan={plan}
              // One draft for the file, so that it can be taken to where the line has moved.
              draft={`file:${path}`}
              label={`Your comment on line ${position.line}`}
              confirm="Comment"
              about={{ path, ...writing }}
              line={position.side === 'new' ? (line.source ?? line.text) : undefined}
              submit={(body) => api.threads.create.call({ plan, path, body, ...writing })}
              onClose={() => setWriting(null)}
            />
          )}
        </Margin>
      );
    };
    return { mayStart: (line) => mayComment && isInDiff(line), start, below };
  }, [at, since, threads, writing, plan, path, api, mayComment, start, setWriting]);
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
