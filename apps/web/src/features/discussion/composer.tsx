import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSessionStorage } from 'usehooks-ts';
import { Button } from '@/ui/button';
import { Markdown } from '@/ui/markdown';
import { ErrorNotice } from '@/ui/notice';
import { MentionArea } from './mention-area';
import { useTeam } from './threads';

export function Composer(props: {
  plan: string;
  /** Names the draft, which outlasts a reload, a live update and scrolling out of view. */
  draft: string;
  label: string;
  confirm: string;
  initial?: string;
  submit: (body: string) => Promise<unknown>;
  /** Given where the composer opens on request. */
  onClose?: () => void;
}): ReactNode {
  const { plan, onClose } = props;
  const [body, setBody, forget] = useSessionStorage(
    `draft:${plan}:${props.draft}`,
    props.initial ?? '',
  );
  const [isPreview, setPreview] = useState(false);
  const handles = useTeam(plan).data?.people.map(({ handle }) => handle);
  const close = (): void => {
    forget();
    setPreview(false);
    onClose?.();
  };
  const request = useMutation({ mutationFn: props.submit, onSuccess: close });
  const isEmpty = body.trim() === '';
  return (
    <form
      className="space-y-2 text-sm"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isEmpty && !request.isPending) request.mutate(body);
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
          focused={!!onClose}
          onChange={setBody}
          onEscape={onClose}
        />
      )}
      <ErrorNotice error={request.error} />
      <div className="flex flex-wrap gap-2">
        <Button
          variant="ghost"
          className="mr-auto"
          disabled={isEmpty}
          onClick={() => setPreview(!isPreview)}
        >
          {isPreview ? 'Write' : 'Preview'}
        </Button>
        {onClose && <Button onClick={close}>Discard</Button>}
        <Button type="submit" variant="primary" busy={request.isPending} disabled={isEmpty}>
          {props.confirm}
        </Button>
      </div>
    </form>
  );
}
