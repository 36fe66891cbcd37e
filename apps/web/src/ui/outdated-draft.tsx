import type { ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';

/** Above a form whose draft was begun before someone else changed the same thing. */
export function OutdatedDraft(props: { catchUp?: () => void; forget: () => void }): ReactNode {
  if (!props.catchUp) return null;
  return (
    <Notice tone="warn" role="alert">
      <p>
        Someone has changed this since you began. The fields that you edited would replace theirs.
      </p>
      <div className="flex flex-wrap gap-2 pt-1">
        <Button onClick={props.catchUp}>Keep my edits</Button>
        <Button onClick={props.forget}>Discard my edits</Button>
      </div>
    </Notice>
  );
}
