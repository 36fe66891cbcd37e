import type { PlanView, StepView } from '@coppice/core';
import { clsx } from 'clsx';
import { SendHorizontal } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { type ReactNode, useRef } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { describeAuthorship } from '@/features/approvals/standing';
import { AttachButton, ChosenFiles } from '@/features/attachments/attach-controls';
import { useAttaching } from '@/features/attachments/attaching';
import { mayAlso } from '@/features/plan/plan-data';
import { isAtWork } from '@/features/plans/step-standing';
import { IconButton } from '@/ui/button';
import { Checkbox, Select, Textarea } from '@/ui/field';
import { ErrorNotice } from '@/ui/notice';
import { Segmented } from '@/ui/segmented';
import { useShortcut } from '@/ui/shortcut';

const MODES = { say: 'Say', ask: 'Ask' };
type Mode = keyof typeof MODES;

interface Typed {
  text: string;
  mode: Mode;
  /** Empty for whichever step is at work. */
  step: string;
  interrupt: boolean;
}

const BLANK: Typed = { text: '', mode: 'say', step: '', interrupt: false };

function isUnfinished({ status }: StepView): boolean {
  return status !== 'done' && status !== 'kept';
}

function describeEffect(plan: PlanView, { step, interrupt }: Typed): string {
  if (plan.phase === 'strategize' && !step && plan.steps.every(({ runs }) => runs === 0))
    return 'It goes to the actor that makes the strategy.';
  const target = plan.steps.find((it) => (step ? it.key === step : isUnfinished(it)));
  if (!target || !isUnfinished(target))
    return 'It becomes one step on top of the work, and the checks run again.';
  if (!isAtWork(target) || plan.settled) return 'The actor reads it when the work goes on.';
  return interrupt
    ? 'The call under way is stopped for it.'
    : 'The actor reads it at its next turn.';
}

/** On a touch screen there is no Shift, so Enter stays a new line. */
function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === 'Escape') event.currentTarget.blur();
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  if (matchMedia('(pointer: coarse)').matches && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

function SayOptions(props: {
  plan: PlanView;
  typed: Typed;
  edit: (change: Partial<Typed>) => void;
}): ReactNode {
  const { plan, typed, edit } = props;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
      {plan.steps.length > 1 && (
        <Select
          aria-label="For which step"
          className="w-44"
          value={typed.step}
          options={[
            { value: '', label: 'No particular step' },
            ...plan.steps.map(({ key }) => key),
          ]}
          onChange={(step) => edit({ step })}
        />
      )}
      {!plan.settled && (
        <Checkbox
          label="Interrupt"
          checked={typed.interrupt}
          onChange={(interrupt) => edit({ interrupt })}
        />
      )}
      <p className="text-muted text-xs">
        {describeEffect(plan, typed)} {describeAuthorship(plan, useAccount().id)}
      </p>
    </div>
  );
}

/** Tells the plan's actor something, or asks it something. */
export function SayBox(props: {
  plan: PlanView;
  /** The thread on screen, which a further question continues. */
  thread?: string;
  onAsked: (thread: string) => void;
}): ReactNode {
  const { plan, thread } = props;
  const { plan_id } = plan;
  const api = useApi();
  const field = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useDraft(`${plan_id}:say`, BLANK);
  const attaching = useAttaching(`${plan_id}:say`);
  const [maySay, mayAsk] = [mayAlso(plan, 'say'), mayAlso(plan, 'ask')];
  const isAsking = !maySay || (mayAsk && draft.mode === 'ask');
  // A correction can take away the step that was chosen.
  const typed = {
    ...draft,
    step: plan.steps.some(({ key }) => key === draft.step) ? draft.step : '',
  };
  const edit = (change: Partial<Typed>): void => setDraft({ ...draft, ...change });
  const hasText = typed.text.trim() !== '';
  const isInUse = hasText || (!isAsking && attaching.files.length > 0);
  useShortcut('m', () => field.current?.focus());

  const request = useRequest({
    mutationFn: async () => {
      const { text, step, interrupt } = typed;
      if (isAsking) {
        props.onAsked((await api.plans.ask.call({ plan: plan_id, text, thread })).thread_id);
        return;
      }
      const { attachments } = attaching;
      await api.plans.say.call({
        plan: plan_id,
        text,
        step: step || undefined,
        interrupt,
        attachments,
      });
      attaching.clear();
    },
    // A second question must not be sent as an instruction by mistake.
    onSuccess: () => setDraft(isAsking ? { ...BLANK, mode: 'ask' } : BLANK),
  });

  return (
    <form
      aria-label="Say or ask"
      className="space-y-2"
      {...(!isAsking && attaching.target)}
      onSubmit={(event) => {
        event.preventDefault();
        if (hasText && !attaching.isReading) request.mutate();
      }}
    >
      <ErrorNotice error={request.error} />
      {!isAsking && <ChosenFiles attaching={attaching} />}
      <div className="flex flex-wrap items-end gap-2">
        {maySay && mayAsk && (
          <Segmented
            label="Say or ask"
            value={typed.mode}
            options={MODES}
            onChange={(mode) => edit({ mode })}
          />
        )}
        <Textarea
          ref={field}
          aria-label={isAsking ? 'Your question' : 'Your message'}
          placeholder={isAsking ? `Ask ${thread ? 'more' : 'about this plan'}…` : 'Tell the agent…'}
          rows={1}
          readOnly={request.isPending}
          className={clsx(
            'max-h-[30dvh] min-h-9! min-w-0 flex-1 resize-none md:min-h-8! md:py-1.25',
            isInUse && 'max-sm:order-first max-sm:basis-full',
          )}
          value={typed.text}
          onChange={({ target }) => edit({ text: target.value })}
          onKeyDown={sendOnEnter}
        />
        <div className="ml-auto flex gap-1">
          {!isAsking && <AttachButton attaching={attaching} />}
          <IconButton
            type="submit"
            label={isAsking ? 'Send the question' : 'Send the message'}
            icon={SendHorizontal}
            variant={hasText ? 'primary' : 'plain'}
            busy={request.isPending}
            disabled={!hasText || attaching.isReading}
          />
        </div>
      </div>
      {isInUse && !isAsking && <SayOptions plan={plan} typed={typed} edit={edit} />}
      {isInUse && isAsking && (
        <p className="text-muted text-xs">
          It is answered in a thread, and changes nothing.
          {attaching.files.length > 0 && ' Your attachments are kept for a message.'}
        </p>
      )}
    </form>
  );
}
