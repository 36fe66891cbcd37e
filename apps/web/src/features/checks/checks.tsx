import type { CheckView, PlanView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import {
  ChevronRight,
  CircleCheck,
  CircleX,
  ListChecks,
  RotateCcw,
  ShieldAlert,
  ShieldOff,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { usePlace } from '@/features/plan/place';
import { mayAlso } from '@/features/plan/plan-data';
import { Badge, type Status, StatusIcon } from '@/ui/badge';
import { Button, ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { duration } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { ErrorNotice } from '@/ui/notice';
import { Output } from '@/ui/output';
import { Fact } from '@/ui/page';
import { TEXT } from '@/ui/tone';
import { findFailure, gravestFailure } from './failure';
import { WaiveButton } from './waive-button';

function statusOf({ passed, required, waived }: CheckView): Status {
  if (waived) return { label: 'Waived', tone: 'warn', icon: ShieldOff };
  if (passed) return { label: 'Passed', tone: 'ok', icon: CircleCheck };
  return { label: 'Failed', tone: required ? 'bad' : 'warn', icon: CircleX };
}

function CheckLog({
  plan,
  seq,
  failed,
}: {
  plan: string;
  seq: number;
  failed: boolean;
}): ReactNode {
  const query = useQuery(
    useApi().plans.log.queryOptions({ input: { plan, after: seq - 1, limit: 1 } }),
  );
  return (
    <Loaded query={query}>
      {({ entries: [entry] }) => (
        <div className="space-y-1.5">
          <Output pointAt={failed ? findFailure : undefined}>
            {entry?.body || 'It printed nothing.'}
          </Output>
          {entry?.duration_ms != null && (
            <p className="text-muted text-xs">Took {duration(entry.duration_ms)}.</p>
          )}
        </div>
      )}
    </Loaded>
  );
}

function CheckDetails({ plan, check }: { plan: PlanView; check: CheckView }): ReactNode {
  const { name, seq, base_seq, fails_at_base, waived, passed, stopped } = check;
  const recheck = useRequest(useApi().plans.recheck.mutationOptions());
  const log = <CheckLog plan={plan.plan_id} seq={seq} failed={!passed} />;
  return (
    <div className="space-y-3 px-4 pb-4 text-sm">
      {stopped && <p>It {stopped}. Once that limit is raised, run it again.</p>}
      {waived && (
        <p className="wrap-anywhere whitespace-pre-wrap">
          <strong className="font-semibold">{waived.by}</strong> waived it: {waived.reason}
        </p>
      )}
      {!passed && base_seq !== null ? (
        <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
          <Fact label="With this plan's changes">{log}</Fact>
          <Fact label={`Without them, it ${fails_at_base ? 'fails too' : 'passes'}`}>
            <CheckLog plan={plan.plan_id} seq={base_seq} failed={!!fails_at_base} />
          </Fact>
        </div>
      ) : (
        log
      )}
      <ErrorNotice error={recheck.error} />
      <div className="flex flex-wrap gap-2 empty:hidden">
        {mayAlso(plan, 'recheck') && (
          <Button
            icon={RotateCcw}
            busy={recheck.isPending}
            onClick={() => recheck.mutate({ plan: plan.plan_id, check: name })}
          >
            Run again
          </Button>
        )}
        <WaiveButton plan={plan} check={check} />
      </div>
    </div>
  );
}

function NoChecks({ plan }: { plan: PlanView }): ReactNode {
  if (!plan.unverified) {
    return (
      <EmptyState icon={ListChecks} title="The checks have not run">
        They run at the end of Execute, on exactly what would land.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={ShieldAlert}
      title="This plan has no checks"
      action={<ButtonLink href={`/projects/${plan.project}`}>Edit the project</ButtonLink>}
    >
      {plan.parent_plan_id
        ? "The project's checks run on the root plan, once every child is merged."
        : 'Nothing verifies its changes. Add checks to the project or the action, and later plans will run them.'}
    </EmptyState>
  );
}

export function Checks({ plan }: { plan: PlanView }): ReactNode {
  const [{ check: chosen }, move] = usePlace();
  if (plan.checks.length === 0) return <NoChecks plan={plan} />;
  const open = chosen ?? (gravestFailure(plan.checks) ?? plan.checks[0])?.name;
  return (
    <ul className="card m-4 divide-y overflow-hidden md:mx-6">
      {plan.checks.map((check) => {
        const status = statusOf(check);
        const isOpen = check.name === open;
        return (
          <li key={check.seq}>
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => move({ check: isOpen ? '' : check.name })}
              className="-outline-offset-2 flex w-full items-center gap-2.5 px-4 py-2.5 text-left"
            >
              <StatusIcon status={status} />
              <span className="wrap-anywhere font-medium">{check.name}</span>
              {!check.required && <Badge>Optional</Badge>}
              {!check.passed && check.fails_at_base && (
                <Badge tone="warn" title="It fails without this plan's changes too">
                  Already failing
                </Badge>
              )}
              <span className={clsx('ml-auto text-sm', TEXT[status.tone])}>{status.label}</span>
              <ChevronRight className={clsx('text-muted', isOpen && 'rotate-90')} />
            </button>
            {isOpen && <CheckDetails plan={plan} check={check} />}
          </li>
        );
      })}
    </ul>
  );
}
