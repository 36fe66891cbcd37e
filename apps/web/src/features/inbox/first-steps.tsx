import { type Action, SAMPLE } from '@coppice/core';
import { ArrowRight, FolderGit2, type LucideIcon, Play, Sprout } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { useDefinitions } from '@/features/definitions/definition-queries';
import { actionTitle } from '@/features/start-plan/inputs';
import { Button, ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { ErrorNotice } from '@/ui/notice';
import { Section } from '@/ui/page';

function Offer(props: {
  icon: LucideIcon;
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="card flex min-w-0 flex-1 basis-72 flex-col items-start gap-3 p-5">
      <h3 className="flex items-center gap-2 font-semibold">
        <props.icon className="text-muted" />
        {props.title}
      </h3>
      <p className="flex-1 text-muted text-sm">{props.text}</p>
      {props.children}
    </li>
  );
}

/** It runs up to the apply gate unasked, and opens on the decision that is worth correcting. */
function SampleOffer(): ReactNode {
  const router = useRouter();
  const start = useRequest(
    useApi().plans.use.mutationOptions({
      onSuccess: ({ plan_id }) => router.push(`/plans/${plan_id}?decision=${SAMPLE.decision}`),
    }),
  );
  const { action, project } = SAMPLE;
  return (
    <Offer
      icon={Sprout}
      title="Correct a plan, on the sample"
      text="A plan opens a small shop in three countries, and rounds its prices badly. Choose “ninety-nine” for that decision: two steps run again, and four are kept. It needs no model."
    >
      <ErrorNotice error={start.error} />
      <Button
        variant="primary"
        icon={Play}
        busy={start.isPending || start.isSuccess}
        onClick={() => start.mutate({ action, project, profile: 'trusted' })}
      >
        Run the sample
      </Button>
    </Offer>
  );
}

function OwnOffer({ hasProject }: { hasProject: boolean }): ReactNode {
  const isAdmin = useMay('manage_projects');
  const offer = { icon: FolderGit2, title: 'Work on your own repository' };
  if (isAdmin) {
    const text =
      'Connect a model, add a repository, see its checks pass, and say in one sentence what you want. All of it is done here, in the browser.';
    return (
      <Offer {...offer} text={text}>
        <ButtonLink href="/setup">Set it up</ButtonLink>
      </Offer>
    );
  }
  return hasProject ? (
    <Offer
      {...offer}
      text="Say in one sentence what you want. The repository changes only at Apply."
    >
      <ButtonLink href="/plans/new?from=sentence">Describe a task</ButtonLink>
    </Offer>
  ) : (
    <Offer {...offer} text="An admin has yet to add a repository that you can see.">
      <ButtonLink href="/setup">See what is left</ButtonLink>
    </Offer>
  );
}

function ActionLinks({ actions }: { actions: Action[] }): ReactNode {
  if (actions.length === 0) return null;
  return (
    <Section title="Your team's actions">
      <ul className="grid gap-3 sm:grid-cols-2">
        {actions.slice(0, 8).map((action) => (
          <li key={action.name} className="min-w-0">
            <Link
              href={`/plans/new?action=${encodeURIComponent(action.name)}`}
              className="card flex h-full items-center gap-3 p-4 hover:border-edge hover:bg-canvas"
            >
              <span className="wrap-anywhere flex-1">
                <span className="block font-medium">{actionTitle(action)}</span>
                <span className="text-muted text-xs">{action.name}</span>
              </span>
              <ArrowRight className="text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function FirstSteps(): ReactNode {
  const [actionQuery, projectQuery] = [useDefinitions('action'), useDefinitions('project')];
  if (!useMay('start')) {
    return (
      <EmptyState icon={Sprout} title="No plans yet">
        Plans appear here as your team starts them.
      </EmptyState>
    );
  }
  return (
    <Loaded query={actionQuery}>
      {(actions) => (
        <Loaded query={projectQuery}>
          {(projects) => (
            <>
              <Section title="Start your first plan">
                <ul className="flex flex-wrap gap-3">
                  {actions.some(({ name }) => name === SAMPLE.action) &&
                    projects.some(({ name }) => name === SAMPLE.project) && <SampleOffer />}
                  <OwnOffer hasProject={projects.some(({ name }) => name !== SAMPLE.project)} />
                </ul>
              </Section>
              <ActionLinks actions={actions.filter(({ name }) => !name.startsWith('sample/'))} />
            </>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
