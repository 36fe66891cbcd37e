import { useHotkeys } from 'react-hotkeys-hook';

const TAKES_KEYS =
  'textarea, select, input:not([type=checkbox], [type=radio]), [role=dialog], [role=menu]';

/** A key that acts on the page. It does nothing while someone types, or a dialog or menu is open. */
export function useShortcut(keys: string, run: (key: string) => void): void {
  useHotkeys(
    keys,
    (event) => {
      // Not `ignoreEventWhen`, which the library skips for a sequence: typing "gr" would navigate.
      if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
      event.preventDefault();
      run(event.key);
    },
    { useKey: true, enableOnFormTags: true },
  );
}
