import type { PlanView } from '@coppice/core';
import { clsx } from 'clsx';
import { Bot, CircleDashed, LoaderCircle, type LucideIcon, Package, Terminal } from 'lucide-react';
import Link from 'next/link';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { usePlan } from '@/features/plan/plan-data';
import { asOnTerminal, isPrinting, type Lane, type Stream } from './lanes';

const ICONS: Record<Stream['kind'], LucideIcon> = { reply: Bot, command: Terminal, setup: Package };
/** Someone who has scrolled further up than this is reading, and is left there. */
const AT_END_PX = 24;

const StreamText = memo(function StreamText(props: Stream): ReactNode {
  const { kind, title, text, offset, hasEnded } = props;
  const Icon = ICONS[kind];
  const isReply = kind === 'reply';
  return (
    <div className={clsx('wrap-anywhere', hasEnded && 'text-muted')}>
      {!(isReply && hasEnded) && (
        <p className={clsx('flex gap-1.5 font-medium', !isReply && 'font-mono')}>
          <Icon className="mt-0.75 size-3.5 text-muted" />
          {kind === 'setup' ? `Setup: ${title}` : title}
        </p>
      )}
      <pre className={clsx('whitespace-pre-wrap pl-5', isReply && 'font-sans')}>
        {offset > 0 && '…'}
        {asOnTerminal(text)}
      </pre>
    </div>
  );
});

function ChildName({ id }: { id: string }): ReactNode {
  return (
    <Link href={`/plans/${id}`} className="link truncate">
      {usePlan(id).data?.title ?? 'A child plan'}
    </Link>
  );
}

export function LiveLane({ plan, lane }: { plan: PlanView; lane: Lane }): ReactNode {
  const isOwn = lane.plan_id === plan.plan_id;
  const scroller = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  });
  const stage = plan.phase === 'strategize' ? 'Strategy' : 'Setup and checks';
  const name = lane.step ?? (isOwn ? stage : 'Outside its steps');
  const current = lane.streams.findLast(({ hasEnded }) => !hasEnded);
  return (
    <div className="flex h-40 min-w-0 resize-y overflow-hidden md:h-48 flex-1 basis-96 flex-col bg-canvas text-xs leading-5">
      <div className="flex shrink-0 items-center gap-2 px-3 pt-1.5 pb-0.5">
        {isPrinting(lane) ? (
          <LoaderCircle className="size-3.5 text-info motion-safe:animate-spin" />
        ) : (
          <CircleDashed className="size-3.5 text-muted" />
        )}
        {!isOwn && <ChildName id={lane.plan_id} />}
        <h3 className="max-w-1/2 shrink-0 truncate font-semibold">{name}</h3>
        {/* Its own heading soon scrolls out of sight. */}
        {current?.text.includes('\n') && current.kind !== 'reply' && (
          <code className="truncate text-muted">{current.title}</code>
        )}
      </div>
      <div
        ref={scroller}
        role="log"
        aria-live="off"
        aria-label={`Output of ${name}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        className="-outline-offset-2 min-h-0 flex-1 space-y-1 overflow-y-auto px-3 pb-2 [contain:strict]"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          follows.current = scrollHeight - scrollTop - clientHeight < AT_END_PX;
        }}
      >
        {lane.streams.map((stream) => (
          <StreamText key={stream.stream} {...stream} />
        ))}
      </div>
    </div>
  );
}
