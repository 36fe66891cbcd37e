import {
  type DefinitionView,
  isTestUnderWay,
  type ProjectTest,
  SAMPLE,
  takesTasks,
} from '@coppice/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { useDraft } from '@/api/drafts';
import { useDefinitions } from '@/features/definitions/definition-queries';
import { asText } from '@/ui/format';

export type SavedProject = DefinitionView<'project'>;

/** How far the setup has come. All but the choice of project is read from the server. */
export interface Progress {
  /** Who does the work of a plan that names nobody. */
  actor: string | undefined;
  actors: DefinitionView<'actor'>[];
  /** All but the sample. */
  projects: SavedProject[];
  project: SavedProject | undefined;
  chooseProject(name: string): void;
  test: ProjectTest | undefined;
  hasPlan: boolean;
}

const POLL_MS = 500;

export function useProgress(): { progress?: Progress; error: Error | null; retry(): void } {
  const api = useApi();
  const mayTest = useMay('manage_projects');
  const [chosen, chooseProject] = useDraft('setup:project', '');
  const setting = useQuery(api.settings.get.queryOptions({ input: { key: 'actor.default' } }));
  const [allActors, allProjects] = [useDefinitions('actor'), useDefinitions('project')];

  const projects = (allProjects.data ?? [])
    .filter(({ name }) => name !== SAMPLE.project || name === chosen)
    .toSorted((a, b) => asText(b.created_at).localeCompare(asText(a.created_at)));
  // The newest is taken only once, or a colleague's new project would replace the one on screen.
  const [shown, setShown] = useState<string>();
  const named = (wanted?: string): SavedProject | undefined =>
    projects.find(({ name }) => name === wanted);
  const project = named(chosen) ?? named(shown) ?? projects[0];
  if (project && project.name !== shown) setShown(project.name);
  const latest = useQuery(
    api.projects.readTest.queryOptions({
      input: project && mayTest ? { project: project.name } : skipToken,
      refetchInterval: ({ state }) => isTestUnderWay(state.data?.test) && POLL_MS,
    }),
  );
  const plans = useQuery(
    api.plans.list.queryOptions({
      input: project ? { project: project.name, limit: 1 } : skipToken,
    }),
  );

  const needed = [setting, allActors, allProjects];
  const retry = (): void => {
    for (const query of needed) void query.refetch();
  };
  const missing = needed.find(({ data }) => !data);
  if (missing) return { error: missing.error, retry };

  const actors = allActors.data?.filter(takesTasks) ?? [];
  const progress = {
    actor: asText(setting.data?.value) || (actors.length === 1 ? actors[0]?.name : undefined),
    actors,
    projects,
    project,
    chooseProject,
    test: latest.data?.test ?? undefined,
    hasPlan: Boolean(plans.data?.plans.length),
  };
  return { progress, error: null, retry };
}
