import { count } from '@coppice/core';
import { ArrowDownFromLine, ArrowUpFromLine, type LucideIcon, UnfoldVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Span } from './sections';

const STRIDE = 20;

/** Says how many unchanged lines are hidden, and reveals them from either end or all at once. */
export function Expander(props: {
  hidden: Span;
  /** How many lines the file has. */
  length: number;
  onReveal: (span: Span) => void;
}): ReactNode {
  const { start, end } = props.hidden;
  const button = (Icon: LucideIcon, span: Span, text?: string): ReactNode => {
    const which = `Show lines ${span.start} to ${span.end - 1}`;
    return (
      <button
        type="button"
        data-stop
        aria-label={text ? `${text}. ${which}` : which}
        title={which}
        className="-outline-offset-2 flex h-7 min-w-7 scroll-mt-10 items-center justify-center gap-1 px-1 text-info hover:bg-info-soft"
        onClick={() => props.onReveal(span)}
      >
        <Icon className="size-3.5" />
        {text}
      </button>
    );
  };
  const isLong = end - start > STRIDE;
  return (
    <div className="-ml-2 flex shrink-0">
      {isLong && start > 1 && button(ArrowDownFromLine, { start, end: start + STRIDE })}
      {isLong && end <= props.length && button(ArrowUpFromLine, { start: end - STRIDE, end })}
      {button(UnfoldVertical, props.hidden, count(end - start, 'unchanged line'))}
    </div>
  );
}
