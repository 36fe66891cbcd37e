import { count, type PlanView } from '@coppice/core';
import { Check, DatabaseZap, Eye, ShieldAlert, ShieldOff, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { LineCounts } from '@/features/changes/line-counts';
import { isUncertain } from '@/features/decisions/decision-look';
import { Badge } from '@/ui/badge';
import { PlaceLink, toDecision, usePlace } from './place';
import { useDiff, useTree } from './plan-data';

const RISK_TONES = { low: 'ok', medium: 'warn', high: 'bad' } as const;

function CheckCount({ checks }: Pick<PlanView, 'checks'>): ReactNode {
  const failed = checks.filter((check) => !check.passed);
  const failure = failed.some((check) => check.required && !check.waived) ? 'bad' : 'warn';
  const waived = failed.filter((check) => check.waived).length;
  return (
    <PlaceLink to={{ tab: 'checks' }} className="flex rounded-full py-0.5">
      <Badge tone={failed.length > 0 ? failure : 'ok'}>
        {failed.length > 0 ? <X /> : <Check />}
        Checks {checks.length - failed.length}/{checks.length}
        {waived > 0 && `, ${waived} waived`}
      </Badge>
    </PlaceLink>
  );
}

/** What tells a reviewer, at a glance, how far the plan can be trusted. */
export function SafetyFacts({ plan }: { plan: PlanView }): ReactNode {
  const [{ at }] = usePlace();
  const files = useDiff(plan.plan_id, { at, enabled: plan.changes !== null }).data?.files;
  const uncertain = useTree(plan.plan_id, at).data?.decisions.filter(isUncertain) ?? [];
  const risk = plan.estimate?.risk;
  return (
    <div className="flex flex-wrap items-center gap-x-2 text-sm">
      {plan.read_only && (
        <Badge>
          <Eye /> Read only
        </Badge>
      )}
      {risk && <Badge tone={RISK_TONES[risk]}>Estimated risk: {risk}</Badge>}
      {!plan.isolated && (
        <Badge tone="bad" title="Its commands could reach everything that the worker can.">
          <ShieldOff /> Ran without isolation
        </Badge>
      )}
      {uncertain[0] && (
        <PlaceLink to={toDecision(uncertain[0].key)} className="flex rounded-full py-0.5">
          <Badge tone="warn">
            <TriangleAlert /> {uncertain.length} low confidence
          </Badge>
        </PlaceLink>
      )}
      {!!plan.changes?.destructive && (
        <PlaceLink to={{ tab: 'changes', step: null }} className="flex rounded-full py-0.5">
          <Badge tone="bad">
            <DatabaseZap /> {count(plan.changes.destructive, 'destructive statement')}
          </Badge>
        </PlaceLink>
      )}
      {plan.unverified && !plan.read_only && (
        <PlaceLink to={{ tab: 'checks' }} className="flex rounded-full py-0.5">
          <Badge tone="warn" title="It has no checks to run.">
            <ShieldAlert /> Unverified
          </Badge>
        </PlaceLink>
      )}
      {plan.checks.length > 0 && <CheckCount checks={plan.checks} />}
      {plan.changes && (
        <PlaceLink
          to={{ tab: 'changes', step: null }}
          className="flex items-center gap-1.5 py-0.5 pl-1 hover:underline"
        >
          {plan.changes.files > 0 ? count(plan.changes.files, 'file') : 'No changes'}
          {files && <LineCounts files={files} />}
        </PlaceLink>
      )}
    </div>
  );
}
