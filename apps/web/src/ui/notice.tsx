import clsx from 'clsx';
import { CircleAlert, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { explainError, nextActionsOf } from '@/api/refusal';
import { StatusIcon } from './badge';
import { NextPages } from './next-pages';
import { TINT, type Tone } from './tone';

export function Notice(props: {
  tone: Tone;
  icon?: LucideIcon;
  role?: 'alert' | 'status';
  action?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { tone, icon = Info } = props;
  return (
    <div
      role={props.role}
      className={clsx(
        'flex flex-wrap items-start gap-x-2.5 gap-y-2 rounded-lg border px-3 py-2 text-sm',
        TINT[tone],
      )}
    >
      <StatusIcon status={{ tone, icon, label: '' }} className="mt-0.5" />
      <div className="wrap-anywhere min-w-0 flex-1 basis-48 space-y-1">{props.children}</div>
      {props.action && <div className="flex gap-2 self-center empty:hidden">{props.action}</div>}
    </div>
  );
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return (
    <Notice
      tone="bad"
      icon={CircleAlert}
      role="alert"
      action={<NextPages next={nextActionsOf(error)} />}
    >
      <p className="whitespace-pre-wrap">{explainError(error)}</p>
    </Notice>
  );
}
