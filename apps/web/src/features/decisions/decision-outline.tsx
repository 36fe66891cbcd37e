import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { VERDICTS } from '@/features/correction/verdicts';
import { TINT } from '@/ui/tone';
import type { TreeViewProps } from './decision-graph';
import { Confidence, lookOfDecision, NodeState, relationTo, titleOf } from './decision-look';
import type { DecisionNode } from './decision-tree';

const ROW_PX = 52;
const INDENT_PX = 16;
const MAX_INDENTS = 8;

function RowContent(props: TreeViewProps & { node: DecisionNode }): ReactNode {
  const { node, browser, verdicts } = props;
  const { label, icon: Icon } = lookOfDecision(node.decision);
  const isOpen = browser.isOpen(node);
  return (
    <>
      <span
        aria-hidden
        className={clsx('grid h-full w-7 shrink-0 place-items-center', isOpen ?? 'invisible')}
        onClick={(event) => {
          event.stopPropagation();
          browser.toggle(node);
        }}
      >
        <ChevronRight className={clsx('text-muted', isOpen && 'rotate-90')} />
      </span>
      <span title={label} className="mr-2.5 text-muted">
        <Icon />
        <span className="sr-only">{label}</span>
      </span>
      <span className={clsx('min-w-0 flex-1', node.change === 'superseded' && 'line-through')}>
        <span className="block truncate font-medium">{titleOf(node.decision)}</span>
        <span className="block truncate text-muted">{node.decision.chosen_option}</span>
      </span>
      <span className="ml-2 flex shrink-0 items-end gap-x-3 max-sm:flex-col sm:items-center">
        <span className="text-plum text-xs max-sm:sr-only">
          {relationTo(browser.selected, node)}
        </span>
        <Confidence decision={node.decision} />
        <span className="flex justify-end sm:min-w-18">
          <NodeState node={node} verdict={verdicts.get(node)} />
        </span>
      </span>
    </>
  );
}

/** The tree as a list, for keyboards, screen readers and phones. */
export function DecisionOutline({ browser, verdicts }: TreeViewProps): ReactNode {
  const { shown, selected } = browser;
  const prefix = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [cursorId, setCursorId] = useState(selected?.id);
  const cursor = Math.max(
    0,
    shown.findIndex((node) => node.id === cursorId),
  );
  const virtualizer = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 12,
  });
  useEffect(() => {
    if (selected?.id) setCursorId(selected.id);
  }, [selected?.id]);
  useEffect(() => virtualizer.scrollToIndex(cursor), [virtualizer, cursor]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const node = shown[cursor];
    if (!node) return;
    const isOpen = browser.isOpen(node);
    const goTo = (next: DecisionNode | undefined): void => setCursorId((next ?? node).id);
    const action = {
      ArrowDown: () => goTo(shown[cursor + 1]),
      ArrowUp: () => goTo(shown[cursor - 1]),
      ArrowRight: () => (isOpen === false ? browser.toggle(node) : goTo(node.children[0])),
      ArrowLeft: () => (isOpen ? browser.toggle(node) : goTo(node.parent)),
      Home: () => goTo(shown[0]),
      End: () => goTo(shown.at(-1)),
      Enter: () => browser.select(node),
      ' ': () => browser.select(node),
    }[event.key];
    if (action) event.preventDefault();
    action?.();
  };

  const rows = virtualizer.getVirtualItems();
  const isCursorDrawn = rows.some(({ index }) => index === cursor);
  return (
    <div ref={scroller} className="max-h-[75dvh] overflow-y-auto lg:h-full lg:max-h-none">
      <div
        role="tree"
        aria-label="Decisions"
        aria-activedescendant={isCursorDrawn ? `${prefix}${cursor}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        className="group relative outline-none"
        style={{ height: virtualizer.getTotalSize() }}
      >
        {rows.map(({ index, start }) => {
          const node = shown[index] as DecisionNode;
          const siblings = node.parent?.children ?? [node];
          const verdict = verdicts.get(node);
          const indent = 4 + Math.min(node.depth, MAX_INDENTS) * INDENT_PX;
          return (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree holds the focus and takes the keys
            <div
              key={node.id}
              id={`${prefix}${index}`}
              role="treeitem"
              aria-level={node.depth + 1}
              aria-setsize={siblings.length}
              aria-posinset={siblings.indexOf(node) + 1}
              aria-expanded={browser.isOpen(node)}
              aria-selected={node === selected}
              onClick={() => browser.select(node)}
              className={clsx(
                '-outline-offset-2 absolute inset-x-0 flex cursor-pointer items-center border-b pr-4 text-sm outline-info aria-selected:shadow-[inset_3px_0_var(--color-info)]',
                verdict
                  ? TINT[VERDICTS[verdict].tone]
                  : 'hover:bg-canvas aria-selected:bg-info-soft',
                index === cursor && 'group-focus-visible:outline-2',
              )}
              style={{ top: start, height: ROW_PX, paddingLeft: indent }}
            >
              <RowContent node={node} browser={browser} verdicts={verdicts} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
