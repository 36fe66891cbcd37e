import { type CheckpointView, type LogEntry, type PlanView, pruningNotice } from '@coppice/core';
import { ScrollText } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useEventListener } from 'usehooks-ts';
import { usePlace } from '@/features/plan/place';
import { useCheckpoints } from '@/features/plan/plan-data';
import { Timeline } from '@/features/timeline/timeline';
import { EmptyState } from '@/ui/empty-state';
import { Checkbox, Select } from '@/ui/field';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Segmented } from '@/ui/segmented';
import { WindowList, type WindowListHandle } from '@/ui/window-list';
import { CheckpointRow } from './checkpoint-row';
import { EntryRow } from './entry-row';
import { useJournal } from './journal';
import { RollbackDialog } from './rollback-dialog';

type Item = LogEntry | CheckpointView;

const LABELS = { all: 'All', events: 'Events', tools: 'Calls', checkpoints: 'Checkpoints' };
const CALLS = ['tool', 'command', 'setup', 'check'];

const FILTERS: Record<keyof typeof LABELS, (item: Item) => boolean> = {
  // A reply with no text, and the checkpoint before a write, say nothing that their neighbours do not.
  all: (item) =>
    'kind' in item ? item.kind !== 'reply' || !!item.body : item.trigger !== 'on_tool_write',
  events: (item) => 'kind' in item && item.kind === 'event',
  tools: (item) => 'kind' in item && CALLS.includes(item.kind),
  checkpoints: (item) => 'trigger' in item,
};

function Journal(props: {
  plan: PlanView;
  entries: LogEntry[];
  show: keyof typeof LABELS;
  follows: boolean;
}): ReactNode {
  const { plan, entries, show, follows } = props;
  const [{ step, entry: openEntries }, move] = usePlace();
  const checkpoints = useCheckpoints(plan.plan_id).data ?? [];
  const [target, setTarget] = useState<string | null>(null);
  const items = [...entries, ...checkpoints]
    .filter((item) => FILTERS[show](item) && (!step || item.step === step))
    .sort((a, b) => a.seq - b.seq);

  const list = useRef<WindowListHandle>(null);
  const [linked] = useState(() => items.findIndex(({ seq }) => seq === openEntries.at(-1)));
  const focus = follows ? items.length - 1 : linked;
  const hasFollowed = useRef(false);
  useEffect(() => {
    if (focus >= 0 && (follows || !hasFollowed.current)) list.current?.scrollTo(focus);
    hasFollowed.current = true;
  }, [focus, follows]);
  const toggle = (seq: number): void => {
    const others = openEntries.filter((open) => open !== seq);
    void move({ entry: others.length < openEntries.length ? others : [...others, seq] });
  };

  if (items.length === 0) {
    return (
      <EmptyState icon={ScrollText} title="Nothing here yet">
        What the plan does appears here as it happens.
      </EmptyState>
    );
  }
  return (
    <div className="max-w-5xl px-4 py-3 md:px-6">
      <WindowList
        ref={list}
        items={items}
        keyOf={(item) => ('kind' in item ? `${item.seq}` : item.checkpoint_id)}
        heightOf={() => 32}
        overscan={15}
      >
        {(item) =>
          'kind' in item ? (
            <EntryRow
              entry={item}
              isOpen={openEntries.includes(item.seq)}
              onToggle={() => toggle(item.seq)}
            />
          ) : (
            <CheckpointRow
              checkpoint={item}
              onRollBack={
                plan.can.includes('rollback') ? () => setTarget(item.checkpoint_id) : undefined
              }
            />
          )
        }
      </WindowList>
      {target && (
        <RollbackDialog plan={plan.plan_id} checkpoint={target} onClose={() => setTarget(null)} />
      )}
    </div>
  );
}

function LoadedJournal(props: {
  plan: PlanView;
  show: keyof typeof LABELS;
  follows: boolean;
}): ReactNode {
  return (
    <Loaded query={useJournal(props.plan.plan_id)}>
      {(entries) => <Journal {...props} entries={entries} />}
    </Loaded>
  );
}

export function Activity({ plan }: { plan: PlanView }): ReactNode {
  const [{ show, step }, move] = usePlace();
  const [follows, setFollows] = useState(!plan.settled);
  useEventListener('wheel', (event) => event.deltaY < 0 && setFollows(false));
  useEventListener('touchmove', () => setFollows(false));
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 border-b px-4 py-2 md:px-6">
        <Segmented
          label="Show"
          value={show}
          options={{ ...LABELS, timeline: 'Timeline' }}
          onChange={(next) => move({ show: next })}
        />
        {show !== 'timeline' && (
          <>
            <Select
              aria-label="Step"
              className="mr-auto w-44"
              value={step ?? ''}
              options={[{ value: '', label: 'All steps' }, ...plan.steps.map(({ key }) => key)]}
              onChange={(next) => move({ step: next || null })}
            />
            <Checkbox label="Follow the newest" checked={follows} onChange={setFollows} />
          </>
        )}
      </div>
      {plan.journal_pruned_at && (
        <div className="max-w-5xl px-4 pt-3 md:px-6">
          <Notice tone="neutral">
            <p>{pruningNotice(plan.journal_pruned_at)}</p>
          </Notice>
        </div>
      )}
      {show === 'timeline' ? (
        <Timeline plan={plan} />
      ) : (
        <LoadedJournal plan={plan} show={show} follows={follows} />
      )}
    </>
  );
}
