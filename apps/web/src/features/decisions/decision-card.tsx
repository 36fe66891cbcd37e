import { Handle, type Node, type NodeProps, Position } from '@xyflow/react';
import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { VERDICTS, type Verdict } from '@/features/correction/verdicts';
import { isAtWork } from '@/features/plans/step-standing';
import { TINT } from '@/ui/tone';
import {
  Confidence,
  isUncertain,
  NodeState,
  relationTo,
  TypeLabel,
  titleOf,
} from './decision-look';
import type { DecisionNode } from './decision-tree';
import type { TreeBrowser } from './tree-browser';

export type CardNode = Node<{ node: DecisionNode; browser: TreeBrowser; verdict?: Verdict }>;

/** How long a decision counts as having just arrived. */
const FRESH_MS = 3000;
const CHARACTER_PX = 8.4;

function lookOf(node: DecisionNode, verdict: Verdict | undefined): string {
  if (verdict) return TINT[VERDICTS[verdict].tone];
  if (node.change === 'superseded') return 'border-dashed border-edge bg-canvas text-muted';
  if (node.step?.status === 'failed') return 'border-bad/60 bg-bad-soft shadow-xs';
  if (node.step?.waiting) return 'border-warn/60 bg-warn-soft shadow-xs';
  if (node.step && isAtWork(node.step)) return 'border-info/60 bg-info-soft shadow-xs';
  if (isUncertain(node.decision)) return 'border-warn/60 bg-surface shadow-xs';
  return 'border-edge/70 bg-surface shadow-xs';
}

export function DecisionCard({
  data: { node, browser, verdict },
  width = 0,
}: NodeProps<CardNode>): ReactNode {
  const { decision } = node;
  const isOpen = browser.isOpen(node);
  const isSelected = node === browser.selected;
  const relation = relationTo(browser.selected, node);
  const title = titleOf(decision);
  // There is room for three lines. The question gets two if it needs them.
  const [titleLines, choiceLines] =
    title.length * CHARACTER_PX > width
      ? ['line-clamp-2', 'line-clamp-1']
      : ['line-clamp-1', 'line-clamp-2'];
  const what = node.step?.child_plan_id ? 'the child plan of' : 'the decisions under';
  return (
    <div
      className={clsx(
        'pointer-events-auto size-full',
        Date.now() - Date.parse(decision.created_at) < FRESH_MS && 'arrived',
      )}
    >
      <Handle type="target" id="in" position={Position.Left} />
      <Handle type="source" id="out" position={Position.Right} />
      <Handle type="target" id="side" position={Position.Right} />
      <button
        type="button"
        aria-pressed={isSelected}
        onClick={() => browser.select(node)}
        className={clsx(
          'wrap-anywhere flex size-full flex-col justify-center rounded-lg border px-3 text-left text-sm leading-4.25 hover:border-muted',
          lookOf(node, verdict),
          isSelected && 'ring-2 ring-info',
          relation && !verdict && 'ring-1 ring-plum',
        )}
      >
        <span className="flex h-5 w-full items-center gap-2">
          <TypeLabel decision={decision} />
          <span className="sr-only">{relation}</span>
          <span className="ml-auto flex shrink-0 items-center gap-2">
            <Confidence decision={decision} />
            <NodeState node={node} verdict={verdict} />
          </span>
        </span>
        <span title={title} className={clsx('mt-0.5 font-semibold', titleLines)}>
          {title}
        </span>
        <span className={clsx(choiceLines, node.change === 'superseded' && 'line-through')}>
          {decision.chosen_option}
        </span>
      </button>
      {isOpen !== undefined && (
        <button
          type="button"
          aria-label={`${isOpen ? 'Hide' : 'Show'} ${what} ${decision.key}`}
          aria-expanded={isOpen}
          onClick={() => browser.toggle(node)}
          className="group absolute inset-y-0 left-full my-auto -ml-1 grid h-6 min-w-6 place-items-center rounded-full"
        >
          <span className="flex h-4.5 min-w-4.5 items-center justify-center rounded-full border border-edge bg-surface px-0.5 text-muted text-xs group-hover:border-ink group-hover:text-ink">
            {isOpen ? <Minus className="size-3" /> : <Plus className="size-3" />}
            {!isOpen && node.children.length > 0 && (
              <span className="pr-1">{node.children.length}</span>
            )}
          </span>
        </button>
      )}
    </div>
  );
}
