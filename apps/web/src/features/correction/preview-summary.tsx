import { type CorrectionPreview, listSome } from '@coppice/core';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { FactList } from '@/features/decisions/panel-parts';
import { StatusIcon } from '@/ui/badge';
import { cost } from '@/ui/format';
import { TEXT, TINT } from '@/ui/tone';
import { VERDICTS, type Verdict } from './verdicts';

const HEADINGS: Record<Verdict, string> = {
  redo: 'Redone',
  recheck: 'Redone only if what they saw changes',
  keep: 'Kept as they are',
};
const ORDER = Object.keys(HEADINGS) as Verdict[];

export function PreviewSummary({ preview }: { preview: CorrectionPreview }): ReactNode {
  return (
    <section aria-label="Preview" className="space-y-3">
      <div aria-live="polite" className="space-y-2">
        <ul className="grid grid-cols-3 gap-2">
          {ORDER.map((verdict) => {
            const status = VERDICTS[verdict];
            return (
              <li
                key={verdict}
                className={clsx(
                  'flex items-baseline gap-1.5 rounded-md border px-2.5 py-1.5',
                  TINT[status.tone],
                  TEXT[status.tone],
                )}
              >
                <span className="font-semibold text-lg tabular-nums">
                  {preview[verdict].length}
                </span>{' '}
                <span className="font-medium text-xs">{verdict}</span>
              </li>
            );
          })}
        </ul>
        <p className="text-muted text-xs">
          Last time, the steps to redo took {cost(preview.redo_usage)}. The checks run again.
        </p>
      </div>
      {ORDER.map((verdict) => (
        <FactList
          key={verdict}
          label={HEADINGS[verdict]}
          items={preview.steps.filter((step) => step.verdict === verdict)}
        >
          {({ key, reason, files }) => (
            <div className="flex gap-2">
              <StatusIcon status={VERDICTS[verdict]} className="mt-0.75 size-3.5" />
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
