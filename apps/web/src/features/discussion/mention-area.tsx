import {
  type KeyboardEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Avatar } from '@/ui/avatar';
import { Textarea } from '@/ui/field';
import { offerFocus } from '@/ui/focus';
import { useTeam } from './threads';

const MOST_OFFERED = 5;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A text area that offers people after an `@`. */
export function MentionArea(props: {
  plan: string;
  label: string;
  value: string;
  focused: boolean;
  onChange: (value: string) => void;
  onEscape?: () => void;
}): ReactNode {
  const { value, onChange, focused } = props;
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const nextCaret = useRef<number | null>(null);
  const [caret, setCaret] = useState<number | null>(null);
  const [active, setActive] = useState(0);
  const people = useTeam(props.plan).data?.people ?? [];
  const typed =
    caret === null ? undefined : /(?:^|[\s(])@([^\s@]*)$/.exec(value.slice(0, caret))?.[1];
  const offered = people
    .filter(
      ({ name, handle }) =>
        typed !== undefined && `${handle} ${name}`.toLowerCase().includes(typed.toLowerCase()),
    )
    .slice(0, MOST_OFFERED);
  const current = offered[active] ?? offered[0];

  useLayoutEffect(() => {
    if (focused && area.current) offerFocus(area.current, area.current.value.length);
  }, [focused]);
  useLayoutEffect(() => {
    if (nextCaret.current !== null)
      area.current?.setSelectionRange(nextCaret.current, nextCaret.current);
    nextCaret.current = null;
  });

  const complete = (handle: string): void => {
    const before = `${value.slice(0, (caret ?? 0) - (typed?.length ?? 0))}${handle} `;
    nextCaret.current = before.length;
    onChange(before + value.slice(caret ?? 0));
    setCaret(null);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, metaKey, ctrlKey } = event;
    const move = MOVES[key];
    if (event.nativeEvent.isComposing) return;
    if (key === 'Enter' && (metaKey || ctrlKey)) event.currentTarget.form?.requestSubmit();
    else if (key === 'Escape') current ? setCaret(null) : props.onEscape?.();
    else if (current && (key === 'Enter' || key === 'Tab')) complete(current.handle);
    else if (current && move)
      setActive((offered.indexOf(current) + move + offered.length) % offered.length);
    else return;
    event.preventDefault();
  };

  return (
    <div className="space-y-1">
      <Textarea
        ref={area}
        aria-label={props.label}
        aria-autocomplete="list"
        aria-controls={current && id}
        aria-activedescendant={current && `${id}-${current.id}`}
        placeholder="Write in Markdown. Type @ to mention someone."
        className="min-h-20"
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          setCaret(target.selectionStart);
          setActive(0);
        }}
        onClick={() => setCaret(null)}
        onKeyDown={onKeyDown}
      />
      {current && (
        <div
          id={id}
          role="listbox"
          aria-label="People"
          className="card max-w-xs p-1 text-sm shadow-sm"
        >
          {offered.map((person) => (
            <div
              key={person.id}
              id={`${id}-${person.id}`}
              role="option"
              tabIndex={-1}
              aria-selected={person === current}
              className="flex h-8 cursor-pointer items-center gap-2 rounded-md px-1.5 hover:bg-sunken aria-selected:bg-sunken"
              onMouseDown={(event) => {
                // The text area keeps the focus.
                event.preventDefault();
                complete(person.handle);
              }}
            >
              <Avatar name={person.name} className="size-6" />
              <span className="truncate font-medium">{person.name}</span>
              <span className="truncate text-muted">@{person.handle}</span>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
