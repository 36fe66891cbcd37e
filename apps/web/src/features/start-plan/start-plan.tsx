'use client';

import { FolderGit2 } from 'lucide-react';
import { parseAsStringLiteral, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useDefinitions } from '@/features/definitions/definition-queries';
import { RoleNotice } from '@/features/people/roles';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Segmented } from '@/ui/segmented';
import { FromAction } from './from-action';
import { FromSentence } from './from-sentence';

const SOURCE = parseAsStringLiteral(['action', 'sentence']).withDefault('action');

export function StartPlan(): ReactNode {
  const [source, setSource] = useQueryState('from', SOURCE);
  const Form = source === 'action' ? FromAction : FromSentence;
  return (
    <Page
      title="New plan"
      lead="The work happens in a sandbox. Your repository changes only at Apply."
    >
      <RoleNotice permission="start" />
      <Segmented
        label="Start from"
        value={source}
        options={{ action: 'Use an action', sentence: 'Describe it' }}
        onChange={setSource}
      />
      <Loaded query={useDefinitions('project')}>
        {(projects) =>
          projects.length > 0 ? (
            <Form projects={projects.map((project) => project.name)} />
          ) : (
            <EmptyState
              icon={FolderGit2}
              title="Add a project first"
              action={<ButtonLink href="/projects/new">Add a project</ButtonLink>}
            >
              A plan works on a project: a git repository, with the commands that check it.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
