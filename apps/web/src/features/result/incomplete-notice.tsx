import type { PlanView } from '@coppice/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlaceLink, toDecision } from '@/features/plan/place';
import { Notice } from '@/ui/notice';

export function IncompleteNotice({ plan }: { plan: PlanView }): ReactNode {
  const steps = plan.steps.filter(({ incomplete }) => incomplete !== null);
  if (steps.length === 0) return null;
  return (
    <section aria-label="Incomplete work">
      <Notice tone="bad" icon={TriangleAlert}>
        {steps.map(({ key, incomplete }) => (
          <p key={key} className="whitespace-pre-wrap">
            <strong className="font-semibold">
              <PlaceLink to={toDecision(key)} className="link">
                {key}
              </PlaceLink>{' '}
              is incomplete.
            </strong>{' '}
            {incomplete}
          </p>
        ))}
      </Notice>
    </section>
  );
}
