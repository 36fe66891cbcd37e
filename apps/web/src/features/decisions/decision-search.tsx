import { type ReactNode, useState } from 'react';
import { SearchInput } from '@/ui/field';
import type { DecisionNode } from './decision-tree';
import type { TreeBrowser } from './tree-browser';

function find(nodes: DecisionNode[], text: string): DecisionNode[] {
  const wanted = text.trim().toLowerCase();
  if (!wanted) return [];
  const found = nodes.filter(({ decision: { key, question, chosen_option } }) =>
    `${key}\n${question ?? ''}\n${chosen_option}`.toLowerCase().includes(wanted),
  );
  const named = ({ decision }: DecisionNode): number =>
    Number(decision.key.toLowerCase() === wanted);
  return found.sort((a, b) => named(b) - named(a));
}

/** Works as a browser's own search does: Enter goes to the next match, and Shift+Enter back. */
export function DecisionSearch(props: { browser: TreeBrowser; asYouType: boolean }): ReactNode {
  const { nodes, selected, select } = props.browser;
  const [text, setText] = useState('');
  const matches = find(nodes, text);
  const position = selected ? matches.indexOf(selected) : -1;
  const tally = position < 0 ? `${matches.length} found` : `${position + 1} of ${matches.length}`;
  return (
    <div className="flex min-w-0 flex-1 basis-40 items-center gap-2">
      <SearchInput
        label="Find a decision"
        className="max-w-64 flex-1"
        value={text}
        onChange={({ target: { value } }) => {
          setText(value);
          const [match] = find(nodes, value);
          if (match && props.asYouType) select(match);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || matches.length === 0) return;
          event.preventDefault();
          const next = event.shiftKey ? Math.max(position, 0) - 1 : position + 1;
          select(matches.at(next % matches.length));
        }}
      />
      <span aria-live="polite" className="whitespace-nowrap text-muted text-xs tabular-nums">
        {text.trim() && tally}
      </span>
    </div>
  );
}
