import {
  count,
  describeOutlook,
  effectOn,
  firstLine,
  type Gate,
  isHandEdit,
  isPartlyApplied,
  isPathRequest,
  listSome,
  type PlanView,
  type Waiting,
} from '@coppice/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useAccount } from '@/api/account';
import { wordError } from '@/api/error-wording';
import { needsMore } from '@/features/approvals/standing';
import { EditConflict } from '@/features/editing/edit-conflict';
import { statusOf, stepProgress } from '@/features/plans/plan-status';
import { cost, dollars, linesOf } from '@/ui/format';
import { Notice } from '@/ui/notice';
import { Output } from '@/ui/output';
import { Clock } from '@/ui/time';
import { AnswerForm } from './answer-form';
import { ErrorButtons } from './error-buttons';
import { PlaceLink } from './place';
import { usePlan, useTree } from './plan-data';
import { Results } from './results';

function effectOfExecute(plan: PlanView): string {
  const outlook = describeOutlook(plan);
  return outlook
    ? `Approving updates the earlier work in a sandbox, and changes nothing outside it. ${outlook}`
    : `Approving runs ${count(plan.steps.length, 'step')} in a sandbox, and changes nothing outside it.`;
}

function effectOfApply({ changes, parent_plan_id, resources }: PlanView): string {
  if (parent_plan_id)
    return `merges ${count(changes?.files ?? 0, 'changed file')} into the parent plan`;
  const effects = resources.filter(({ receives }) => receives).map(effectOn);
  return effects.join(', then ') || 'finishes the plan and lands nothing, because of "apply: none"';
}

/** The first sentence of the server's reason says only that a gate is open. This says what approving does. */
const ASKS: Partial<Record<Gate, (plan: PlanView, reader: string) => string>> = {
  execute: (plan) => `Review the decisions. ${effectOfExecute(plan)}`,
  apply: (plan, reader) =>
    plan.changes?.files
      ? `Review the changes and checks. ${needsMore(plan, reader) ? 'Once the review is complete, Apply' : 'Approving'} ${effectOfApply(plan)}.`
      : `${plan.read_only ? 'The report is ready' : 'There are no changes'}. Approving finishes the plan.`,
};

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

/** At the apply gate it is why an approval is void, then a line for each commit behind that. */
function Detail({ waiting: { gate, detail } }: { waiting: Waiting }): ReactNode {
  if (!detail) return null;
  if (gate !== 'apply') return <Output>{detail}</Output>;
  const [why, ...causes] = linesOf(detail);
  return (
    <>
      <p className="font-medium">{why}</p>
      {causes.length > 0 && <Output>{causes.join('\n')}</Output>}
    </>
  );
}

function PathRequest({ reason, detail = '' }: Waiting): ReactNode {
  const [paths = '', ...why] = detail.split('\n\n');
  return (
    <>
      <p>{reason} If you allow them, it goes on from where it is.</p>
      <Output>{paths}</Output>
      <p className="whitespace-pre-wrap">It says: {why.join('\n\n')}</p>
    </>
  );
}

function Wait({ plan, waiting }: { plan: PlanView; waiting: Waiting }): ReactNode {
  const reader = useAccount().id;
  const decisions = useTree(plan.plan_id).data?.decisions;
  const running = plan.steps.filter(({ status }) => status === 'running');
  const isConflict =
    waiting.for === 'answer' &&
    running.some((step) =>
      isHandEdit(decisions?.find((it) => it.decision_id === step.decision_id)?.work),
    );
  if (isConflict) return <EditConflict key={waiting.hash} plan={plan} question={waiting} />;
  if (isPathRequest(waiting)) return <PathRequest {...waiting} />;
  const ask = waiting.for === 'approval' && waiting.gate && ASKS[waiting.gate];
  return (
    <>
      <p className="wrap-anywhere whitespace-pre-wrap">
        {ask ? waiting.reason.replace(/^[^.]*\./, () => ask(plan, reader)) : waiting.reason}
      </p>
      {waiting.detail !== plan.error?.message && <Detail waiting={waiting} />}
      {waiting.until && (
        <p>
          The next try is at <Clock at={waiting.until} />.
        </p>
      )}
      {waiting.for === 'budget' && (
        <p>
          Used: {cost(plan.usage)}. Budget: {dollars(plan.budget.usd)} and{' '}
          {count(plan.budget.model_calls, 'model call')}.
        </p>
      )}
      {plan.can.includes('answer') && (
        <AnswerForm key={waiting.hash} plan={plan.plan_id} question={waiting} />
      )}
    </>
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
  if (plan.waiting) return null;
  if (plan.state === 'queued') return <p>Waiting for a worker.</p>;
  if (plan.phase === 'strategize') return <p>Reading the project and deciding how to proceed.</p>;
  if (plan.phase === 'apply') return <p>Landing the approved changes.</p>;
  const running = plan.steps.filter(({ status }) => status === 'running').map(({ key }) => key);
  return (
    <p>{`${stepProgress(plan)} done.${running.length > 0 ? ` Now: ${listSome(running)}.` : ''}`}</p>
  );
}

/** Why the plan stands where it does, and what is asked of the reader. */
export function NextAction({ plan }: { plan: PlanView }): ReactNode {
  const { tone, icon } = statusOf(plan);
  return (
    <section aria-label="Status">
      <Notice tone={tone} icon={icon}>
        <Outcome plan={plan} />
        <ErrorButtons plan={plan} />
        <Results plan={plan} />
        {plan.waiting && <Wait plan={plan} waiting={plan.waiting} />}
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
