'use client';

import { count, isTestUnderWay, type Permission } from '@coppice/core';
import { parseAsStringLiteral, useQueryState } from 'nuqs';
import { type ReactNode, useEffect } from 'react';
import { useMay } from '@/api/account';
import { RoleNotice } from '@/features/people/roles';
import { NoWorkerNotice } from '@/features/workers/presence';
import { Button } from '@/ui/button';
import { Failure, Skeleton } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { ChecksStep } from './checks-step';
import { ModelStep } from './model-step';
import { PlanStep } from './plan-step';
import { type Progress, useProgress } from './progress';
import { RepositoryStep } from './repository-step';
import { type Standing, Step } from './step';

const NAMES = ['model', 'repository', 'checks', 'plan'] as const;
type Name = (typeof NAMES)[number];

const STEPS: Record<Name, { title: string; needs: Permission }> = {
  model: { title: 'Connect a model', needs: 'manage_actors' },
  repository: { title: 'Add a repository', needs: 'manage_projects' },
  checks: { title: 'Run its setup and checks', needs: 'manage_projects' },
  plan: { title: 'Start a plan', needs: 'start' },
};

function standingOfChecks({ project, test }: Progress, isAdmin: boolean): Standing {
  const checks = count(project?.checks.length ?? 0, 'check');
  if (isTestUnderWay(test)) return { isDone: false, summary: checks, flag: ['Running', 'info'] };
  if (test?.state === 'failed')
    return { isDone: false, summary: 'They do not pass on the base', flag: ['Failed', 'bad'] };
  if (test) {
    const passed = test.commands.filter((it) => it.kind === 'check' && it.state === 'passed');
    return { isDone: true, summary: `${passed.length} of ${checks} passed on the base` };
  }
  if (!project?.checks.length) return { isDone: false, summary: 'The commands that judge a plan' };
  // Only an admin sees how they fared.
  return isAdmin
    ? { isDone: false, summary: `${checks}, not yet run on the base` }
    : { isDone: true, summary: checks };
}

function findStandings(progress: Progress, isAdmin: boolean): Record<Name, Standing> {
  const { actor, project, hasPlan } = progress;
  const places = project?.resources.map(({ location }) => location).join(', ');
  return {
    model: { isDone: !!actor, summary: actor ?? 'It plans the work and does it' },
    repository: {
      isDone: !!project,
      summary: project ? `${project.name}, at ${places}` : 'By its path or its URL',
    },
    checks: standingOfChecks(progress, isAdmin),
    plan: { isDone: hasPlan, summary: 'Say what you want in one sentence' },
  };
}

function Steps({ progress }: { progress: Progress }): ReactNode {
  const [isAdmin, mayStart] = [useMay('manage_projects'), useMay('start')];
  const standings = findStandings(progress, isAdmin);
  const [chosen, open] = useQueryState('step', parseAsStringLiteral(NAMES));
  const current = chosen ?? NAMES.find((name) => !standings[name].isDone) ?? 'plan';
  // From here on only the person moves on, so that a step does not close on its own result.
  useEffect(() => {
    if (!chosen) void open(current);
  }, [chosen, current, open]);

  const first = (name: Name): ReactNode => (
    <Notice tone="neutral" action={<Button onClick={() => open(name)}>Go to that step</Button>}>
      <p>{STEPS[name].title} first.</p>
    </Notice>
  );
  const { actor, project } = progress;
  const bodies: Record<Name, ReactNode> = {
    model: <ModelStep progress={progress} onDone={() => open('repository')} />,
    repository: <RepositoryStep progress={progress} onDone={() => open('checks')} />,
    checks: project ? (
      <ChecksStep
        key={project.name}
        project={project}
        test={progress.test}
        onDone={() => open('plan')}
      />
    ) : (
      first('repository')
    ),
    plan:
      actor && project ? (
        <PlanStep actor={actor} project={project} />
      ) : (
        first(actor ? 'repository' : 'model')
      ),
  };
  return (
    <div className="max-w-3xl space-y-3">
      {NAMES.map((name, at) => (
        <Step
          key={name}
          number={at + 1}
          title={STEPS[name].title}
          standing={standings[name]}
          isOpen={name === current}
          onOpen={() => open(name, { history: 'push' })}
        >
          {(name === 'plan' ? mayStart : isAdmin) ? (
            bodies[name]
          ) : (
            <RoleNotice permission={STEPS[name].needs} />
          )}
        </Step>
      ))}
    </div>
  );
}

export function Setup(): ReactNode {
  const { progress, error, retry } = useProgress();
  const lead = useMay('manage_projects')
    ? 'Four steps to a plan on your own repository. You can come back to any of them.'
    : 'An admin takes the first three steps. They show here as they are done.';
  return (
    <Page title="Get started" lead={lead}>
      <NoWorkerNotice />
      {progress && <Steps progress={progress} />}
      {!progress && (error ? <Failure error={error} retry={retry} /> : <Skeleton />)}
    </Page>
  );
}
