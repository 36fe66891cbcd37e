import {
  createSerializer,
  type inferParserType,
  parseAsArrayOf,
  parseAsBoolean,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  type UseQueryStatesReturn,
  useQueryStates,
} from 'nuqs';
import type { ComponentProps, ReactNode } from 'react';

export const TABS = [
  'decisions',
  'changes',
  'checks',
  'activity',
  'children',
  'discussion',
] as const;
export type Tab = (typeof TABS)[number];

/** Where a person is on a plan's page. All of it is in the URL, so that any view can be shared. */
const PLACE = {
  tab: parseAsStringLiteral(TABS).withDefault('decisions'),
  /** A checkpoint to compare with. */
  since: parseAsString,
  /** A checkpoint at which to show the plan. */
  at: parseAsString,
  view: parseAsStringLiteral(['graph', 'outline']),
  /** A decision's address, or its id. */
  decision: parseAsString,
  /** Child plans that are opened in place. */
  open: parseAsArrayOf(parseAsString).withDefault([]),
  /** Collapsed decisions. */
  closed: parseAsArrayOf(parseAsString).withDefault([]),
  correct: parseAsBoolean.withDefault(false),
  choose: parseAsString,
  /** The decision for which alternatives are being chosen. */
  try: parseAsString,
  layout: parseAsStringLiteral(['unified', 'split']).withDefault('unified'),
  whitespace: parseAsStringLiteral(['show', 'hide']).withDefault('show'),
  group: parseAsStringLiteral(['file', 'decision']).withDefault('file'),
  file: parseAsString,
  filter: parseAsString.withDefault(''),
  /** A step's key: only its changes, or only its activity. */
  step: parseAsString,
  check: parseAsString,
  thread: parseAsString,
  /** Journal entries that are opened. */
  entry: parseAsArrayOf(parseAsInteger).withDefault([]),
  show: parseAsStringLiteral(['all', 'events', 'tools', 'checkpoints', 'timeline']).withDefault(
    'all',
  ),
};

type Place = inferParserType<typeof PLACE>;
export type PlaceChange = { [Key in keyof Place]?: Place[Key] | null };

const serialize = createSerializer(PLACE);

export function usePlace(): UseQueryStatesReturn<typeof PLACE> {
  return useQueryStates(PLACE);
}

export function toDecision(decision: string | null): PlaceChange {
  return { tab: 'decisions', decision, correct: null, choose: null };
}

/** A link within the page. Following it asks nothing of the server. */
export function PlaceLink(props: ComponentProps<'a'> & { to: PlaceChange }): ReactNode {
  const { to, children, ...rest } = props;
  const [place, move] = usePlace();
  return (
    <a
      href={serialize(location.pathname, { ...place, ...to })}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        void move(to, { history: 'push' });
      }}
      {...rest}
    >
      {children}
    </a>
  );
}

export function planHref(plan: string, to: PlaceChange): string {
  return serialize(`/plans/${plan}`, to);
}

export function variantsHref(plan: string): string {
  return `/plans/${plan}/variants`;
}
