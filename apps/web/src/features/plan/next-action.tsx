import type { StepView } from '@coppice/core';
import { count, firstLine, isPartlyApplied, listSome, type PlanView } from '@coppice/core';
import { ArrowRight, CirclePause, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { wordError } from '@/api/error-wording';
import { LinkedPlan } from '@/features/after-apply/linked-plans';
import { gravestFailure } from '@/features/checks/failure';
import { statusOf, stepProgress } from '@/features/plans/plan-status';
import { isAtWork, openAsks, stoppedSteps } from '@/features/plans/step-standing';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { ErrorButtons } from './error-buttons';
import { PlaceLink, type Tab, usePlace } from './place';
import { usePlan } from './plan-data';
import { Results } from './results';
import { Waits } from './waits';

const MOST_CHILDREN = 5;

function ChildLine({ id }: { id: string }): ReactNode {
  const error = usePlan(id).data?.error;
  return (
    <li>
      <LinkedPlan id={id} />
      {error && `: ${firstLine(error.summary, 300)}`}
    </li>
  );
}

function ChildList({ ids }: { ids: string[] }): ReactNode {
  return (
    <ul className="empty:hidden">
      {ids.slice(0, MOST_CHILDREN).map((id) => (
        <ChildLine key={id} id={id} />
      ))}
      {ids.length > MOST_CHILDREN && (
        <li>
          <PlaceLink to={{ tab: 'children' }} className="link">
            {ids.length - MOST_CHILDREN} more
          </PlaceLink>
        </li>
      )}
    </ul>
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
        <PlaceLink
          to={{ tab: 'checks', check: gravestFailure(plan.checks)?.name }}
          className="link"
        >
          Read its output
        </PlaceLink>
        , then correct a decision, resume or cancel.
      </p>
    );
  }
  if (plan.error?.code === 'child_failed') {
    const failed = plan.steps.flatMap((it) => (it.status === 'failed' && it.child_plan_id) || []);
    return (
      <>
        <p>{firstLine(plan.error.summary, 300)} Resuming retries only what failed.</p>
        <ChildList ids={failed} />
      </>
    );
  }
  if (plan.error) return <p className="whitespace-pre-wrap">{wordError(plan.error)}</p>;
  if (plan.interrupted) {
    return <p>Its worker stopped. The next worker continues from the last recorded step.</p>;
  }
  if (plan.waiting && (plan.settled || openAsks(plan).length === 0)) return null;
  if (plan.delay) return <p>{plan.delay}</p>;
  if (plan.state === 'queued') return <p>Waiting for a worker.</p>;
  if (plan.phase === 'strategize') return <p>Reading the project and deciding how to proceed.</p>;
  if (plan.phase === 'apply') return <p>Landing the approved changes.</p>;
  return <p>{describeProgress(plan)}</p>;
}

/** Leads to what an open gate asks about, from any other tab. */
function WayToReview({ plan }: { plan: PlanView }): ReactNode {
  const [{ tab }, move] = usePlace();
  const { waiting, changes, read_only } = plan;
  const show = (to: Tab) => () =>
    void move({ tab: to, step: null, file: null }, { history: 'push' });
  if (waiting?.gate === 'execute' && tab !== 'decisions')
    return (
      <Button icon={ArrowRight} onClick={show('decisions')}>
        Review the decisions
      </Button>
    );
  if (waiting?.gate !== 'apply' || tab === 'changes' || !(read_only || changes?.files)) return null;
  return (
    <Button icon={ArrowRight} onClick={show('changes')}>
      {read_only ? 'Read the report' : `Review ${count(changes?.files ?? 0, 'changed file')}`}
    </Button>
  );
}

/** Why the plan stands where it does, and what is asked of the reader. */
export function NextAction({ plan }: { plan: PlanView }): ReactNode {
  const { tone, icon } = statusOf(plan);
  return (
    <section aria-label="Status" className="space-y-2.5">
      {stoppedSteps(plan).map((step) => (
        <StoppedStep key={step.key} step={step} />
      ))}
      <Notice tone={tone} icon={icon} action={<WayToReview plan={plan} />}>
        <Outcome plan={plan} />
        <ErrorButtons plan={plan} />
        <Results plan={plan} />
        <Waits plan={plan} />
        <ChildList ids={plan.blocked_on} />
      </Notice>
    </section>
  );
}
