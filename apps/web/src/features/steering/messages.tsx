import type { MessageView, PlanView } from '@coppice/core';
import { Check, CircleDashed, CircleSlash, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { AttachedFiles } from '@/features/attachments/attached-files';
import { StepReply } from '@/features/discussion/step-reply';
import { Avatar } from '@/ui/avatar';
import { Badge } from '@/ui/badge';
import { Ago } from '@/ui/time';

function addressOf({ to, step }: MessageView): string {
  if (to === 'everyone') return 'with the goal';
  if (to === 'strategy') return 'to the strategy';
  return step ? `to ${step}` : 'for a step after the others';
}

export function MessageState({
  plan,
  message,
}: {
  plan: PlanView;
  message: MessageView;
}): ReactNode {
  if (message.acted_on)
    return (
      <Badge tone="ok">
        <Check /> Acted on
      </Badge>
    );
  if (plan.completed_at)
    return (
      <Badge>
        <CircleSlash /> Not acted on
      </Badge>
    );
  const isUnderWay =
    message.to === 'step'
      ? plan.steps.some(({ key, status }) => key === message.step && status === 'running')
      : !plan.settled;
  if (isUnderWay)
    return (
      <Badge tone="info">
        <CircleDashed /> In progress
      </Badge>
    );
  return (
    <Badge tone="warn">
      <Clock /> Not yet acted on
    </Badge>
  );
}

function Message({ plan, message }: { plan: PlanView; message: MessageView }): ReactNode {
  const { by, at, text, attachments, acted_on } = message;
  const step = plan.steps.find(({ key }) => key === message.step);
  return (
    <li className="flex gap-2.5">
      <Avatar name={by} className="size-6" />
      <div className="min-w-0 flex-1 space-y-1">
        <div className="flex min-h-6 flex-wrap items-center gap-x-2">
          <span className="font-semibold">{by}</span>
          <span className="wrap-anywhere text-muted text-xs">
            {addressOf(message)} · <Ago at={at} />
          </span>
          <MessageState plan={plan} message={message} />
        </div>
        {text && <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>}
        <AttachedFiles plan={plan.plan_id} files={attachments} />
        {acted_on && step && <StepReply step={step.key} summary={step.summary} />}
      </div>
    </li>
  );
}

export function Messages({ plan }: { plan: PlanView }): ReactNode {
  return (
    <ol aria-label="Messages" className="space-y-3">
      {plan.messages.map((message) => (
        <Message key={message.key} plan={plan} message={message} />
      ))}
    </ol>
  );
}
