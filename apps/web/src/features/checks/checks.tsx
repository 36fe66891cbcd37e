import type { CheckResult, PlanView } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ChevronRight, CircleCheck, CircleX, ListChecks, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { usePlace } from '@/features/plan/place';
import { Badge, type Status, StatusIcon } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { duration } from '@/ui/format';
import { Loaded } from '@/ui/loaded';
import { Output } from '@/ui/output';
import { TEXT } from '@/ui/tone';

function statusOf({ passed, required }: CheckResult): Status {
  if (passed) return { label: 'Passed', tone: 'ok', icon: CircleCheck };
  return { label: 'Failed', tone: required ? 'bad' : 'warn', icon: CircleX };
}

function CheckLog({ plan, seq }: { plan: string; seq: number }): ReactNode {
  const query = useQuery(
    useApi().plans.log.queryOptions({ input: { plan, after: seq - 1, limit: 1 } }),
  );
  return (
    <Loaded query={query}>
      {({ entries: [entry] }) => (
        <div className="space-y-1.5 px-4 pb-4">
          <Output>{entry?.body || 'It printed nothing.'}</Output>
          {entry?.duration_ms != null && (
            <p className="text-muted text-xs">Took {duration(entry.duration_ms)}.</p>
          )}
        </div>
      )}
    </Loaded>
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
  const open = chosen ?? (plan.checks.find((check) => !check.passed) ?? plan.checks[0])?.name;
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
              <span className={clsx('ml-auto text-sm', TEXT[status.tone])}>{status.label}</span>
              <ChevronRight className={clsx('text-muted', isOpen && 'rotate-90')} />
            </button>
            {isOpen && <CheckLog plan={plan.plan_id} seq={check.seq} />}
          </li>
        );
      })}
    </ul>
  );
}
