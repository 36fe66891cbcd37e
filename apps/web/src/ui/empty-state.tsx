import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export function EmptyState(props: {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-6 py-14 text-center">
      <span className="mb-3 grid size-10 place-items-center rounded-full bg-sunken text-muted">
        <props.icon className="size-5" />
      </span>
      <h2 className="font-semibold">{props.title}</h2>
      <p className="wrap-anywhere mt-1 text-muted text-sm">{props.children}</p>
      {props.action && <div className="mt-4">{props.action}</div>}
    </div>
  );
}
