import clsx from 'clsx';
import { Check, ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Badge } from '@/ui/badge';
import type { Tone } from '@/ui/tone';

export interface Standing {
  isDone: boolean;
  summary: string;
  /** For a step that is neither done nor untouched. */
  flag?: [label: string, tone: Tone];
}

export function Step(props: {
  number: number;
  title: string;
  standing: Standing;
  isOpen: boolean;
  onOpen: () => void;
  children: ReactNode;
}): ReactNode {
  const { isOpen, standing } = props;
  const [label, tone] = standing.flag ?? (standing.isDone ? ['Done', 'ok'] : ['To do', 'neutral']);
  const id = useId();
  const heading = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(isOpen);
  // The button that led here has gone with its step, and a keyboard would start again at the top.
  useEffect(() => {
    if (isOpen && !wasOpen.current) heading.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  return (
    <section aria-labelledby={id} className="card">
      <h2>
        <button
          ref={heading}
          type="button"
          aria-expanded={isOpen}
          className="flex w-full items-center gap-3 rounded-lg px-4 py-3 text-left"
          onClick={props.onOpen}
        >
          <span
            aria-hidden
            className={clsx(
              'grid size-7 shrink-0 place-items-center rounded-full font-semibold text-sm',
              standing.isDone ? 'bg-accent text-on-accent' : 'bg-sunken',
            )}
          >
            {standing.isDone ? <Check /> : props.number}
          </span>
          <span className="wrap-anywhere min-w-0 flex-1">
            <span id={id} className="block font-semibold">
              {props.title}
            </span>
            <span className="block text-muted text-sm">{standing.summary}</span>
          </span>
          <Badge tone={tone}>{label}</Badge>
          <ChevronDown className={clsx('text-muted max-sm:hidden', isOpen && 'invisible')} />
        </button>
      </h2>
      {isOpen && <div className="space-y-4 border-t p-4">{props.children}</div>}
    </section>
  );
}

export function StepForm(props: { onSubmit: () => void; children: ReactNode }): ReactNode {
  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

export function StepButtons({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-center justify-end gap-2">{children}</div>;
}
