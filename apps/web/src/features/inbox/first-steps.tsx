import { useQuery } from '@tanstack/react-query';
import { ArrowRight, FolderGit2, Sprout } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useMay } from '@/api/account';
import { useApi } from '@/api/client';
import { actionTitle } from '@/features/start-plan/inputs';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';

export function FirstSteps(): ReactNode {
  const query = useQuery(useApi().actions.list.queryOptions({ input: {} }));
  if (!useMay('start')) {
    return (
      <EmptyState icon={Sprout} title="No plans yet">
        Plans appear here as your team starts them.
      </EmptyState>
    );
  }
  return (
    <Loaded query={query}>
      {({ actions }) =>
        actions.length === 0 ? (
          <EmptyState
            icon={FolderGit2}
            title="Welcome to Coppice"
            action={<ButtonLink href="/projects/new">Add a project</ButtonLink>}
          >
            Add a repository as a project, then start a plan that says what you want done in it.
          </EmptyState>
        ) : (
          <div>
            <EmptyState icon={Sprout} title="Start your first plan">
              Pick an action. You review its decisions before any work starts, and its changes
              before they reach the repository.
            </EmptyState>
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
          </div>
        )
      }
    </Loaded>
  );
}
