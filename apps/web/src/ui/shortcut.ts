import { useHotkeys } from 'react-hotkeys-hook';

/** A key that acts on the page. It does nothing while someone types, or a dialog or menu is open. */
export function useShortcut(keys: string, run: (key: string) => void): void {
  useHotkeys(keys, (event) => run(event.key), {
    useKey: true,
    preventDefault: true,
    enableOnFormTags: true,
    ignoreEventWhen: ({ target }) =>
      target instanceof Element &&
      target.closest(
        'textarea, select, input:not([type=checkbox], [type=radio]), [role=dialog], [role=menu]',
      ) !== null,
  });
}
