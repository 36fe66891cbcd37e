import { useEffect } from 'react';

const isUsable = (element: HTMLElement): boolean =>
  element.isConnected && !element.matches(':disabled');

/** An element and all that is around it, from the inside out. */
function pathFrom(element: HTMLElement | null): HTMLElement[] {
  return element ? [element, ...pathFrom(element.parentElement)] : [];
}

/** Focuses an element that is no control, without making it one for good. */
function restOn(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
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
      if (target instanceof HTMLElement && !target.closest('[role=dialog]'))
        path = type === 'focusin' && target.closest('main') ? pathFrom(target) : [];
    };
    for (const type of ['pointerdown', 'focusin'])
      document.addEventListener(type, remember, { signal: stop.signal });

    const observer = new MutationObserver(() => {
      const [last] = path;
      if (!last || isUsable(last)) return;
      const isAdrift = [last, document.body].some((it) => it === document.activeElement);
      const around = isAdrift && path.find(isUsable);
      if (around) restOn(around);
    });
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
