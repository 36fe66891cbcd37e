import type { ApiInputs } from '@coppice/core';
import { findSuggestion } from '@coppice/core';
import { Replace } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { mayAlso, usePlan } from '@/features/plan/plan-data';
import { Button } from '@/ui/button';
import { Markdown } from '@/ui/markdown';
import { ErrorNotice } from '@/ui/notice';
import { MentionArea } from './mention-area';
import { useTeam } from './threads';

/** The draft of the composer at `place`, for whoever opens it. */
export function useCommentDraft(
  plan: string,
  place: string,
  initial = '',
): ReturnType<typeof useDraft<string>> {
  return useDraft(`${plan}:comment:${place}`, initial);
}

function suggestionBlock(line: string): string {
  const longest = Math.max(2, ...(line.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return `${fence}suggestion\n${line}\n${fence}`;
}

export function Composer(props: {
  plan: string;
  /** Names the draft. */
  draft: string;
  label: string;
  confirm: string;
  initial?: string;
  submit: (body: string) => Promise<unknown>;
  /** What the text is about, if it can also be put to the agent as a question. */
  about?: Omit<ApiInputs['plans']['ask'], 'plan' | 'text'>;
  /** The line that a suggestion would replace. */
  line?: string;
  /** Given where the composer opens on request. */
  onClose?: () => void;
  /** Default: if it has `onClose`. */
  takesFocus?: boolean;
}): ReactNode {
  const { plan, about, line, onClose } = props;
  const api = useApi();
  const [body, setBody, forget] = useCommentDraft(plan, props.draft, props.initial);
  const [isPreview, setPreview] = useState(false);
  const handles = useTeam(plan).data?.people.map(({ handle }) => handle);
  const view = usePlan(plan).data;
  const form = useRef<HTMLFormElement>(null);
  const close = (): void => {
    forget();
    setPreview(false);
    onClose?.();
  };
  const request = useRequest({
    mutationFn: (as: 'comment' | 'question') =>
      as === 'comment' ? props.submit(body) : api.plans.ask.call({ plan, text: body, ...about }),
    onSuccess: close,
  });
  const isEmpty = body.trim() === '';
  const suggest = (text: string): void => {
    setBody([body.trimEnd(), suggestionBlock(text)].filter(Boolean).join('\n\n'));
    requestAnimationFrame(() => {
      const area = form.current?.querySelector('textarea');
      const end = area?.value.lastIndexOf('\n') ?? 0;
      area?.focus();
      area?.setSelectionRange(end, end);
    });
  };
  return (
    <form
      ref={form}
      className="space-y-2 text-sm"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isEmpty) request.mutate('comment');
      }}
    >
      {isPreview ? (
        <div className="min-h-20 rounded-md border px-2.5 py-1.5">
          <Markdown mentions={handles}>{body}</Markdown>
        </div>
      ) : (
        <MentionArea
          plan={plan}
          label={props.label}
          value={body}
          focused={props.takesFocus ?? !!onClose}
          onChange={setBody}
          onEscape={onClose}
        />
      )}
      <ErrorNotice error={request.error} />
      <div className="flex flex-wrap justify-end gap-2">
        <div className="mr-auto flex">
          <Button variant="ghost" disabled={isEmpty} onClick={() => setPreview(!isPreview)}>
            {isPreview ? 'Write' : 'Preview'}
          </Button>
          {line !== undefined && (
            <Button
              variant="ghost"
              icon={Replace}
              disabled={!!findSuggestion(body)}
              onClick={() => suggest(line)}
            >
              Suggest a change
            </Button>
          )}
        </div>
        {onClose && <Button onClick={close}>Discard</Button>}
        {about && view && mayAlso(view, 'ask') && (
          <Button
            title="It answers in the thread, and changes nothing"
            busy={request.isPending && request.variables === 'question'}
            disabled={isEmpty}
            onClick={() => request.mutate('question')}
          >
            Ask the agent
          </Button>
        )}
        <Button
          type="submit"
          variant="primary"
          busy={request.isPending && request.variables === 'comment'}
          disabled={isEmpty}
        >
          {props.confirm}
        </Button>
      </div>
    </form>
  );
}
