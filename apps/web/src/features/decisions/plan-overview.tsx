import { count, type PlanView } from '@coppice/core';
import type { ReactNode } from 'react';
import { isCorrectable } from '@/features/correction/correction';
import { PlaceLink } from '@/features/plan/place';
import { GATE_SUBJECTS } from '@/features/plans/plan-status';
import { TryInvitation } from '@/features/variants/try-invitation';
import { useTrying } from '@/features/variants/trying';
import { asText, cost, dollars } from '@/ui/format';
import { Markdown } from '@/ui/markdown';
import { Ago } from '@/ui/time';
import { isUncertain, StepState } from './decision-look';
import { DecisionList, FactList, PanelBody, Prose, Verbatim } from './panel-parts';
import type { TreeBrowser } from './tree-browser';

/** What the plan is for, shown while no decision is selected. */
export function PlanOverview(props: { plan: PlanView; browser: TreeBrowser }): ReactNode {
  const { plan, browser } = props;
  const { estimate, budget } = plan;
  const uncertain = browser.nodes
    .filter((node) => isUncertain(node.decision))
    .sort((a, b) => (a.decision.confidence_score ?? 0) - (b.decision.confidence_score ?? 0));
  const doubted = uncertain.find((node) => isCorrectable(node.decision));
  const trying = useTrying(plan, doubted);
  const details = [
    ['Action', plan.action],
    ...Object.entries(plan.arguments).map(([name, value]) => [`Argument ${name}`, asText(value)]),
    ['Profile', plan.profile],
    ['Used', cost(plan.usage)],
    ['Budget', `${dollars(budget.usd)}, ${count(budget.model_calls, 'model call')}`],
    ['Id', plan.plan_id],
  ];
  return (
    <PanelBody>
      <h2 className="sr-only">About this plan</h2>
      <Verbatim label="Goal" text={plan.goal} />
      <Verbatim label="Done when" text={plan.definition_of_done} />
      <DecisionList
        label="Low confidence: look at these first"
        nodes={uncertain}
        onSelect={browser.select}
      />
      <TryInvitation trying={trying}>
        The actor was {uncertain.length > 1 ? 'least sure' : 'unsure'} of{' '}
        <strong className="font-semibold">{doubted?.decision.key}</strong>.
      </TryInvitation>
      <Prose label="Strategy" text={plan.strategy} />
      <Prose
        label={estimate?.cost_usd ? `Estimate: ${dollars(estimate.cost_usd)}` : 'Estimate'}
        text={estimate?.summary}
      />
      <FactList label="What was done" items={plan.steps.filter((step) => step.summary)}>
        {(step) => (
          <>
            <div className="flex items-center justify-between gap-2">
              <span className="font-medium">{step.key}</span>
              {(step.reuse || step.has_earlier_work) && <StepState step={step} />}
            </div>
            <div className="line-clamp-3 text-muted">
              <Markdown>{step.summary ?? ''}</Markdown>
            </div>
          </>
        )}
      </FactList>
      <FactList label="Approvals" items={plan.approvals}>
        {({ by, email, gate, at }) => (
          <>
            {email ? `${by} (${email})` : by} approved{' '}
            {gate === 'revert_from_execute' ? "a step's request" : GATE_SUBJECTS[gate]}{' '}
            <Ago at={at} />
          </>
        )}
      </FactList>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1 border-t pt-4 text-xs">
        {details.map(([name, value]) => (
          <div key={name} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <PlaceLink to={{ tab: 'activity', show: 'timeline' }} className="link block w-fit text-xs">
        Where the time and money went
      </PlaceLink>
    </PanelBody>
  );
}
