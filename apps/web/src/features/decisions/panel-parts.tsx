import { type ReactNode, useState } from 'react';
import { Markdown } from '@/ui/markdown';
import { Fact } from '@/ui/page';
import { Confidence, lookOfDecision, titleOf } from './decision-look';
import type { DecisionNode } from './decision-tree';

const FIRST_FEW = 6;

export function PanelBody({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div tabIndex={0} className="-outline-offset-2 min-h-0 flex-1 space-y-4 overflow-y-auto p-4">
      {children}
    </div>
  );
}

export function PanelFooter({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex items-center justify-end gap-2 border-t px-4 py-2.5">{children}</div>;
}

/** A labelled list that starts with its first few items, and is left out when it has none. */
export function FactList<Item>(props: {
  label: string;
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}): ReactNode {
  const [limit, setLimit] = useState(FIRST_FEW);
  if (props.items.length === 0) return null;
  const hidden = props.items.length > limit + 1 ? props.items.length - limit : 0;
  return (
    <Fact label={props.label}>
      <ul className="wrap-anywhere space-y-1">
        {props.items.slice(0, props.items.length - hidden).map((item, index) => (
          <li key={index}>{props.children(item)}</li>
        ))}
      </ul>
      {hidden > 0 && (
        <button type="button" className="link text-xs" onClick={() => setLimit(limit + 100)}>
          {hidden} more
        </button>
      )}
    </Fact>
  );
}

export function DecisionList(props: {
  label: string;
  nodes: Iterable<DecisionNode>;
  onSelect: (node: DecisionNode) => void;
}): ReactNode {
  return (
    <FactList label={props.label} items={[...new Set(props.nodes)]}>
      {(node) => {
        const Icon = lookOfDecision(node.decision).icon;
        return (
          <button
            type="button"
            onClick={() => props.onSelect(node)}
            className="flex h-7 w-full items-center gap-2 rounded-md border px-2 text-left hover:bg-sunken"
          >
            <Icon className="size-3.5 text-muted" />
            <span className="flex-1 truncate">{titleOf(node.decision)}</span>
            <Confidence decision={node.decision} />
          </button>
        );
      }}
    </FactList>
  );
}

export function Prose({ label, text }: { label: string; text?: string | null }): ReactNode {
  if (!text) return null;
  return (
    <Fact label={label}>
      <Markdown>{text}</Markdown>
    </Fact>
  );
}

/** Text that an actor is given, shown to the letter. Markdown would hide or alter parts of it. */
export function Verbatim({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Fact label={label}>
      <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
    </Fact>
  );
}
