import { commentsSinceSent, count, type PlanView, type ThreadView } from '@coppice/core';
import clsx from 'clsx';
import { Bot, Check, ChevronDown, ChevronRight, Reply, RotateCcw } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { AnswerInRound } from '@/features/after-apply/mend-button';
import { PlaceLink, planHref, toDecision, usePlace } from '@/features/plan/place';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import { Comment } from './comment';
import { Composer, useCommentDraft } from './composer';
import { QuestionState } from './question-state';
import { useSending } from './send-dialog';
import { StepReply } from './step-reply';
import { ApplySuggestion } from './suggestion';
import { isSendable, placeOf } from './threads';

interface Props {
  plan: PlanView;
  thread: ThreadView;
  /** It stands beside its line or decision, and so need not say where it is. */
  inPlace?: boolean;
}

function Place({ plan, thread }: Props): ReactNode {
  const { anchor, plan_id, outdated } = thread;
  const look = clsx('wrap-anywhere min-w-0 font-medium', anchor.kind === 'line' && 'font-mono');
  const to =
    anchor.kind === 'line'
      ? { tab: 'changes' as const, file: anchor.path, step: null }
      : toDecision(anchor.kind === 'decision' ? anchor.decision_id : null);
  if (plan_id !== plan.plan_id) {
    return (
      <Link href={planHref(plan_id, to)} className={clsx(look, 'hover:underline')}>
        {placeOf(thread)} <span className="font-normal font-sans text-muted">in a child plan</span>
      </Link>
    );
  }
  if (outdated || anchor.kind === 'plan') return <span className={look}>{placeOf(thread)}</span>;
  return (
    <PlaceLink to={to} className={clsx(look, 'hover:underline')}>
      {placeOf(thread)}
    </PlaceLink>
  );
}

function Excerpt({ anchor }: Pick<ThreadView, 'anchor'>): ReactNode {
  if (anchor.kind !== 'line') return null;
  const { excerpt, line, side } = anchor;
  return (
    <div className="font-mono text-xs leading-5">
      {excerpt.map((text, index) => {
        const number = line - excerpt.length + 1 + index;
        const marked = number === line && (side === 'old' ? 'bg-bad-soft' : 'bg-warn-soft');
        return (
          <div key={number} className={clsx('flex', marked)}>
            <span className="w-11 shrink-0 select-none pr-3 text-right text-muted">{number}</span>
            <code className="wrap-anywhere min-w-0 whitespace-pre-wrap pr-2">{text}</code>
          </div>
        );
      })}
    </div>
  );
}

function Verbs({ plan, thread }: Props): ReactNode {
  const { threads } = useApi();
  const send = useSending();
  const [typed] = useCommentDraft(plan.plan_id, thread.thread_id);
  const [isReplying, setReplying] = useState(typed !== '');
  const resolve = useRequest(threads.resolve.mutationOptions());
  const address = { plan: plan.plan_id, thread: thread.thread_id };
  return (
    <div className="space-y-2 bg-canvas p-1.5">
      {isReplying ? (
        <div className="p-1.5">
          <Composer
            plan={plan.plan_id}
            draft={thread.thread_id}
            label="Your reply"
            confirm="Reply"
            about={thread.question?.state === 'pending' ? undefined : { thread: thread.thread_id }}
            submit={(body) => threads.reply.call({ ...address, body })}
            onClose={() => setReplying(false)}
          />
        </div>
      ) : (
        <div className="flex flex-wrap">
          <Button variant="ghost" icon={Reply} onClick={() => setReplying(true)}>
            Reply…
          </Button>
          <Button
            variant="ghost"
            icon={thread.resolved ? RotateCcw : Check}
            className="mr-auto"
            busy={resolve.isPending}
            onClick={() => resolve.mutate({ ...address, resolved: !thread.resolved })}
          >
            {thread.resolved ? 'Reopen' : 'Resolve'}
          </Button>
          {isSendable(plan, thread) && (
            <Button
              variant="ghost"
              icon={Bot}
              onClick={() => send({ threads: [thread.thread_id] })}
            >
              Send to the agent…
            </Button>
          )}
        </div>
      )}
      <ErrorNotice error={resolve.error} />
    </div>
  );
}

export function Thread(props: Props): ReactNode {
  const { plan, thread, inPlace } = props;
  const { thread_id, resolved, outdated, sent, comments, url } = thread;
  const mayComment = useMay('comment');
  const isLinked = usePlace()[0].thread === thread_id && !inPlace;
  const [isUnfolded, setUnfolded] = useState(isLinked);
  const unsent = commentsSinceSent(thread);
  const isOpen = !resolved || isUnfolded;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isLinked) card.current?.scrollIntoView({ block: 'center' });
  }, [isLinked]);

  return (
    <article
      ref={card}
      aria-label={`Thread: ${placeOf(thread)}`}
      className={clsx(
        'card divide-y overflow-hidden font-sans text-sm',
        isLinked && 'ring-1 ring-info',
      )}
    >
      {(!inPlace || resolved || outdated || sent) && (
        <div className="flex min-h-9 flex-wrap items-center gap-x-2 gap-y-1 bg-canvas px-3 py-1 text-xs">
          {resolved && (
            <IconButton
              label={isOpen ? 'Collapse the thread' : 'Expand the thread'}
              icon={isOpen ? ChevronDown : ChevronRight}
              className="-my-1 -ml-2"
              onClick={() => setUnfolded(!isOpen)}
            />
          )}
          {!inPlace && <Place {...props} />}
          <span className="mr-auto text-muted">{!isOpen && count(comments.length, 'comment')}</span>
          {outdated && <Badge tone="warn">Outdated</Badge>}
          {sent && (
            <Badge tone="plum" title={`By ${sent.by}`}>
              <Bot /> {unsent.length > 0 ? 'Partly sent' : 'Sent to the agent'}
            </Badge>
          )}
          {resolved && (
            <Badge tone="ok" title={`By ${resolved.by}`}>
              <Check /> Resolved
            </Badge>
          )}
        </div>
      )}
      {isOpen && !inPlace && <Excerpt anchor={thread.anchor} />}
      {isOpen && (
        <ul className="space-y-3 p-3">
          {comments.map((comment) => (
            <Comment
              key={comment.comment_id}
              plan={plan.plan_id}
              url={url}
              comment={comment}
              isUnsent={unsent.includes(comment)}
            >
              <ApplySuggestion plan={plan} thread={thread} comment={comment} />
            </Comment>
          ))}
        </ul>
      )}
      {isOpen && thread.taken_up && (
        <div className="px-3 py-2">
          <StepReply {...thread.taken_up} />
        </div>
      )}
      {isOpen && <QuestionState plan={plan} thread={thread} />}
      {isOpen && <AnswerInRound plan={plan} thread={thread} />}
      {isOpen && mayComment && <Verbs {...props} />}
    </article>
  );
}
