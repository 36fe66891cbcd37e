import { useEffect } from 'react';

/** Marks an element that is no control, for as long as it is where the focus rests. */
const RESTING = 'data-resting';

const isUsable = (element: HTMLElement): boolean =>
  element.isConnected && !element.matches(':disabled');

/** An element and all that is around it, from the inside out. */
function pathFrom(element: HTMLElement | null): HTMLElement[] {
  return element ? [element, ...pathFrom(element.parentElement)] : [];
}

function restOn(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.setAttribute(RESTING, '');
  }
  element.focus({ preventScroll: true });
}

function leave(element: HTMLElement | undefined): void {
  if (!element?.hasAttribute(RESTING)) return;
  element.removeAttribute(RESTING);
  element.removeAttribute('tabindex');
}

/**
 * When the control that has the focus goes or is disabled, as a button does once it has done its
 * work, the focus stays on what was around it. A screen reader would otherwise start again at the top.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let path: HTMLElement[] = [];
    const stop = new AbortController();
    const remember = ({ type, target }: Event): void => {
      // A dialog gives the focus back to its opener, which is therefore not forgotten.
      if (!(target instanceof Element) || target.closest('[role=dialog]')) return;
      if (target === path[0]) return;
      leave(path[0]);
      const isInPage = target instanceof HTMLElement && target.closest('main');
      path = type === 'focusin' && isInPage ? pathFrom(target) : [];
    };
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, remember, { signal: stop.signal });

    const isLost = (): boolean =>
      path[0] !== undefined &&
      !isUsable(path[0]) &&
      [path[0], document.body].some((it) => it === document.activeElement);
    const recover = (): void => {
      const around = isLost() && path.find(isUsable);
      if (around) restOn(around);
    };
    // A moment later, so that a part of the page that knows a better place can put it there first.
    const observer = new MutationObserver(() => isLost() && setTimeout(recover));
    observer.observe(document.body, {
      childList: true,
      subtree: true,
      attributeFilter: ['disabled'],
    });
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, []);
}
