import {
  count,
  describeOutlook,
  effectOn,
  type Gate,
  isHandEdit,
  isPathRequest,
  type PlanView,
  type Waiting,
} from '@coppice/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useAccount, useMay } from '@/api/account';
import { needsMore } from '@/features/approvals/standing';
import { EditConflict } from '@/features/editing/edit-conflict';
import type { StepAsk } from '@/features/plans/step-standing';
import { openAsks } from '@/features/plans/step-standing';
import { Button } from '@/ui/button';
import { cost, dollars, linesOf } from '@/ui/format';
import { ErrorNotice } from '@/ui/notice';
import { Output } from '@/ui/output';
import { Clock } from '@/ui/time';
import { AnswerForm } from './answer-form';
import { useApproval } from './approval';
import { useTree } from './plan-data';
import { RejectDialog } from './verb-dialogs';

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

/** At the apply gate it is why an approval is void, then a line for each commit behind that. */
function Detail({ waiting: { gate, detail } }: { waiting: Waiting }): ReactNode {
  if (!detail) return null;
  if (gate !== 'apply') return <Output>{detail}</Output>;
  const [why, ...causes] = linesOf(detail);
  return (
    <>
      <p className="font-semibold text-bad">{why}</p>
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
  const detail = waiting.detail !== plan.error?.message && <Detail waiting={waiting} />;
  const ask = waiting.for === 'approval' && waiting.gate && ASKS[waiting.gate];
  return (
    <>
      {waiting.gate === 'apply' && detail}
      <p className="wrap-anywhere whitespace-pre-wrap">
        {ask ? waiting.reason.replace(/^[^.]*\./, () => ask(plan, reader)) : waiting.reason}
      </p>
      {waiting.gate !== 'apply' && detail}
      {waiting.until && (
        <p>
          The next try is at <Clock at={waiting.until} />.
        </p>
      )}
      {waiting.for === 'budget' && (
        <p>
          Used: {cost(plan.budget_used)}. Budget: {dollars(plan.budget.usd)} and{' '}
          {count(plan.budget.model_calls, 'model call')}.
        </p>
      )}
      {plan.can.includes('answer') && (
        <AnswerForm key={waiting.hash} plan={plan.plan_id} question={waiting} />
      )}
    </>
  );
}

function GateButtons({ plan }: { plan: PlanView }): ReactNode {
  const { command, isBusy, error } = useApproval(plan);
  const [refused, setRefused] = useState<PlanView | null>(null);
  if (!command) return null;
  return (
    <div className="space-y-2 py-1">
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" icon={Check} busy={isBusy} onClick={command.run}>
          {command.label}
        </Button>
        <Button onClick={() => setRefused(plan)}>
          {isPathRequest(plan.waiting) ? 'Refuse' : 'Request changes'}
        </Button>
      </div>
      <ErrorNotice error={error} />
      {refused && <RejectDialog plan={refused} onClose={() => setRefused(null)} />}
    </div>
  );
}

function StepWait(props: { plan: PlanView; ask: StepAsk; hasButtons: boolean }): ReactNode {
  const { step, waiting } = props.ask;
  const isQuestion = waiting.for === 'answer';
  const mayReply = useMay(isQuestion ? 'steer' : 'approve');
  const verb = isQuestion ? 'answer' : 'approve';
  // A plan tells only of its first request. This is the plan as it would be if that were this one.
  const plan: PlanView = { ...props.plan, waiting, can: mayReply ? [verb] : [] };
  return (
    <li
      aria-label={step}
      className="space-y-1 not-first:mt-2 not-first:border-warn/30 not-first:border-t not-first:pt-2"
    >
      <p className="font-semibold">
        {step} {isQuestion ? 'asks' : 'needs approval'}
      </p>
      <Wait plan={plan} waiting={waiting} />
      {props.hasButtons && !isQuestion && <GateButtons plan={plan} />}
    </li>
  );
}

/** All that a plan waits for. A lone gate's buttons are left to the caller, and each of several has its own. */
export function Waits({ plan }: { plan: PlanView }): ReactNode {
  const { waiting } = plan;
  const asks = openAsks(plan);
  const isOwn = !asks.some((ask) => ask.waiting.hash === waiting?.hash);
  return (
    <>
      {waiting && isOwn && <Wait plan={plan} waiting={waiting} />}
      {asks.length > 0 && (
        <ul aria-label="Steps that wait">
          {asks.map((ask) => (
            <StepWait
              key={`${ask.step} ${ask.waiting.hash}`}
              plan={plan}
              ask={ask}
              hasButtons={isOwn || asks.length > 1}
            />
          ))}
        </ul>
      )}
    </>
  );
}
