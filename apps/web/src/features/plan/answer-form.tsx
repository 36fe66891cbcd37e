import type { Waiting } from '@coppice/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useDraftFields } from '@/api/drafts';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { Textarea } from '@/ui/field';
import { ErrorNotice } from '@/ui/notice';

export function AnswerForm({ plan, question }: { plan: string; question: Waiting }): ReactNode {
  const { fields, edit, forget } = useDraftFields(`${plan}:reply:${question.hash}`, {
    option: '',
    words: '',
  });
  const text = [fields.option, fields.words.trim()].filter(Boolean).join('\n\n');
  const answer = useRequest(useApi().plans.answer.mutationOptions({ onSuccess: forget }));
  return (
    <form
      className="max-w-2xl space-y-2 py-1"
      onSubmit={(event) => {
        event.preventDefault();
        answer.mutate({ plan, text, expect: question.hash });
      }}
    >
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {question.options?.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={fields.option === option}
            onClick={() => edit({ option: fields.option === option ? '' : option })}
            className="rounded-md border border-edge bg-surface px-2.5 py-1 text-left hover:bg-sunken aria-pressed:border-info aria-pressed:bg-info-soft aria-pressed:font-medium"
          >
            {option}
          </button>
        ))}
      </div>
      <div className="flex items-end gap-2">
        <Textarea
          aria-label="Your answer"
          placeholder={fields.option ? 'Anything to add' : 'Your answer'}
          required={!fields.option}
          className="min-h-8!"
          value={fields.words}
          onChange={(event) => edit({ words: event.target.value })}
        />
        <Button type="submit" variant="primary" busy={answer.isPending}>
          Send answer
        </Button>
      </div>
      <ErrorNotice error={answer.error} />
    </form>
  );
}
