import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Clock } from '@/ui/time';

/** One line of the journal, with the rule that joins it to its neighbours. */
export function JournalRow(props: {
  at: string;
  icon: LucideIcon;
  iconClass: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex gap-3 text-sm">
      <span className="w-14 shrink-0 pt-2 text-muted text-xs max-sm:hidden">
        <Clock at={props.at} />
      </span>
      <span className="relative w-4 shrink-0 pt-1 before:absolute before:inset-y-0 before:left-1/2 before:w-px before:bg-line">
        <span className="relative block bg-surface py-1">
          <props.icon className={props.iconClass} />
        </span>
      </span>
      <div className="min-w-0 flex-1">{props.children}</div>
    </div>
  );
}
