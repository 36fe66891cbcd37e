import type { FileDiff, PlanView } from '@coppice/core';
import { FileDiff as DiffIcon } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { usePlace } from '@/features/plan/place';
import { useDiff } from '@/features/plan/plan-data';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { Markdown } from '@/ui/markdown';
import { ChangesToolbar } from './changes-toolbar';
import { DatabaseCard } from './database-review';
import { DiffList } from './diff-list';

function whyEmpty(plan: PlanView, isComparing: boolean): string {
  if (isComparing) return 'Nothing differs from that version.';
  if (plan.read_only) return 'This plan is read only. Its report appears here after Execute.';
  if (plan.changes || plan.completed_at) return 'This plan changes no file.';
  return 'Changed files appear here as Execute writes them.';
}

function Files({ plan, all }: { plan: PlanView; all: FileDiff[] }): ReactNode {
  const [{ step, filter, since }, move] = usePlace();
  const wanted = useDeferredValue(filter.trim().toLowerCase());
  const files = useMemo(
    () =>
      all.filter(
        (file) => (!step || file.steps.includes(step)) && file.path.toLowerCase().includes(wanted),
      ),
    [all, step, wanted],
  );
  if (files.length > 0) return <DiffList plan={plan} all={all} files={files} />;
  return all.length > 0 ? (
    <EmptyState
      icon={DiffIcon}
      title="No file matches"
      action={<Button onClick={() => move({ step: null, filter: null })}>Show all files</Button>}
    >
      The filters leave out every changed file.
    </EmptyState>
  ) : (
    <EmptyState icon={DiffIcon} title="No changes">
      {whyEmpty(plan, since !== null)}
    </EmptyState>
  );
}

export function Changes({ plan }: { plan: PlanView }): ReactNode {
  const [{ at, since }] = usePlace();
  const diff = useDiff(plan.plan_id, { at, since });
  if (plan.read_only && plan.report) {
    return (
      <article aria-label="Report" className="max-w-3xl p-4 md:p-6">
        <Markdown>{plan.report}</Markdown>
      </article>
    );
  }
  return (
    <>
      <ChangesToolbar plan={plan} />
      {!!diff.data?.databases.length && (
        <div className="space-y-3 border-b p-2 sm:p-4 md:px-6">
          {diff.data.databases.map((review) => (
            <DatabaseCard key={review.resource} review={review} />
          ))}
        </div>
      )}
      <Loaded query={diff}>{({ files }) => <Files plan={plan} all={files} />}</Loaded>
    </>
  );
}
