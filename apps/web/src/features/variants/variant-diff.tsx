import type { FileDiff } from '@coppice/core';
import { ArrowRight, Equal, Hourglass } from 'lucide-react';
import { parseAsString, useQueryStates } from 'nuqs';
import { type ReactNode, useMemo, useState } from 'react';
import {
  countDigits,
  describeFile,
  estimateHeight,
  whyFolded,
} from '@/features/changes/file-notes';
import { FileVersions, hasVersionsToShow } from '@/features/changes/file-versions';
import { FoldedLines } from '@/features/changes/folded-lines';
import { HunkLines } from '@/features/changes/hunk-lines';
import { parseHunks } from '@/features/changes/hunks';
import { LayoutSwitch } from '@/features/changes/layout-switch';
import { LineCounts } from '@/features/changes/line-counts';
import { usePlace } from '@/features/plan/place';
import { useDiff } from '@/features/plan/plan-data';
import { Badge } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { Select } from '@/ui/field';
import { Loaded } from '@/ui/loaded';
import { Notice } from '@/ui/notice';
import { Section } from '@/ui/page';
import { useIsWide } from '@/ui/screen';
import { WindowList } from '@/ui/window-list';
import { nameOf, type Variant } from './group';

const PAIR = { from: parseAsString, to: parseAsString };

interface Sides {
  from: Variant;
  to: Variant;
  split: boolean;
}

function DifferingFile({ file, from, to, split }: Sides & { file: FileDiff }): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const isFolded = !isWanted && whyFolded(file) !== undefined;
  const hunks = useMemo(() => (isFolded ? [] : parseHunks(file.patch)), [file.patch, isFolded]);
  const note = describeFile(file);
  const strip = 'bg-canvas px-3 py-1.5 text-muted text-xs';
  return (
    <article aria-label={file.path} className="card divide-y overflow-hidden">
      <div className="flex min-h-10 items-center gap-2 px-3">
        <h3 className="wrap-anywhere min-w-0 py-1 font-medium font-mono text-xs">
          {file.old_path && <span className="text-muted">{file.old_path} → </span>}
          {file.path}
        </h3>
        {file.status === 'added' && <Badge>Only in {to.letter}</Badge>}
        {file.status === 'deleted' && <Badge>Only in {from.letter}</Badge>}
        <span className="ml-auto">
          <LineCounts files={[file]} />
        </span>
      </div>
      {note && <p className={strip}>{note}</p>}
      {hasVersionsToShow(file) && <FileVersions plan={to.plan_id} file={file} />}
      {hunks.map((hunk) => (
        <div key={hunk.header}>
          <code className={`block ${strip}`}>{hunk.header}</code>
          <HunkLines lines={hunk.lines} digits={countDigits(file)} path={file.path} split={split} />
        </div>
      ))}
      {isFolded && <FoldedLines file={file} onShow={() => setWanted(true)} />}
    </article>
  );
}

function DifferingFiles(sides: Sides): ReactNode {
  const { from, to } = sides;
  return (
    <Loaded query={useDiff(to.plan_id, { against: from.plan_id })}>
      {({ files }) =>
        files.length > 0 ? (
          <WindowList
            items={files}
            keyOf={({ path }) => path}
            heightOf={estimateHeight}
            overscan={2}
          >
            {(file) => (
              <div className="pb-3">
                <DifferingFile {...sides} file={file} />
              </div>
            )}
          </WindowList>
        ) : (
          <EmptyState icon={Equal} title="No file differs">
            {from.letter} and {to.letter} have made the same changes.
          </EmptyState>
        )
      }
    </Loaded>
  );
}

/** The lines in which any two of a group differ. */
export function VariantDiff({ group }: { group: Variant[] }): ReactNode {
  const [pair, setPair] = useQueryStates(PAIR);
  const [{ layout }] = usePlace();
  const isWide = useIsWide();
  const from = group.find(({ letter }) => letter === pair.from) ?? group[0];
  const others = group.filter((it) => it !== from);
  const to = others.find(({ letter }) => letter === pair.to) ?? others[0];
  if (!from || !to) return null;
  const options = group.map((it) => ({ value: it.letter, label: nameOf(it) }));
  const unfinished = [from, to].filter(({ plan }) => !plan.changes).map(({ letter }) => letter);
  const unstarted = [from, to].find(({ plan, diff }) => !plan.changes && diff.files === 0);
  // Choosing on one side what the other has swaps them.
  const show = (first: string, second: string): void =>
    void setPair(
      first === second ? { from: to.letter, to: from.letter } : { from: first, to: second },
    );
  return (
    <Section title="What differs">
      <div className="flex items-center gap-2">
        <Select
          aria-label="From"
          className="min-w-0 basis-64"
          value={from.letter}
          options={options}
          onChange={(letter) => show(letter, to.letter)}
        />
        <ArrowRight className="text-muted" />
        <Select
          aria-label="To"
          className="mr-auto min-w-0 basis-64"
          value={to.letter}
          options={options}
          onChange={(letter) => show(from.letter, letter)}
        />
        <LayoutSwitch />
      </div>
      {!unstarted && unfinished.length > 0 && (
        <Notice tone="neutral">
          <p>
            {unfinished.join(' and ')} {unfinished.length > 1 ? 'have' : 'has'} not finished
            Execute, so this compares the work so far.
          </p>
        </Notice>
      )}
      {unstarted ? (
        <EmptyState icon={Hourglass} title="Nothing to compare yet">
          {unstarted.letter} has not changed any file so far.
        </EmptyState>
      ) : (
        <DifferingFiles from={from} to={to} split={isWide && layout === 'split'} />
      )}
    </Section>
  );
}
