import type { ReactNode } from 'react';
import { Button } from './button';

/** The foot of a list that is read newest first, a page at a time. */
export function Pager(props: {
  cursor: string | null;
  next: string | null;
  turnTo: (cursor: string | null) => void;
}): ReactNode {
  const { cursor, next, turnTo } = props;
  if (!cursor && !next) return null;
  return (
    <nav aria-label="Pages" className="flex justify-between">
      <Button disabled={!cursor} onClick={() => turnTo(null)}>
        Newest
      </Button>
      <Button disabled={!next} onClick={() => turnTo(next)}>
        Older
      </Button>
    </nav>
  );
}
