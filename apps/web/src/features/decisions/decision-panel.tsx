import type { PlanView } from '@coppice/core';
import { Columns3, PencilLine, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Correction } from '@/features/correction/correction';
import { Choices, CorrectionForm } from '@/features/correction/correction-form';
import { DecisionThreads } from '@/features/discussion/decision-threads';
import { TryInvitation } from '@/features/variants/try-invitation';
import { useTrying } from '@/features/variants/trying';
import { Badge } from '@/ui/badge';
import { Button, IconButton } from '@/ui/button';
import { DecisionFacts } from './decision-facts';
import { Confidence, NodeState, TypeLabel, titleOf } from './decision-look';
import type { DecisionNode } from './decision-tree';
import { PanelBody, PanelFooter } from './panel-parts';
import type { TreeBrowser } from './tree-browser';

export function DecisionPanel(props: {
  plan: PlanView;
  node: DecisionNode;
  browser: TreeBrowser;
  correction: Correction;
}): ReactNode {
  const { node, browser, correction } = props;
  const { decision } = node;
  const trying = useTrying(props.plan, node);
  const startCorrection = (): void => {
    correction.choose(null);
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>('#correction textarea')?.focus(),
    );
  };
  return (
    <>
      <div className="px-4 pt-2">
        <div className="flex items-center gap-2">
          <TypeLabel decision={decision} />
          <Confidence decision={decision} />
          <NodeState node={node} />
          {decision.is_correction && <Badge tone="plum">Corrected</Badge>}
          <IconButton
            label="Close the decision"
            icon={X}
            className="-mr-2 ml-auto"
            onClick={() => browser.select(undefined)}
          />
        </div>
        <h2 className="wrap-anywhere line-clamp-4 font-semibold">{titleOf(decision)}</h2>
      </div>
      <PanelBody>
        <Choices decision={decision} correction={correction} />
        {correction.isOpen ? (
          <CorrectionForm decision={decision} correction={correction} />
        ) : (
          <>
            <TryInvitation trying={trying}>The actor was unsure of this.</TryInvitation>
            <DecisionFacts {...props} />
            <DecisionThreads key={node.id} plan={props.plan} decision={decision} />
          </>
        )}
      </PanelBody>
      {correction.isOpen && (
        <PanelFooter>
          <Button onClick={correction.close}>Discard</Button>
          <Button
            type="submit"
            form="correction"
            variant="primary"
            busy={correction.request.isPending}
            disabled={!correction.isReady}
          >
            {correction.isFollowUp ? 'Correct in a follow-up' : 'Confirm correction'}
          </Button>
        </PanelFooter>
      )}
      {!correction.isOpen && correction.isAllowed && (
        <PanelFooter>
          <Button icon={PencilLine} className="flex-1" onClick={startCorrection}>
            Correct this decision…
          </Button>
          {trying && (
            <Button icon={Columns3} onClick={trying.open}>
              Try…
            </Button>
          )}
        </PanelFooter>
      )}
    </>
  );
}
