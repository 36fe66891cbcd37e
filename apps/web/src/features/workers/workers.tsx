'use client';

import { type BusyWorker, count, describeEnforcement } from '@coppice/core';
import { useQuery } from '@tanstack/react-query';
import { LoaderCircle, Server, Unplug } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { Badge, StatusIcon } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page, Section } from '@/ui/page';
import { Ago } from '@/ui/time';

const QUEUES = { postgres: 'PostgreSQL', redis: 'Redis' };
const RUNNING = { label: 'Running', tone: 'neutral', icon: LoaderCircle } as const;

function HeldPlans({ worker: { plans, running } }: { worker: BusyWorker }): ReactNode {
  if (running === 0) return null;
  return (
    <ul className="divide-y border-t text-sm">
      {plans.map(({ plan_id, title, project, phase }) => (
        <li key={plan_id}>
          <Link
            href={`/plans/${plan_id}`}
            prefetch={false}
            className="-outline-offset-2 flex items-center gap-3 px-4 py-2 hover:bg-canvas"
          >
            <StatusIcon status={RUNNING} />
            <span className="min-w-0 flex-1 truncate">{title}</span>
            <span className="truncate text-muted text-xs max-sm:hidden">{project}</span>
            <Badge>
              <span className="capitalize">{phase}</span>
            </Badge>
          </Link>
        </li>
      ))}
      {running > plans.length && (
        <li className="px-4 py-2 text-muted text-xs">
          {count(running - plans.length, 'plan')} in projects that you cannot see
        </li>
      )}
    </ul>
  );
}

function WorkerCard({ worker }: { worker: BusyWorker }): ReactNode {
  const { host, running, slots, providers, programs, isolation_problem, container_engine } = worker;
  return (
    <li className="card overflow-hidden">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2 px-4 py-3">
        <Server className="mt-0.75 text-muted" />
        <div className="wrap-anywhere min-w-0 flex-1 basis-56 space-y-0.5">
          <h3 className="font-medium">{host}</h3>
          <p className="text-muted text-xs">
            {worker.worker_id.slice(-6)} · version {worker.version} · started{' '}
            <Ago at={worker.started_at} />
          </p>
          <p className="text-muted text-xs">
            {providers.length > 0
              ? `Has API keys for ${providers.join(', ')}.`
              : 'Has no API key for a hosted provider.'}{' '}
            {programs.length > 0 && `Can run ${programs.join(', ')}.`}{' '}
          </p>
          {isolation_problem ? (
            <p className="text-warn text-xs">
              It cannot isolate commands: {isolation_problem}.{' '}
              {container_engine &&
                `It could use ${container_engine}: set sandbox.isolation to container under Settings.`}
            </p>
          ) : (
            <p className="text-muted text-xs">
              {container_engine && `Runs commands in containers, with ${container_engine}. `}
              {describeEnforcement(worker.limits)}
            </p>
          )}
          {worker.secrets_problem && <p className="text-warn text-xs">{worker.secrets_problem}</p>}
        </div>
        <div className="flex gap-2">
          <Badge tone={isolation_problem ? 'warn' : 'ok'}>
            {isolation_problem ? 'Cannot isolate' : 'Can isolate'}
          </Badge>
          <Badge tone={running < slots ? 'neutral' : 'warn'}>
            {running} of {count(slots, 'slot')} in use
          </Badge>
        </div>
      </div>
      <HeldPlans worker={worker} />
    </li>
  );
}

export function Workers(): ReactNode {
  // Workers come and go without a notice.
  const query = useQuery(
    useApi().workers.list.queryOptions({ staleTime: 0, refetchInterval: 2000 }),
  );
  const { data } = query;
  return (
    <Page
      title="Workers"
      lead={
        data &&
        `The queue is in ${QUEUES[data.queue]}, with ${count(data.due, 'plan')} waiting to start.`
      }
    >
      <Loaded query={query}>
        {({ workers }) =>
          workers.length === 0 ? (
            <EmptyState icon={Unplug} title="No worker is running">
              Plans cannot move until you start one with{' '}
              <code className="text-xs">agents worker</code>.
            </EmptyState>
          ) : (
            <Section title="Running" count={String(workers.length)}>
              <ul className="space-y-3">
                {workers.map((worker) => (
                  <WorkerCard key={worker.worker_id} worker={worker} />
                ))}
              </ul>
            </Section>
          )
        }
      </Loaded>
    </Page>
  );
}
