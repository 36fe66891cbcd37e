import { joinMerge, type MergeChoice, mergeLines } from '@coppice/core';
import { GitMerge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Segmented } from '@/ui/segmented';

const CHOICES: Record<MergeChoice, string> = { theirs: 'Saved', mine: 'Mine', both: 'Both' };

/** Lines that `base` does not have are marked. */
function Version(props: { title: string; lines: string[]; base: Set<string> }): ReactNode {
  return (
    <figure className="card min-w-0 overflow-hidden">
      <figcaption className="caption border-b bg-canvas px-3 py-1.5">{props.title}</figcaption>
      <div className="wrap-anywhere whitespace-pre-wrap py-2 font-mono text-xs leading-5">
        {props.lines.length === 0 && <p className="px-3 text-muted">These lines were removed.</p>}
        {props.lines.map((line, index) =>
          props.base.has(line) ? (
            <span key={index} className="block min-h-5 px-3">
              {line}
            </span>
          ) : (
            <ins
              key={index}
              className="block min-h-5 border-warn border-l-2 bg-warn-soft px-2.5 no-underline"
            >
              {line}
            </ins>
          ),
        )}
      </div>
    </figure>
  );
}

/** Two versions of a file that began as `base`, and a choice wherever both changed the same lines. */
export function DefinitionMerge(props: {
  base: string;
  mine: string;
  theirs: string;
  onMerge: (source: string) => void;
  onDiscard: () => void;
}): ReactNode {
  const { mine, theirs } = props;
  const [choices, setChoices] = useState<Record<number, MergeChoice>>({});
  const parts = mergeLines(props.base, mine, theirs);
  const conflicts = parts.flatMap((part, index) => ('lines' in part ? [] : { ...part, index }));
  const choose = (index: number): MergeChoice => choices[index] ?? 'mine';
  const base = new Set(props.base.split('\n'));
  return (
    <section aria-label="Both versions" className="space-y-3 border-b pb-4">
      <Notice tone="warn" role="alert">
        <p>
          This was changed elsewhere while you were editing it.{' '}
          {conflicts.length === 0
            ? 'The changes are on different lines, so a merge keeps them all.'
            : 'Choose what to keep where both changed the same lines. A merge keeps all the rest.'}
        </p>
      </Notice>
      <div className="grid items-start gap-3 md:grid-cols-2">
        <Version title="Saved version" lines={theirs.trimEnd().split('\n')} base={base} />
        <Version title="My version" lines={mine.trimEnd().split('\n')} base={base} />
      </div>
      {conflicts.map(({ index, ...sides }, at) => (
        <div key={index} className="space-y-2 rounded-lg border bg-canvas p-3">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="font-medium text-sm">
              Changed in both, {at + 1} of {conflicts.length}
            </p>
            <Segmented
              label={`What to keep of change ${at + 1}`}
              value={choose(index)}
              options={CHOICES}
              onChange={(choice) => setChoices({ ...choices, [index]: choice })}
            />
          </div>
          <div className="grid items-start gap-3 md:grid-cols-2">
            <Version title="Saved" lines={sides.theirs} base={base} />
            <Version title="Mine" lines={sides.mine} base={base} />
          </div>
        </div>
      ))}
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={props.onDiscard}>Discard my edits</Button>
        <Button
          variant="primary"
          icon={GitMerge}
          onClick={() => props.onMerge(joinMerge(parts, choose))}
        >
          Merge
        </Button>
      </div>
    </section>
  );
}
