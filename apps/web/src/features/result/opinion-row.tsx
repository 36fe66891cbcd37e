import type { Opinion } from '@coppice/core';
import { count, firstLine } from '@coppice/core';
import { ChevronRight, CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlaceLink } from '@/features/plan/place';
import type { Status } from '@/ui/badge';
import { Badge, StatusBadge } from '@/ui/badge';
import { Markdown } from '@/ui/markdown';

const MET: Record<Opinion['parts'][number]['met'], Status> = {
  yes: { label: 'Met', tone: 'ok', icon: CircleCheck },
  no: { label: 'Not met', tone: 'bad', icon: CircleX },
  unsure: { label: 'Unsure', tone: 'warn', icon: CircleHelp },
};

/** The review actor's advice. It starts open if it has doubts. */
export function OpinionRow({ opinion }: { opinion: Opinion }): ReactNode {
  const { by, summary, parts, comments } = opinion;
  const met = parts.filter((it) => it.met === 'yes').length;
  const hasDoubts = met < parts.length;
  return (
    <details open={hasDoubts} aria-label="The review actor's opinion" className="group">
      <summary className="-outline-offset-2 flex min-h-9 items-center gap-2 px-3">
        <ChevronRight className="text-muted group-open:rotate-90" />
        <span className="shrink-0 font-medium">Second opinion</span>
        {parts.length > 0 && (
          <Badge tone={hasDoubts ? 'warn' : 'ok'}>
            {met} of {parts.length} met
          </Badge>
        )}
        <span className="truncate text-muted group-open:hidden">{firstLine(summary, 200)}</span>
      </summary>
      <div className="space-y-1.5 pr-3 pb-2.5 pl-9">
        <Markdown>{summary}</Markdown>
        <ul className="space-y-1">
          {parts.map(({ part, met: verdict, where }) => (
            <li key={part} className="flex items-start gap-2">
              <span className="flex w-21 shrink-0">
                <StatusBadge status={MET[verdict]} />
              </span>
              <p className="wrap-anywhere min-w-0">
                {part} <span className="text-muted">{where && `· ${where}`}</span>
              </p>
            </li>
          ))}
        </ul>
        <p className="text-muted text-xs">
          From {by}, which advises and approves nothing.{' '}
          {comments.length > 0 && (
            <PlaceLink to={{ tab: 'discussion', thread: null }} className="link">
              Read its {count(comments.length, 'comment')}
            </PlaceLink>
          )}
        </p>
      </div>
    </details>
  );
}
