import { count, type Gate, listSome, type PlanView } from '@coppice/core';
import { History, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { useLastReview } from './last-review';
import { PlaceLink } from './place';
import { useDiff } from './plan-data';

const SUBJECTS: Partial<Record<Gate, string>> = { execute: 'strategy is', apply: 'changes are' };

function stepChanges(before: PlanView, now: PlanView): string[] {
  const earlier = new Map(before.steps.map((step) => [step.key, step]));
  const keys = new Set(now.steps.map((step) => step.key));
  const changed = now.steps.filter((step) => {
    const old = earlier.get(step.key);
    return old && (old.decision_id !== step.decision_id || old.runs !== step.runs);
  });
  const changes = {
    Added: now.steps.filter((step) => !earlier.has(step.key)),
    Removed: before.steps.filter((step) => !keys.has(step.key)),
    Amended: changed.filter(({ reuse }) => reuse === 'amended'),
    'Run afresh': changed.filter(({ reuse }) => reuse === 'fresh'),
    Revised: changed.filter(({ reuse }) => reuse !== 'amended' && reuse !== 'fresh'),
  };
  return Object.entries(changes)
    .filter(([, steps]) => steps.length > 0)
    .map(([verb, steps]) => `${verb}: ${listSome(steps.map((step) => step.key))}.`);
}

function FileChanges({ plan, since }: { plan: string; since: string }): ReactNode {
  const files = useDiff(plan, { since }).data?.files;
  if (!files?.length) return null;
  return (
    <PlaceLink to={{ tab: 'changes', since, at: null, step: null }} className="link">
      See what differs in {count(files.length, 'file')}
    </PlaceLink>
  );
}

/** For someone who comes back to a plan that has changed while they were away. */
function SinceLastReview({ plan, action }: { plan: PlanView; action: ReactNode }): ReactNode {
  const { outdated: since } = useLastReview(plan);
  const files = useDiff(plan.plan_id, { since, enabled: since !== null }).data?.files;
  if (!since || !files?.length) return null;
  return (
    <Notice tone="plum" icon={History} role="status" action={action}>
      <p>
        <strong className="font-semibold">The plan has changed since your last review.</strong>{' '}
        <FileChanges plan={plan.plan_id} since={since} />
      </p>
    </Notice>
  );
}

/**
 * Live updates replace what a person was reviewing. This says so when a gate that they saw comes
 * back with another hash, whether a notice brought it or a refused approval.
 */
export function ChangedNotice({ plan }: { plan: PlanView }): ReactNode {
  const [seen, setSeen] = useState<Record<string, PlanView>>({});
  const [dismissed, setDismissed] = useState<string>();
  const gate = plan.waiting?.gate;
  if (!gate) return null;
  const before = seen[gate];
  const acknowledge = (): void => setSeen({ ...seen, [gate]: plan });
  if (!before) acknowledge();
  const dismiss = (): void => {
    acknowledge();
    setDismissed(plan.waiting?.hash);
  };
  const dismissal = <IconButton label="Dismiss" icon={X} className="-my-1.5" onClick={dismiss} />;
  if (!before || before.waiting?.hash === plan.waiting?.hash) {
    const isDue = gate === 'apply' && dismissed !== plan.waiting?.hash;
    return isDue && <SinceLastReview plan={plan} action={dismissal} />;
  }
  // The other gates open many times in a plan's life, and one that was answered is no longer in question.
  const subject = SUBJECTS[gate];
  if (!subject && plan.approvals.some(({ hash }) => hash === before.waiting?.hash)) acknowledge();

  return (
    <Notice tone="plum" icon={History} role="status" action={dismissal}>
      <p>
        <strong className="font-semibold">
          The {subject ?? 'request is'} not what you first saw.
        </strong>{' '}
        {subject ? stepChanges(before, plan).join(' ') : `It was: ${before.waiting?.reason}`}{' '}
        {gate === 'apply' && before.last_checkpoint_id && (
          <FileChanges plan={plan.plan_id} since={before.last_checkpoint_id} />
        )}
      </p>
    </Notice>
  );
}
