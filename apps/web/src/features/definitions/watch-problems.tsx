import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '@/api/client';
import { Notice } from '@/ui/notice';

const LOOK_MS = 10_000;

/** Why a project's labelled issues start no plans, if the host cannot be asked. */
export function WatchProblems({ project }: { project: string }): ReactNode {
  const { data } = useQuery(
    useApi().projects.watches.queryOptions({
      input: { name: project },
      refetchInterval: ({ state }) => (state.data?.watches.length ? LOOK_MS : false),
    }),
  );
  return data?.watches.map(
    ({ resource, problem }) =>
      problem && (
        <Notice key={resource} tone="warn">
          <p>Labelled issues start no plans. {problem}</p>
        </Notice>
      ),
  );
}
