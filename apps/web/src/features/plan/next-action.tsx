import type { StepView } from '@coppice/core';
import { firstLine, isPartlyApplied, listSome, type PlanView } from '@coppice/core';
import { CirclePause, CircleX } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { wordError } from '@/api/error-wording';
import { statusOf, stepProgress } from '@/features/plans/plan-status';
import { isAtWork, openAsks, stoppedSteps } from '@/features/plans/step-standing';
import { Notice } from '@/ui/notice';
import { ErrorButtons } from './error-buttons';
import { PlaceLink } from './place';
import { usePlan } from './plan-data';
import { Results } from './results';
import { Waits } from './waits';

function BlockedChild({ id }: { id: string }): ReactNode {
  const child = usePlan(id).data;
  return (
    <li>
      <Link href={`/plans/${id}`} className="link">
        {child?.title ?? id}
      </Link>
      {child && `: ${statusOf(child).label.toLowerCase()}`}
    </li>
  );
}

function describeProgress(plan: PlanView): string {
  const sentence = (label: string, steps: StepView[]): string =>
    steps.length > 0 ? ` ${label}: ${listSome(steps.map(({ key }) => key))}.` : '';
  const ready = plan.steps.filter(({ is_ready }) => is_ready);
  return `${stepProgress(plan)} done.${sentence('Now', plan.steps.filter(isAtWork))}${sentence('Ready', ready)}`;
}

function StoppedStep({ step: { key, error, waiting } }: { step: StepView }): ReactNode {
  return (
    <Notice tone={error ? 'bad' : 'warn'} icon={error ? CircleX : CirclePause}>
      <p className="whitespace-pre-wrap">
        <strong className="font-semibold">
          {key} has {error ? 'failed' : 'paused'}.
        </strong>{' '}
        {error ? wordError(error) : waiting?.reason}
      </p>
    </Notice>
  );
}

function Outcome({ plan }: { plan: PlanView }): ReactNode {
  if (plan.state === 'cancelled') {
    if (plan.results.some(({ status }) => status === 'failed'))
      return <p>Its Apply was abandoned. The change may have landed all the same.</p>;
    if (isPartlyApplied(plan)) return <p>This plan was cancelled after part of it had landed.</p>;
    return <p>This plan was cancelled. What it did is kept here, and was never applied.</p>;
  }
  if (plan.state === 'applied') {
    if (plan.parent_plan_id) return <p>Its changes were merged into the parent plan.</p>;
    return plan.results.length === 0 && <p>The plan is finished.</p>;
  }
  // By its code, since one that 0.1.0 stored has no actions.
  if (plan.error?.code === 'checks_failed') {
    return (
      <p>
        {firstLine(plan.error.summary, 300)}{' '}
        <PlaceLink to={{ tab: 'checks', check: null }} className="link">
          Read its output
        </PlaceLink>
        , then correct a decision, resume or cancel.
      </p>
    );
  }
  if (plan.error) return <p className="whitespace-pre-wrap">{wordError(plan.error)}</p>;
  if (plan.interrupted) {
    return <p>Its worker stopped. The next worker continues from the last recorded step.</p>;
  }
  if (plan.waiting && (plan.settled || openAsks(plan).length === 0)) return null;
  if (plan.state === 'queued') return <p>Waiting for a worker.</p>;
  if (plan.phase === 'strategize') return <p>Reading the project and deciding how to proceed.</p>;
  if (plan.phase === 'apply') return <p>Landing the approved changes.</p>;
  return <p>{describeProgress(plan)}</p>;
}

/** Why the plan stands where it does, and what is asked of the reader. */
export function NextAction({ plan }: { plan: PlanView }): ReactNode {
  const { tone, icon } = statusOf(plan);
  return (
    <section aria-label="Status" className="space-y-2.5">
      {stoppedSteps(plan).map((step) => (
        <StoppedStep key={step.key} step={step} />
      ))}
      <Notice tone={tone} icon={icon}>
        <Outcome plan={plan} />
        <ErrorButtons plan={plan} />
        <Results plan={plan} />
        <Waits plan={plan} />
        {plan.blocked_on.length > 0 && (
          <ul>
            {plan.blocked_on.slice(0, 5).map((id) => (
              <BlockedChild key={id} id={id} />
            ))}
          </ul>
        )}
      </Notice>
    </section>
  );
}
