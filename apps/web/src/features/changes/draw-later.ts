import { type RefObject, startTransition, useLayoutEffect, useState } from 'react';

/**
 * Whether to draw what is in an element. It is at once if the element starts on screen. If not, it
 * is drawn in slices between frames, so that scrolling does not stall at each new file.
 */
export function useIsDrawn(element: RefObject<HTMLElement | null>): boolean {
  const [isDrawn, setDrawn] = useState(false);
  useLayoutEffect(() => {
    const { top = 0, bottom = 1 } = element.current?.getBoundingClientRect() ?? {};
    if (bottom > 0 && top < innerHeight) setDrawn(true);
    else startTransition(() => setDrawn(true));
  }, [element]);
  return isDrawn;
}
