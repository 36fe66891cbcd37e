import { type CheckpointView, listSome } from '@coppice/core';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlaceLink } from '@/features/plan/place';
import { VERSION_CAUSES } from '@/features/plan/version-picker';
import { JournalRow } from './journal-row';

const CAUSES: Record<string, string> = {
  on_tool_write: 'before a write',
  on_tool_write_complete: 'after a write',
  on_decision: 'at a decision',
  on_subplan_spawn: 'before the child plans',
  on_error: 'at the error',
  ...VERSION_CAUSES,
};

export function CheckpointRow(props: {
  checkpoint: CheckpointView;
  onRollBack?: () => void;
}): ReactNode {
  const { checkpoint_id, trigger, paths, created_at } = props.checkpoint;
  const isVersion = trigger in VERSION_CAUSES;
  return (
    <JournalRow at={created_at} icon={Flag} iconClass="text-plum">
      <div className="flex min-h-8 flex-wrap items-center gap-x-3 py-1">
        <p className="wrap-anywhere min-w-0 flex-1 basis-48 text-muted">
          {isVersion ? 'Version saved' : 'Checkpoint'} {CAUSES[trigger] ?? trigger}{' '}
          <code className="text-xs">{listSome(paths, 2)}</code>
        </p>
        <PlaceLink
          to={{ tab: 'changes', at: checkpoint_id, since: null, step: null }}
          className="link py-1 text-xs"
        >
          View
        </PlaceLink>
        {props.onRollBack && (
          <button type="button" className="link py-1 text-xs" onClick={props.onRollBack}>
            {isVersion ? 'Restore…' : 'Roll back…'}
          </button>
        )}
      </div>
    </JournalRow>
  );
}
