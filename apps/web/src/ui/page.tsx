import clsx from 'clsx';
import { type ReactNode, useId } from 'react';

export function Page(props: {
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={clsx(
        'mx-auto w-full space-y-6 px-4 py-6 md:px-8 md:py-8',
        props.wide ? 'max-w-7xl' : 'max-w-5xl',
      )}
    >
      <header className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h1 className="wrap-anywhere mr-auto font-semibold text-xl leading-8 tracking-tight">
          {props.title}
        </h1>
        <div className="flex flex-wrap gap-2 empty:hidden">{props.actions}</div>
        {props.lead && <p className="w-full text-muted text-sm">{props.lead}</p>}
      </header>
      {props.children}
    </div>
  );
}

export function Section(props: { title: string; count?: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="space-y-2">
      <div className="flex items-baseline gap-2">
        <h2 id={id} className="font-semibold text-sm">
          {props.title}
        </h2>
        <span className="text-muted text-sm tabular-nums">{props.count}</span>
      </div>
      {props.children}
    </section>
  );
}

/** A labelled part of a side panel. */
export function Fact(props: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1 text-sm">
      <h3 className="font-semibold text-muted text-xs">{props.label}</h3>
      {props.children}
    </div>
  );
}
