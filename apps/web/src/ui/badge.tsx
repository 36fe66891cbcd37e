import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TEXT, TINT, type Tone } from './tone';

/** A state as people see it: never by colour alone. */
export interface Status {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

export function StatusIcon(props: { status: Status; className?: string }): ReactNode {
  const { icon: Icon, tone } = props.status;
  const spins = Icon === LoaderCircle && 'motion-safe:animate-spin';
  return <Icon className={clsx(TEXT[tone], spins, props.className)} />;
}

export function Badge(props: { tone?: Tone; title?: string; children: ReactNode }): ReactNode {
  const { tone = 'neutral' } = props;
  return (
    <span
      title={props.title}
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded-full border px-2 font-medium font-sans text-xs [&_svg]:size-3',
        TEXT[tone],
        TINT[tone],
      )}
    >
      {props.children}
    </span>
  );
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return (
    <Badge tone={status.tone}>
      <StatusIcon status={status} />
      {status.label}
    </Badge>
  );
}

export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="rounded border bg-surface px-1.5 py-px font-medium font-sans text-muted text-xs">
      {children}
    </kbd>
  );
}
