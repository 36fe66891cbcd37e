import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlaceLink, toDecision } from '@/features/plan/place';
import { Markdown } from '@/ui/markdown';

/** What the step that took up a message says that it did. */
export function StepReply(props: { step: string; summary: string | null }): ReactNode {
  const { step, summary } = props;
  return (
    <div className="flex gap-1.5 text-muted">
      <CornerDownRight className="mt-0.5" />
      <div className="min-w-0">
        <p className="text-xs leading-5">
          {summary === null ? 'Being taken up by' : 'Taken up by'}{' '}
          <PlaceLink to={toDecision(step)} className="link">
            {step}
          </PlaceLink>
        </p>
        {summary && <Markdown>{summary}</Markdown>}
      </div>
    </div>
  );
}
