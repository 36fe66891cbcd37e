import type { PlanView, TreeView } from '@coppice/core';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useCorrection } from '@/features/correction/correction';
import { verdictsOf } from '@/features/correction/verdicts';
import { usePlace } from '@/features/plan/place';
import { useTree } from '@/features/plan/plan-data';
import { VersionPicker } from '@/features/plan/version-picker';
import { TryDialog } from '@/features/variants/try-dialog';
import { useTrying } from '@/features/variants/trying';
import { IconButton } from '@/ui/button';
import { Modal } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';
import { useIsWide } from '@/ui/screen';
import { Segmented } from '@/ui/segmented';
import { useShortcut } from '@/ui/shortcut';
import { DecisionGraph } from './decision-graph';
import { DecisionOutline } from './decision-outline';
import { DecisionPanel } from './decision-panel';
import { DecisionSearch } from './decision-search';
import { PlanOverview } from './plan-overview';
import { useTreeBrowser } from './tree-browser';

const LARGE_TREE = 10;

function Browser({ plan, tree }: { plan: PlanView; tree: TreeView }): ReactNode {
  const isWide = useIsWide();
  const [place, move] = usePlace();
  const view = place.view ?? (isWide ? 'graph' : 'outline');
  const browser = useTreeBrowser(plan, tree);
  const { nodes, shown, selected, select } = browser;
  const correction = useCorrection(plan, selected);
  const trying = useTrying(
    plan,
    nodes.find(({ id }) => id === place.try),
  );
  const preview = correction.isOpen ? correction.preview.data : undefined;
  const verdicts = useMemo(() => verdictsOf(nodes, preview), [nodes, preview]);
  useShortcut('j,k', (key) => {
    const position = selected ? shown.indexOf(selected) + (key === 'j' ? 1 : -1) : 0;
    if (!correction.isOpen) select(shown[position] ?? selected);
  });

  const View = view === 'graph' ? DecisionGraph : DecisionOutline;
  const panel = selected && (
    <DecisionPanel
      key={selected.decision.decision_id}
      plan={plan}
      node={selected}
      browser={browser}
      correction={correction}
    />
  );
  return (
    <div className="grid flex-1 content-start lg:min-h-[clamp(24rem,100dvh_-_18rem,34rem)] lg:grid-cols-[minmax(0,1fr)_22rem] lg:content-stretch">
      <div className="flex min-w-0 flex-col">
        <div className="flex flex-wrap items-center gap-2 border-b px-4 py-2 md:px-6">
          <DecisionSearch browser={browser} asYouType={isWide} />
          {nodes.length > LARGE_TREE && (
            <IconButton
              label={browser.hasCollapsed ? 'Expand all' : 'Collapse all'}
              icon={browser.hasCollapsed ? ChevronsUpDown : ChevronsDownUp}
              onClick={browser.toggleAll}
            />
          )}
          <VersionPicker plan={plan} />
          <Segmented
            label="View"
            value={view}
            options={{ graph: 'Graph', outline: 'Outline' }}
            onChange={(next) => move({ view: next })}
          />
        </div>
        <div className="relative flex-1">
          <div className={`lg:absolute lg:inset-0 ${view === 'graph' ? 'max-lg:h-[60dvh]' : ''}`}>
            <View browser={browser} verdicts={verdicts} />
          </div>
        </div>
      </div>
      <aside aria-label="Details" className="relative min-w-0 lg:border-l">
        <div className="flex flex-col lg:absolute lg:inset-0">
          {(isWide && panel) || <PlanOverview plan={plan} browser={browser} />}
        </div>
      </aside>
      {trying && <TryDialog {...trying} />}
      {!isWide && panel && !trying && (
        <Modal title="Decision" place="bottom" onClose={() => select(undefined)}>
          {panel}
        </Modal>
      )}
    </div>
  );
}

export function Decisions({ plan }: { plan: PlanView }): ReactNode {
  const [{ at }] = usePlace();
  return (
    <Loaded query={useTree(plan.plan_id, at)}>
      {(tree) => <Browser plan={plan} tree={tree} />}
    </Loaded>
  );
}
