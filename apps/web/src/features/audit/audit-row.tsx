import { type AuditEntry, type ChangedLine, changedLines } from '@coppice/core';
import { ChevronRight, Cog } from 'lucide-react';
import Link from 'next/link';
import { Fragment, type ReactNode, useState } from 'react';
import { isWholeId } from '@/api/plan-ids';
import { Avatar } from '@/ui/avatar';
import { Badge } from '@/ui/badge';
import { Clock } from '@/ui/time';
import type { Tone } from '@/ui/tone';

const LINE_LOOKS: Record<ChangedLine['kind'], string> = {
  added: 'bg-ok-soft',
  removed: 'bg-bad-soft',
  same: 'text-muted',
};

function toneOf(event: string): Tone {
  if (/\.(approved|applied)$/.test(event)) return 'ok';
  return /\.(refused|rejected|removed|revoked|cancelled)$/.test(event) ? 'bad' : 'neutral';
}

function Details({ entry }: { entry: AuditEntry }): ReactNode {
  const { actor, subject } = entry;
  const lines = changedLines(entry);
  const plan = isWholeId(subject) && (
    <Link href={`/plans/${subject}`} prefetch={false} className="link">
      {subject}
    </Link>
  );
  const facts = Object.entries({
    Why: entry.reason,
    Who: actor && `${actor.name} <${actor.email}>`,
    Token: entry.token,
    [plan ? 'Plan' : 'About']: plan || subject,
    Project: entry.project,
    When: entry.at,
  });
  return (
    <div className="space-y-3 border-t bg-canvas px-4 py-3 text-sm">
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1">
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <Fragment key={label}>
              <dt className="text-muted">{label}</dt>
              <dd className="wrap-anywhere whitespace-pre-wrap">{value}</dd>
            </Fragment>
          ))}
      </dl>
      {lines.length > 0 && (
        <div className="card overflow-hidden py-1 font-mono text-xs leading-5">
          {lines.map(({ kind, text }, index) => (
            <p key={index} className={`wrap-anywhere whitespace-pre-wrap px-3 ${LINE_LOOKS[kind]}`}>
              {text}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

export function AuditRow({ entry }: { entry: AuditEntry }): ReactNode {
  const { actor, event, reason } = entry;
  const [isOpen, setOpen] = useState(false);
  const nobody = event.startsWith('session.') ? 'Someone' : 'Coppice';
  return (
    <li>
      <details className="group" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary className="-outline-offset-2 flex items-center gap-3 px-4 py-2.5 hover:bg-canvas">
          {actor ? (
            <Avatar name={actor.name} />
          ) : (
            <span className="grid size-7 shrink-0 place-items-center rounded-full bg-sunken text-muted">
              <Cog />
            </span>
          )}
          <span className="min-w-0 flex-1">
            <span className="wrap-anywhere line-clamp-2 font-medium text-sm">{entry.summary}</span>
            <span className="block truncate text-muted text-xs">
              {[actor?.name ?? nobody, entry.project, reason].filter(Boolean).join(' · ')}
            </span>
          </span>
          <span className="max-sm:hidden">
            <Badge tone={toneOf(event)}>{event}</Badge>
          </span>
          <span className="text-muted text-xs">
            <Clock at={entry.at} />
          </span>
          <ChevronRight className="text-muted group-open:rotate-90" />
        </summary>
        {isOpen && <Details entry={entry} />}
      </details>
    </li>
  );
}
