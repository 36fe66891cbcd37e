import { firstLine, type PlanView, type SendPreview } from '@coppice/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useState } from 'react';
import { useAccount } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { describeAuthorship } from '@/features/approvals/standing';
import { PreviewSummary } from '@/features/correction/preview-summary';
import { useLastReview } from '@/features/plan/last-review';
import { mayAlso } from '@/features/plan/plan-data';
import { FormDialog } from '@/ui/dialog';
import { Checkbox, TextField } from '@/ui/field';
import { Skeleton } from '@/ui/loaded';
import { ErrorNotice } from '@/ui/notice';
import { Output } from '@/ui/output';
import { Fact } from '@/ui/page';
import { Segmented } from '@/ui/segmented';
import { useToast } from '@/ui/toast';
import { isSendable, placeOf, useThreads } from './threads';

const MODES = { message: 'As a message', revert: 'Amend their steps', append: 'Add a step' };
type Mode = keyof typeof MODES;

function Forecast({ preview }: { preview: SendPreview }): ReactNode {
  if (preview.corrections.length === 0) return null;
  return (
    <>
      {preview.corrections.map(({ key, guidance }) => (
        <Fact key={key} label={`What the agent is told about ${key}`}>
          <Output>{guidance}</Output>
        </Fact>
      ))}
      <PreviewSummary preview={preview} />
    </>
  );
}

/** What the dialog opens with. */
interface Opening {
  threads: string[];
  mode?: Mode;
}

function SendDialog(props: { plan: PlanView; first: Opening; onClose: () => void }): ReactNode {
  const { plan, onClose } = props;
  const api = useApi();
  const toast = useToast();
  const review = useLastReview(plan);
  const [chosen, setChosen] = useState(props.first.threads);
  const maySay = mayAlso(plan, 'say');
  const [mode, setMode] = useState<Mode>(props.first.mode ?? (maySay ? 'message' : 'revert'));
  const [note, setNote, forgetNote] = useDraft(`${plan.plan_id}:send-note`, '');
  const authorship = describeAuthorship(plan, useAccount().id);
  const isMessage = mode === 'message';
  const { message, ...corrections } = MODES;
  const modes = { ...(maySay && { message }), ...(plan.can.includes('correct') && corrections) };
  const all = useThreads(plan.plan_id).data ?? [];
  const offered = all.filter((it) => isSendable(plan, it) || chosen.includes(it.thread_id));
  const threads = offered.map((it) => it.thread_id).filter((id) => chosen.includes(id));
  const input = { plan: plan.plan_id, threads, mode: isMessage ? undefined : mode };
  const request = useRequest({
    mutationFn: (expect: string | undefined) =>
      isMessage
        ? api.plans.say.call({ plan: plan.plan_id, threads, text: note })
        : api.threads.send.call({ ...input, expect }),
    onSuccess: () => {
      toast(isMessage ? 'Sent as a message.' : 'Sent. Work that still holds is kept.');
      if (isMessage) forgetNote();
      onClose();
    },
  });
  const preview = useQuery(
    api.threads.previewSend.queryOptions({
      input,
      // Once they are sent, the decisions are superseded and a preview would be refused.
      enabled: !isMessage && threads.length > 0 && !request.isPending && !request.isSuccess,
      placeholderData: keepPreviousData,
    }),
  );
  const shown = !isMessage && threads.length > 0 && !preview.error ? preview.data : undefined;
  const isPreviewed = !!shown && !preview.isPlaceholderData && shown.unsendable.length === 0;
  return (
    <FormDialog
      title="Send to the agent"
      confirm={isMessage ? 'Send message' : 'Send and correct'}
      disabled={isMessage ? threads.length === 0 : !isPreviewed}
      request={request}
      onClose={onClose}
      onSubmit={() => {
        review.record();
        request.mutate(shown?.hash);
      }}
    >
      <Segmented
        label="How to send"
        value={mode}
        options={modes as typeof MODES}
        onChange={setMode}
      />
      <p>
        {isMessage
          ? 'The actor at work reads the comments at its next turn. On finished work they become one step on top.'
          : 'The comments become one correction of the decisions behind them.'}{' '}
        Approvals are void if the changes come out differently. {authorship}
      </p>
      <div className="wrap-anywhere space-y-2">
        {offered.map((thread) => {
          const { thread_id: id, comments } = thread;
          return (
            <Checkbox
              key={id}
              label={placeOf(thread)}
              hint={`${comments[0]?.author.name}: ${firstLine(comments[0]?.body ?? '')}`}
              error={shown?.unsendable.find((it) => it.thread_id === id)?.reason}
              checked={chosen.includes(id)}
              onChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((it) => it !== id))}
            />
          );
        })}
      </div>
      {isMessage ? (
        <TextField label="Anything to add" optional multiline value={note} onChange={setNote} />
      ) : (
        <ErrorNotice error={preview.error} />
      )}
      {shown ? <Forecast preview={shown} /> : preview.isLoading && <Skeleton />}
    </FormDialog>
  );
}

const SendContext = createContext<(first: Opening) => void>(() => {});

/** Holds the dialog above the diff, which is replaced while a correction is worked in. */
export function Sending({ plan, children }: { plan: PlanView; children: ReactNode }): ReactNode {
  const [first, setFirst] = useState<Opening | null>(null);
  return (
    <SendContext value={setFirst}>
      {children}
      {first && <SendDialog plan={plan} first={first} onClose={() => setFirst(null)} />}
    </SendContext>
  );
}

/** Opens the dialog. */
export function useSending(): (first: Opening) => void {
  return use(SendContext);
}
