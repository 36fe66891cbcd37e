import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, type Ref, useImperativeHandle, useRef, useState } from 'react';
import { useIsomorphicLayoutEffect, useMediaQuery, useResizeObserver } from 'usehooks-ts';

/** The height of the bars that stick to the top of a plan's page. */
const STICKY_PX = { wide: 112, phone: 48 };

export interface WindowListHandle {
  scrollTo(index: number): void;
}

/** A long list that scrolls with the page, and renders only what is near the screen. */
export function WindowList<Item>(props: {
  ref?: Ref<WindowListHandle>;
  items: readonly Item[];
  keyOf: (item: Item) => string;
  heightOf: (item: Item) => number;
  overscan: number;
  children: (item: Item) => ReactNode;
}): ReactNode {
  const { items } = props;
  const list = useRef<HTMLDivElement>(null);
  const [offset, setOffset] = useState(0);
  const [body] = useState(() => ({ current: document.body }));
  const measureOffset = (): void =>
    setOffset(Math.round((list.current?.getBoundingClientRect().top ?? 0) + window.scrollY));
  useIsomorphicLayoutEffect(measureOffset, []);
  useResizeObserver({ ref: body, onResize: measureOffset });

  const virtualizer = useWindowVirtualizer({
    count: items.length,
    getItemKey: (index) => props.keyOf(items[index] as Item),
    estimateSize: (index) => props.heightOf(items[index] as Item),
    overscan: props.overscan,
    scrollMargin: offset,
    scrollPaddingStart: useMediaQuery('(min-width: 48rem)') ? STICKY_PX.wide : STICKY_PX.phone,
  });
  useImperativeHandle(props.ref, () => ({
    scrollTo: (index) => virtualizer.scrollToIndex(index, { align: 'start' }),
  }));

  const rows = virtualizer.getVirtualItems();
  // Padding places the rows, since a transform would stop headers inside them from sticking.
  const paddingTop = (rows[0]?.start ?? offset) - offset;
  return (
    <div
      ref={list}
      className="[overflow-anchor:none]"
      style={{ height: virtualizer.getTotalSize(), paddingTop }}
    >
      {rows.map(({ key, index }) => (
        <div key={key} data-index={index} ref={virtualizer.measureElement}>
          {props.children(items[index] as Item)}
        </div>
      ))}
    </div>
  );
}
