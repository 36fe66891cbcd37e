import type { PlanView } from '@coppice/core';
import { count, firstOwnLine } from '@coppice/core';
import { clsx } from 'clsx';
import { ChevronRight, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Thread } from '@/features/discussion/thread';
import { useThreads } from '@/features/discussion/threads';
import { usePlace } from '@/features/plan/place';
import { mayAlso } from '@/features/plan/plan-data';
import { IconButton } from '@/ui/button';
import { MessageState, Messages } from './messages';
import { SayBox } from './say-box';

/** Starts at its end, and stays there as it grows. */
const SHELF = '-outline-offset-2 flex max-h-[40dvh] flex-col-reverse overflow-y-auto';

function MessageShelf({ plan }: { plan: PlanView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { messages } = plan;
  const latest = messages.at(-1);
  if (!latest) return null;
  return (
    <div>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="flex h-6 w-full items-center gap-2 text-left"
      >
        <ChevronRight className={clsx('-mr-0.5 text-muted', isOpen && 'rotate-90')} />
        <span className="shrink-0 font-medium">{count(messages.length, 'message')}</span>
        {!isOpen && (
          <>
            <span className="truncate text-muted">
              {firstOwnLine(latest.text, 200) ||
                latest.attachments.map(({ name }) => name).join(', ')}
            </span>
            <MessageState plan={plan} message={latest} />
          </>
        )}
      </button>
      {isOpen && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div tabIndex={0} className={clsx(SHELF, 'py-2')}>
          <Messages plan={plan} />
        </div>
      )}
    </div>
  );
}

/** The conversation with a plan. It stays at the foot of the page, whichever tab is shown. */
export function Dock({ plan }: { plan: PlanView }): ReactNode {
  const [asked, setAsked] = useState<string | null>(null);
  const [{ tab }] = usePlace();
  const threads = useThreads(plan.plan_id).data;
  const thread = tab === 'discussion' ? undefined : threads?.find((it) => it.thread_id === asked);
  const hasBox = mayAlso(plan, 'say') || mayAlso(plan, 'ask');
  if (!hasBox && plan.messages.length === 0) return null;
  return (
    <section
      aria-label="Conversation"
      className="sticky bottom-0 z-20 space-y-2 border-t bg-surface px-3 py-2 text-sm max-md:group-has-data-phone-bar/plan:bottom-14 md:px-6"
    >
      <MessageShelf plan={plan} />
      {thread && (
        <div className="flex items-start gap-1">
          <div className={clsx(SHELF, 'max-w-4xl flex-1 *:shrink-0')}>
            <Thread plan={plan} thread={thread} inPlace />
          </div>
          <IconButton
            label="Hide the answer. It stays under Discussion"
            icon={X}
            onClick={() => setAsked(null)}
          />
        </div>
      )}
      {hasBox && <SayBox plan={plan} thread={thread?.thread_id} onAsked={setAsked} />}
    </section>
  );
}
