import type { LiveOutput, PlanView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocalStorage } from 'usehooks-ts';
import { useApi } from '@/api/client';
import { PlaceLink } from '@/features/plan/place';
import { isAtWork } from '@/features/plans/step-standing';
import { advanceLanes, type Lane } from './lanes';
import { LiveLane } from './live-lane';

/** More than this are too small to follow. Each child plan's own page has its output. */
const MOST_LANES = 6;

function useLanes(plan: PlanView, enabled: boolean): Lane[] {
  const query = useApi().plans.live.queryOptions({
    input: { plan: plan.plan_id },
    gcTime: 0,
    staleTime: 0,
    enabled,
  });
  const outputs = useQuery(query).data?.outputs;
  const [seen, setSeen] = useState<{ outputs?: LiveOutput[]; lanes: Lane[] }>({ lanes: [] });
  if (outputs && outputs !== seen.outputs) {
    const running = plan.steps.filter(isAtWork).map(({ key }) => key);
    const watched = { plan: plan.plan_id, running, now: Date.now() };
    setSeen({ outputs, lanes: advanceLanes(seen.lanes, outputs, watched) });
  }
  return seen.lanes;
}

function Lanes({ plan, lanes }: { plan: PlanView; lanes: Lane[] }): ReactNode {
  if (lanes.length === 0) {
    return (
      <p className="grid h-40 place-items-center border-t bg-canvas px-3 text-muted">
        What the actor writes and its commands print appears here.
      </p>
    );
  }
  return (
    <>
      <div className="flex flex-wrap gap-px bg-line pt-px">
        {lanes.slice(0, MOST_LANES).map((lane) => (
          <LiveLane key={lane.key} plan={plan} lane={lane} />
        ))}
      </div>
      {lanes.length > MOST_LANES && (
        <p className="border-t px-3 py-1 text-muted text-xs">
          {lanes.length - MOST_LANES} more at work.
        </p>
      )}
    </>
  );
}

/** What is being printed now, in the plan and in those below it. Nothing else reads it, so a flood draws only this again. */
export function LivePanel({ plan }: { plan: PlanView }): ReactNode {
  const [isOpen, setOpen] = useLocalStorage('live-output', true);
  const [wasToggled, setToggled] = useState(false);
  const lanes = useLanes(plan, isOpen);
  // Work that prints nothing, such as a hand edit, should not make the page jump.
  if (isOpen && lanes.length === 0 && !wasToggled) return null;
  return (
    <section aria-label="Live output" className="card overflow-hidden text-sm">
      <div className="flex h-8 items-center justify-between pr-3">
        <h2>
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => {
              setToggled(true);
              setOpen(!isOpen);
            }}
            className="-outline-offset-2 flex h-8 items-center gap-1.5 px-3 font-medium"
          >
            <ChevronRight className={clsx('text-muted', isOpen && 'rotate-90')} />
            Live output
          </button>
        </h2>
        <PlaceLink to={{ tab: 'activity', step: null, show: null }} className="link text-xs">
          Everything so far
        </PlaceLink>
      </div>
      {isOpen && <Lanes plan={plan} lanes={lanes} />}
    </section>
  );
}
