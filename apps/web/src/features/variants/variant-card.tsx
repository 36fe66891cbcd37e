import { count, firstLine, listSome, type PlanView } from '@coppice/core';
import clsx from 'clsx';
import { Check } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useAccount } from '@/api/account';
import { whyNoApproval } from '@/features/approvals/standing';

import { planHref } from '@/features/plan/place';
import { mayAlso } from '@/features/plan/plan-data';
import { BudgetDialog, ResumeDialog } from '@/features/plan/verb-dialogs';
import { Waits } from '@/features/plan/waits';
import { statusOf, stepProgress } from '@/features/plans/plan-status';
import { findError } from '@/features/plans/step-standing';
import { Badge, StatusBadge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { cost, sentenceCase } from '@/ui/format';

import { nameOf, type Variant } from './group';
import { ApplyDialog, ExecuteDialog, PickDialog } from './pick-dialogs';

function CheckFacts({ plan }: { plan: PlanView }): ReactNode {
  const { checks, plan_id, unverified } = plan;
  if (checks.length === 0) return unverified ? 'It has none' : 'Not run';
  const failed = checks.filter(({ passed }) => !passed);
  const names = failed.map(({ name, waived }) => (waived ? `${name} (waived)` : name));
  return (
    <Link
      href={planHref(plan_id, { tab: 'checks' })}
      className={clsx('font-medium hover:underline', failed.length > 0 ? 'text-bad' : 'text-ok')}
    >
      {failed.length > 0 ? `Failed: ${listSome(names)}` : `${checks.length} passed`}
    </Link>
  );
}

function Facts({ variant: { plan, diff, usage } }: { variant: Variant }): ReactNode {
  const reused = plan.steps.filter(
    ({ reuse }) => reuse && reuse !== 'amended' && reuse !== 'fresh',
  );
  const facts = {
    Checks: <CheckFacts plan={plan} />,
    Size:
      diff.files === 0 ? (
        plan.changes ? (
          'No changes'
        ) : (
          'Nothing yet'
        )
      ) : (
        <Link href={planHref(plan.plan_id, { tab: 'changes' })} className="hover:underline">
          {count(diff.files, 'file')} <span className="text-ok">+{diff.added}</span>{' '}
          <span className="text-bad">−{diff.removed}</span>
        </Link>
      ),
    Steps: `${stepProgress(plan)} done${reused.length > 0 ? `, ${reused.length} reused` : ''}`,
    Cost: sentenceCase(cost(usage)),
  };
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] content-start gap-x-4 gap-y-1 border-t px-4 py-3 tabular-nums">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="text-muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type Verb = 'pick' | 'execute' | 'apply' | 'resume' | 'budget';

function Verbs({ variant, rivals }: { variant: Variant; rivals: Variant[] }): ReactNode {
  const { plan } = variant;
  // A dialog acts on the variant as it was when it opened, so that its hash is the one that was read.
  const [open, setOpen] = useState<{ verb: Verb; variant: Variant } | null>(null);
  const onClose = (): void => setOpen(null);
  const hindrance = whyNoApproval(plan, useAccount().id);
  const isAtApply = plan.waiting?.gate === 'apply';
  const isWithinWork = !isAtApply && plan.waiting?.gate !== 'execute';
  const opener = (verb: Verb) => ({ onClick: () => setOpen({ verb, variant }) });
  return (
    <div className="flex flex-wrap content-end gap-2 px-4 pb-3 empty:p-0">
      {mayAlso(plan, 'pick') && rivals.length > 0 && (
        <Button variant={plan.changes && !plan.error ? 'primary' : 'plain'} {...opener('pick')}>
          Pick…
        </Button>
      )}
      {plan.waiting?.gate === 'execute' && plan.can.includes('approve') && (
        <Button variant="primary" icon={Check} {...opener('execute')}>
          Approve execute…
        </Button>
      )}
      {isWithinWork && plan.can.includes('approve') && (
        <Link href={planHref(plan.plan_id, {})} className="link self-center">
          Review its request
        </Link>
      )}
      {isAtApply && plan.can.includes('approve') && !hindrance && (
        <Button variant={rivals.length > 0 ? 'plain' : 'primary'} icon={Check} {...opener('apply')}>
          Approve apply…
        </Button>
      )}
      {plan.can.includes('resume') && <Button {...opener('resume')}>Resume…</Button>}
      {plan.waiting?.for === 'budget' && plan.can.includes('budget') && (
        <Button {...opener('budget')}>Raise budget…</Button>
      )}
      {open?.verb === 'pick' && (
        <PickDialog variant={open.variant} rivals={rivals} onClose={onClose} />
      )}
      {open?.verb === 'apply' && (
        <ApplyDialog variant={open.variant} rivals={rivals} onClose={onClose} />
      )}
      {open?.verb === 'execute' && <ExecuteDialog variant={open.variant} onClose={onClose} />}
      {open?.verb === 'resume' && <ResumeDialog plan={open.variant.plan} onClose={onClose} />}
      {open?.verb === 'budget' && <BudgetDialog plan={open.variant.plan} onClose={onClose} />}
    </div>
  );
}

/** What a plan's own page warns of, since it can be approved from here. */
function listWarnings({ steps, changes, isolated, opinion }: PlanView): string[] {
  const doubted = opinion?.parts.filter(({ met }) => met !== 'yes') ?? [];
  const incomplete = steps.filter((step) => step.incomplete !== null).map(({ key }) => key);
  return [
    incomplete.length > 0 ? `Incomplete: ${listSome(incomplete)}.` : '',
    changes?.destructive ? `It has ${count(changes.destructive, 'destructive statement')}.` : '',
    doubted.length > 0
      ? `Its review actor doubts ${count(doubted.length, 'part')} of the definition of done.`
      : '',
    isolated ? '' : 'It ran without isolation.',
  ].filter(Boolean);
}

function Standing({ plan }: { plan: PlanView }): ReactNode {
  const error = findError(plan);
  const hindrance = whyNoApproval(plan, useAccount().id);
  return (
    <div className="space-y-2 px-4 pb-3">
      <div className="flex">
        <StatusBadge status={statusOf(plan)} />
      </div>
      {error && <p className="text-bad">{firstLine(error.summary, 300)}</p>}
      {listWarnings(plan).map((warning) => (
        <p key={warning} className="text-bad">
          {warning}
        </p>
      ))}
      {hindrance && <p>{hindrance}</p>}
      {/* What Apply does is the same for all of them, and is told before it is approved. */}
      {plan.waiting?.gate !== 'apply' && <Waits plan={plan} />}
    </div>
  );
}

/** Its four parts line up with those of the cards beside it. */
export function VariantCard({
  variant,
  rivals,
}: {
  variant: Variant;
  rivals: Variant[];
}): ReactNode {
  const { plan, letter, choices } = variant;
  return (
    <li
      aria-label={nameOf(variant)}
      className={clsx(
        'card wrap-anywhere row-span-4 grid grid-cols-1 grid-rows-subgrid gap-0 text-sm',
        plan.state === 'cancelled' && 'border-dashed bg-canvas',
      )}
    >
      <div className="flex items-start gap-2.5 px-4 pt-3 pb-2">
        <span className="grid size-6 shrink-0 place-items-center rounded-md bg-plum-soft font-semibold text-plum">
          {letter}
        </span>
        <Link href={planHref(plan.plan_id, {})} className="group min-w-0 flex-1 space-y-1 pt-0.5">
          {choices.map(({ decision, choice }) => (
            <span key={decision} className="block">
              <span title={choice} className="line-clamp-3 font-semibold group-hover:underline">
                {choice}
              </span>
              <span className="text-muted text-xs">for {decision}</span>
            </span>
          ))}
        </Link>
        {!plan.trial && <Badge>Original</Badge>}
      </div>
      <Standing plan={plan} />
      <Facts variant={variant} />
      <Verbs variant={variant} rivals={rivals} />
    </li>
  );
}
