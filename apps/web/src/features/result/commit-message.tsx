import type { PlanView } from '@coppice/core';
import { ChevronRight, PencilLine, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { mayAlso } from '@/features/plan/plan-data';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { TextField } from '@/ui/field';
import { ErrorNotice } from '@/ui/notice';

/** What the commit will say. Null in the draft means that it is not being edited. */
export function CommitMessage({ plan, message }: { plan: PlanView; message: string }): ReactNode {
  const [typed, setTyped, forget] = useDraft<string | null>(`${plan.plan_id}:commit-message`, null);
  const request = useRequest(useApi().plans.setMessage.mutationOptions({ onSuccess: forget }));
  const save = (text: string | null): void => request.mutate({ plan: plan.plan_id, text });
  const mayEdit = mayAlso(plan, 'setMessage');
  const [subject, ...body] = message.split('\n');

  if (typed !== null && mayEdit) {
    return (
      <form
        className="space-y-2 p-3"
        onSubmit={(event) => {
          event.preventDefault();
          save(typed);
        }}
      >
        <TextField
          label="Commit message"
          hint={`${plan.commits_per_step ? 'Saving this makes it one commit, in place of one for each step. ' : ''}Coppice adds the trailers: the plan, who approved it and what was waived.`}
          required
          multiline
          code
          value={typed}
          onChange={setTyped}
        />
        <ErrorNotice error={request.error} />
        <div className="flex flex-wrap justify-end gap-2">
          {plan.is_commit_message_edited && (
            <Button variant="ghost" icon={RotateCcw} className="mr-auto" onClick={() => save(null)}>
              Use the proposed one
            </Button>
          )}
          <Button onClick={forget}>Discard</Button>
          <Button type="submit" variant="primary" busy={request.isPending}>
            Save message
          </Button>
        </div>
      </form>
    );
  }
  return (
    <div className="flex items-start pr-1">
      <details aria-label="Commit message" className="group min-w-0 flex-1">
        <summary className="-outline-offset-2 flex min-h-9 items-center gap-2 px-3">
          <ChevronRight className="text-muted group-open:rotate-90" />
          <span className="shrink-0 font-medium">
            Commit<span className="max-sm:sr-only"> message</span>
          </span>
          {plan.is_commit_message_edited && <Badge tone="plum">Edited</Badge>}
          {plan.commits_per_step && <Badge>One for each step</Badge>}
          <code className="truncate text-xs group-open:hidden">
            {subject}
            <span className="ml-3 text-muted">{body.join(' ').slice(0, 200)}</span>
          </code>
        </summary>
        <pre className="wrap-anywhere whitespace-pre-wrap pb-2.5 pl-9 text-xs leading-5">
          {message}
        </pre>
        {plan.commits_per_step && (
          <p className="pb-2.5 pl-9 text-muted text-xs">
            These are the messages of the steps' commits. Editing them makes it one commit.
          </p>
        )}
      </details>
      {mayEdit && (
        <IconButton
          label="Edit the commit message"
          icon={PencilLine}
          className="md:mt-0.5"
          onClick={() => setTyped(message)}
        />
      )}
    </div>
  );
}
