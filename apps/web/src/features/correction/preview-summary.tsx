import { type CorrectionPreview, listSome } from '@coppice/core';
import type { ReactNode } from 'react';
import { FactList } from '@/features/decisions/panel-parts';
import { Badge, StatusIcon } from '@/ui/badge';
import { cost } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { VERDICTS, verdictOf } from './verdicts';

export function PreviewSummary({ preview }: { preview: CorrectionPreview }): ReactNode {
  const { estimated_usage: estimate, unlisted_option: unlisted } = preview;
  const groups = Object.entries(VERDICTS)
    .map(([verdict, look]) => ({
      look,
      steps: preview.steps.filter((step) => verdictOf(step) === verdict),
    }))
    .filter(({ steps }) => steps.length > 0);
  return (
    <section aria-label="Preview" className="space-y-3">
      <div aria-live="polite" className="space-y-2">
        {unlisted && (
          <Notice tone="warn">
            <p>
              “{unlisted.chosen}” is a new option. Those recorded are:{' '}
              {unlisted.recorded.join('; ')}.
            </p>
          </Notice>
        )}
        <ul className="flex flex-wrap gap-1.5">
          {groups.map(({ look, steps }) => (
            <li key={look.label} className="flex">
              <Badge tone={look.tone}>
                <StatusIcon status={look} /> {steps.length} {look.label.toLowerCase()}
              </Badge>
            </li>
          ))}
        </ul>
        <p className="text-sm">
          Estimated cost: {estimate.model_calls > 0 && 'about '}
          {cost(estimate)}. <span className="text-muted">The checks run again.</span>
        </p>
      </div>
      {groups.map(({ look, steps }) => (
        <FactList key={look.label} label={look.heading} items={steps}>
          {({ key, verdict, reason, files }) => (
            <div className="flex gap-2">
              <StatusIcon status={look} className="mt-0.75 size-3.5" />
              <p className="min-w-0">
                <span className="font-medium">{key}</span>{' '}
                <span className="text-muted text-xs">· {reason}</span>
                {verdict === 'redo' && files.length > 0 && (
                  <code className="block text-muted text-xs">{listSome(files, 3)}</code>
                )}
              </p>
            </div>
          )}
        </FactList>
      ))}
    </section>
  );
}
