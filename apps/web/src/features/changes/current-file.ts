import { type RefObject, useEffect, useMemo, useRef, useState } from 'react';
import { usePlace } from '@/features/plan/place';
import type { WindowListHandle } from '@/ui/window-list';
import type { DiffEntry } from './diff-entries';

/** A new address redraws the whole page, so it waits until the person stays on a file. */
const ADDRESS_DELAY_MS = 400;

/** Where the focus enters a file: on its card, or on its first or its last change. */
type Entrance = 'card' | 1 | -1;

export interface FileCursor {
  /** Scrolls to a file, and gives it the focus if asked. */
  go: (entry: DiffEntry, options?: { focus: Entrance }) => void;
  /** The focus has entered a file. */
  follow: (entry: DiffEntry) => void;
  /** Answers once, for the card that `go` was to give the focus. */
  takeFocus: () => Entrance | undefined;
}

/** The file that keys act on. */
export function useCurrentFile(
  entries: DiffEntry[],
  list: RefObject<WindowListHandle | null>,
): [current: DiffEntry | undefined, cursor: FileCursor] {
  const [{ file: addressed }, move] = usePlace();
  const [key, setKey] = useState<string>();
  const latest = useRef({ entries, move });
  useEffect(() => {
    latest.current = { entries, move };
  });
  /** The file in the address, if it is there because the person went to it. */
  const written = useRef<string>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const cursor = useMemo((): FileCursor => {
    let entrance: Entrance | undefined;
    return {
      go: (entry, options) => {
        entrance = options?.focus;
        setKey(entry.key);
        list.current?.scrollTo(latest.current.entries.indexOf(entry));
        clearTimeout(timer.current);
        const { pathname } = location;
        timer.current = setTimeout(() => {
          if (location.pathname !== pathname) return;
          written.current = entry.file.path;
          void latest.current.move({ file: entry.file.path });
        }, ADDRESS_DELAY_MS);
      },
      follow: (entry) => setKey(entry.key),
      takeFocus: () => {
        const wanted = entrance;
        entrance = undefined;
        return wanted;
      },
    };
  }, [list]);

  const position = entries.findIndex(({ file }) => file.path === addressed);
  useEffect(() => {
    if (addressed === written.current) return;
    written.current = null;
    if (position < 0) return;
    setKey(latest.current.entries[position]?.key);
    list.current?.scrollTo(position);
  }, [addressed, position, list]);

  return [entries.find((entry) => entry.key === key), cursor];
}
