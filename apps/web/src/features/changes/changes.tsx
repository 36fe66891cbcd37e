import type { FileDiff, PlanView } from '@coppice/core';
import { FileDiff as DiffIcon } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { usePlace } from '@/features/plan/place';
import { useDiff } from '@/features/plan/plan-data';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Loaded } from '@/ui/loaded';
import { ChangesToolbar } from './changes-toolbar';
import { DiffList } from './diff-list';

function whyEmpty(plan: PlanView, isComparing: boolean): string {
  if (isComparing) return 'Nothing differs from that version.';
  if (plan.read_only) return 'This plan is read only. Its report is beside its decisions.';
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
  if (files.length > 0) return <DiffList plan={plan} files={files} />;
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
  return (
    <>
      <ChangesToolbar plan={plan} />
      <Loaded query={useDiff(plan.plan_id, { at, since })}>
        {({ files }) => <Files plan={plan} all={files} />}
      </Loaded>
    </>
  );
}
