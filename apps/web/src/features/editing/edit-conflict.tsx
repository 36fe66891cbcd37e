import type { PlanView, Waiting } from '@coppice/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { Button } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import { Output } from '@/ui/output';
import type { ConflictPart } from './conflict-parts';
import { splitConflict } from './conflict-parts';

const SIDES = {
  before: 'Before the edit',
  edited: 'The hand edit',
  present: 'The file now',
} as const;

function Part({ part }: { part: ConflictPart }): ReactNode {
  if ('words' in part)
    return part.words.includes('\n') ? <Output>{part.words}</Output> : <p>{part.words}</p>;
  return (
    <div className="grid grid-cols-1 gap-2 lg:grid-cols-3">
      {(['before', 'edited', 'present'] as const).map((side) => (
        <div key={side} className="space-y-0.5">
          <p className="font-medium text-xs">{SIDES[side]}</p>
          <Output>{part[side] || '(no lines)'}</Output>
        </div>
      ))}
    </div>
  );
}

/** A hand edit that no longer fits. It takes one of its options, and no other answer. */
export function EditConflict({ plan, question }: { plan: PlanView; question: Waiting }): ReactNode {
  const answer = useRequest(useApi().plans.answer.mutationOptions());
  const [summary, ...parts] = question.reason.split('\n\n');
  return (
    <>
      <p>{summary}</p>
      {splitConflict(parts.join('\n\n')).map((part) => (
        <Part key={part.at} part={part} />
      ))}
      {plan.can.includes('answer') && (
        <div className="flex flex-wrap gap-2 py-1">
          {question.options?.map((text) => (
            <Button
              key={text}
              disabled={answer.isPending || answer.isSuccess}
              onClick={() => answer.mutate({ plan: plan.plan_id, text, expect: question.hash })}
            >
              {text}
            </Button>
          ))}
        </div>
      )}
      <ErrorNotice error={answer.error} />
    </>
  );
}
