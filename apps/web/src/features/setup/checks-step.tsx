import { isTestUnderWay, type ProjectTest } from '@coppice/core';
import { useQueryClient } from '@tanstack/react-query';
import { Play, Square } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { useRequest } from '@/api/request';
import { definitionHref } from '@/features/definitions/kinds';
import { Button } from '@/ui/button';
import { ErrorNotice } from '@/ui/notice';
import { CommandFields } from './command-fields';
import { fromProposal, useCommandDrafts, withCommands } from './commands';
import type { SavedProject } from './progress';
import { StepButtons, StepForm } from './step';
import { TestResults } from './test-results';

export function ChecksStep(props: {
  project: SavedProject;
  test: ProjectTest | undefined;
  onDone: () => void;
}): ReactNode {
  const { project, test } = props;
  const [api, queries] = [useApi(), useQueryClient()];
  const [drafts, keep] = useCommandDrafts();
  const commands = drafts[project.name] ?? { setup: project.setup ?? '', checks: project.checks };
  const source = withCommands(project, commands);
  const isEdited = source !== project.source;
  const isEmpty = !commands.setup.trim() && commands.checks.every(({ run }) => !run.trim());
  const input = { project: project.name };

  const save = async (): Promise<void> => {
    if (isEdited) await api.projects.update.call({ source, version: project.version });
    await queries.invalidateQueries({ queryKey: api.projects.key() });
    keep(project.name, undefined);
  };
  const requests = {
    propose: useRequest({
      mutationFn: () => api.projects.propose.call(input),
      onSuccess: (proposal) => keep(project.name, fromProposal(proposal)),
    }),
    run: useRequest({
      mutationFn: () => save().then(() => api.projects.startTest.call(input)),
    }),
    stop: useRequest({ mutationFn: () => api.projects.stopTest.call(input) }),
    goOn: useRequest({ mutationFn: save, onSuccess: props.onDone }),
  };
  const { propose, run, stop, goOn } = requests;
  const latest = Object.values(requests).toSorted((a, b) => b.submittedAt - a.submittedAt)[0];
  const hasPassed = test?.state === 'passed' && !isEdited;

  return (
    <StepForm onSubmit={() => (isEmpty ? goOn : run).mutate()}>
      <fieldset disabled={propose.isPending || run.isPending} className="min-w-0 space-y-4">
        <CommandFields commands={commands} onChange={(changed) => keep(project.name, changed)} />
      </fieldset>
      <ErrorNotice error={latest?.error ?? null} />
      <StepButtons>
        {(isEmpty || !isEdited) && !isTestUnderWay(test) && (
          <Button
            variant="ghost"
            className="mr-auto"
            busy={propose.isPending}
            onClick={() => propose.mutate()}
          >
            Propose again
          </Button>
        )}
        {isEdited && (project.setup || project.checks.length > 0) && (
          <Button variant="ghost" className="mr-auto" onClick={() => keep(project.name, undefined)}>
            Back to what is saved
          </Button>
        )}
        {isTestUnderWay(test) && (
          <Button icon={Square} busy={stop.isPending} onClick={() => stop.mutate()}>
            Stop
          </Button>
        )}
        {!isEmpty && (isEdited || !isTestUnderWay(test)) && (
          <Button
            type="submit"
            variant={hasPassed ? 'plain' : 'primary'}
            icon={Play}
            busy={run.isPending}
          >
            {isEdited ? 'Save and run' : test ? 'Run again' : 'Run'}
          </Button>
        )}
        {(test || isEmpty) && (
          <Button
            variant={hasPassed ? 'primary' : 'plain'}
            busy={goOn.isPending}
            onClick={() => goOn.mutate()}
          >
            {hasPassed ? 'Go on' : isEmpty ? 'Go on without checks' : 'Go on anyway'}
          </Button>
        )}
      </StepButtons>
      {test && <TestResults test={test} />}
      <p className="text-muted text-xs">
        Secrets, network access and pull requests are set on{' '}
        <Link href={definitionHref('project', project.name)} className="link underline">
          the project's page
        </Link>
        .
      </p>
    </StepForm>
  );
}
