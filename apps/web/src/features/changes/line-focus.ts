import type { KeyboardEvent } from 'react';

// The keyboard's place in a diff is the focus. It can rest on each element with `data-stop`, and the
// first line of each change also has `data-change`.

/** The nearest match before or after the focus, or at the card's end if the focus is elsewhere. */
function findNext(card: Element, selector: string, direction: 1 | -1): HTMLElement | undefined {
  const stops = [...card.querySelectorAll<HTMLElement>(selector)];
  if (direction < 0) stops.reverse();
  const from = document.activeElement;
  if (!from || !card.contains(from)) return stops[0];
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  return stops.find((stop) => from.compareDocumentPosition(stop) & side);
}

/** False if the card has no further change. */
export function focusChange(card: Element, direction: 1 | -1): boolean {
  const next = findNext(card, '[data-change]', direction);
  next?.focus();
  return next !== undefined;
}

export function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const direction = ({ ArrowDown: 1, ArrowUp: -1 } as const)[event.key];
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!direction || !isPlain || !(event.target as Element).matches('[data-stop]')) return;
  const next = findNext(event.currentTarget, '[data-stop]', direction);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** For a button that is about to remove itself. The focus then passes to the stop before it. */
export function keepFocusInCard(): void {
  const button = document.activeElement;
  const card = button?.closest<HTMLElement>('article');
  if (!button || !card) return;
  const before = findNext(card, '[data-stop]', -1);
  const watch = new MutationObserver(() => {
    if (document.activeElement === button) return;
    watch.disconnect();
    if (document.activeElement === document.body)
      (before?.isConnected ? before : card).focus({ preventScroll: true });
  });
  watch.observe(card, { childList: true, subtree: true });
}
