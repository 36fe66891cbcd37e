import type { LogEntry } from '@coppice/core';
import clsx from 'clsx';
import {
  ChevronRight,
  CircleCheck,
  CircleDot,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  Package,
  Pin,
  Play,
  ScrollText,
  Terminal,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { duration } from '@/ui/format';
import { Markdown } from '@/ui/markdown';
import { Output } from '@/ui/output';
import { JournalRow } from './journal-row';

const ICONS: Record<LogEntry['kind'], LucideIcon> = {
  event: CircleDot,
  start: Play,
  prompt: ScrollText,
  reply: MessageSquare,
  tool: Wrench,
  command: Terminal,
  setup: Package,
  check: ListChecks,
  kept: Pin,
  done: CircleCheck,
};

/** The titles of these quote their bodies, which are shown in full here. */
const HEADINGS: Partial<Record<LogEntry['kind'], string>> = {
  reply: 'The model replied',
  done: 'Step done',
};

const PROSE: ReadonlySet<LogEntry['kind']> = new Set(['event', 'reply', 'kept', 'done']);

export function EntryRow(props: {
  entry: LogEntry;
  isOpen: boolean;
  onToggle: () => void;
}): ReactNode {
  const { entry, isOpen } = props;
  const { kind, body, tool, failed, superseded } = entry;
  const heading = kind === 'reply' && entry.by ? 'The agent wrote' : HEADINGS[kind];
  const title = kind === 'start' ? `Step ${entry.step}` : (body && heading) || entry.title;
  const isProse = PROSE.has(kind);
  const canOpen = !isProse && !!(body || tool);
  const line = (
    <>
      <span
        className={clsx(
          'wrap-anywhere min-w-0',
          (kind === 'event' || kind === 'start') && 'font-semibold',
          superseded && 'text-muted',
        )}
      >
        {title}
        {entry.by && <span className="font-normal text-muted"> · {entry.by}</span>}
      </span>
      {canOpen && <ChevronRight className={clsx('size-3.5 text-muted', isOpen && 'rotate-90')} />}
      {failed && <Badge tone="bad">Failed</Badge>}
      {superseded && <Badge>Superseded</Badge>}
      <span className="ml-auto flex shrink-0 gap-3 text-muted text-xs max-sm:hidden">
        <span className="max-w-48 truncate font-mono">{entry.step}</span>
        <span className="w-12 text-right tabular-nums">
          {entry.duration_ms !== null && duration(entry.duration_ms)}
        </span>
      </span>
    </>
  );
  const layout = 'flex min-h-8 w-full items-center gap-2 py-1 text-left';
  return (
    <JournalRow at={entry.at} icon={ICONS[kind]} iconClass={failed ? 'text-bad' : 'text-muted'}>
      {canOpen ? (
        <button type="button" aria-expanded={isOpen} onClick={props.onToggle} className={layout}>
          {line}
        </button>
      ) : (
        <p className={layout}>{line}</p>
      )}
      {isProse && body && body.trim() !== title && (
        <div className="max-w-3xl pb-2 text-muted">
          <Markdown>{body}</Markdown>
        </div>
      )}
      {canOpen && isOpen && (
        <div className="space-y-1.5 pb-2">
          {tool && <Output>{`${tool.name} ${JSON.stringify(tool.input, null, 2)}`}</Output>}
          {body && <Output>{body}</Output>}
        </div>
      )}
    </JournalRow>
  );
}
