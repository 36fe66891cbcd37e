import type { Decision } from '@coppice/core';
import type { ReactNode } from 'react';
import { lookOfDecision, titleOf } from '@/features/decisions/decision-look';
import { PlaceLink, toDecision } from '@/features/plan/place';

/** The decisions in force, by key. */
export type DecisionsByKey = ReadonlyMap<string, Decision>;

export function StepLink(props: { step: string; decisions: DecisionsByKey }): ReactNode {
  const decision = props.decisions.get(props.step);
  if (!decision) return <span className="text-muted">{props.step}</span>;
  const Icon = lookOfDecision(decision).icon;
  return (
    <PlaceLink
      to={toDecision(decision.key)}
      title={`Go to the decision: ${decision.chosen_option}`}
      className="flex h-6 min-w-0 items-center gap-1 text-info hover:underline"
    >
      <Icon className="size-3.5" />
      <span className="truncate">{titleOf(decision)}</span>
    </PlaceLink>
  );
}
