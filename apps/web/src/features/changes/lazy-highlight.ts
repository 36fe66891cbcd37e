import { useEffect, useState } from 'react';
import type { highlight } from './highlight';

export type Highlight = typeof highlight;

const plain: Highlight = (lines) => lines.map((text) => [{ text }]);
let loaded = plain;

/** The grammars are a large download, so a diff is shown plain until they are here. */
export function useHighlight(): Highlight {
  const [current, setCurrent] = useState(() => loaded);
  useEffect(() => {
    const load = async (): Promise<void> => {
      loaded = (await import('./highlight')).highlight;
      setCurrent(() => loaded);
    };
    // Without colours the diff can still be read.
    load().catch(() => undefined);
  }, []);
  return current;
}
