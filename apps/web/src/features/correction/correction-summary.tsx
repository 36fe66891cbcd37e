import { count, listSome, type PlanView, RUNGS } from '@coppice/core';
import type { ReactNode } from 'react';
import { PlaceLink, usePlace } from '@/features/plan/place';
import { useDiff } from '@/features/plan/plan-data';
import { Badge, StatusIcon } from '@/ui/badge';
import { cost } from '@/ui/format';
import { RUNG_LOOKS } from './rungs';

const ALL_FILES = { tab: 'changes', at: null, step: null, file: null, filter: null } as const;

function ChangedLines({ plan, since }: { plan: string; since: string }): ReactNode {
  const [place] = usePlace();
  const files = useDiff(plan, { since }).data?.files;
  if (files?.length === 0) return <span className="text-muted">It changed no line.</span>;
  if (place.tab === 'changes' && place.since === since) {
    return (
      <span>
        You see only what it changed.{' '}
        <PlaceLink to={{ ...ALL_FILES, since: null }} className="link">
          Show all changes
        </PlaceLink>
      </span>
    );
  }
  return (
    <PlaceLink to={{ ...ALL_FILES, since }} className="link font-medium">
      Read only what it changed{files && ` (${count(files.length, 'file')})`}
    </PlaceLink>
  );
}

/** What the last correction did to the steps and what it cost, with the way to its lines. */
export function CorrectionSummary({ plan }: { plan: PlanView }): ReactNode {
  const { correction, steps, changes } = plan;
  // Until a step has been reused or run again, there is nothing to compare.
  if (!correction || !steps.some(({ reuse }) => reuse)) return null;
  const { since, usage, first_run_usage: first } = correction;
  const added = steps.filter(({ status, reuse }) => status === 'done' && !reuse);
  return (
    <section
      aria-label="Last correction"
      className="flex min-h-10 flex-wrap items-center gap-x-2 gap-y-1.5 px-3 py-1.5 text-sm"
    >
      <span className="mr-1 font-medium">Last correction</span>
      {RUNGS.map((rung) => {
        const keys = steps.filter(({ reuse }) => reuse === rung).map(({ key }) => key);
        const look = RUNG_LOOKS[rung];
        if (keys.length === 0) return null;
        return (
          <Badge key={rung} tone={look.tone} title={listSome(keys)}>
            <StatusIcon status={look} /> {keys.length} {rung}
          </Badge>
        );
      })}
      {added.length > 0 && (
        <Badge title={listSome(added.map(({ key }) => key))}>{added.length} new</Badge>
      )}
      <span className="mr-auto text-muted">
        {changes ? 'It took' : 'So far it took'} {cost(usage)}.
        {first.model_calls > 0 && ` The first run took ${cost(first)}.`}
      </span>
      {changes && !plan.read_only && <ChangedLines plan={plan.plan_id} since={since} />}
    </section>
  );
}
