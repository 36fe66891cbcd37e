/** For a field that can come back by itself, with its draft. It neither moves the page nor interrupts typing. */
export function offerFocus(field: HTMLTextAreaElement, caret: number): void {
  if (document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio])')) return;
  field.focus({ preventScroll: true });
  field.setSelectionRange(caret, caret);
}
