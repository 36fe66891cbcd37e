import clsx from 'clsx';
import { type CSSProperties, Fragment, memo, type ReactNode, useMemo } from 'react';
import type { LineComments } from '@/features/discussion/line-threads';
import type { Token } from './highlight';
import { editedSpan, type Line, nameLine, splitRows } from './hunks';
import { type Highlight, useHighlight } from './lazy-highlight';

const LOOKS = {
  context: { sign: ' ', row: '', edit: '' },
  added: { sign: '+', row: 'bg-ok-soft', edit: 'bg-ok/20' },
  removed: { sign: '-', row: 'bg-bad-soft', edit: 'bg-bad/20' },
};

/** The browser skips the layout of blocks of this many rows while they are off screen. */
const BLOCK_ROWS = 100;
const ROW_PX = 20;

function tokensByLine(all: Line[], path: string, highlight: Highlight): Map<Line, Token[]> {
  const tokens = new Map<Line, Token[]>();
  for (const side of ['old', 'new'] as const) {
    const lines = all.filter((line) => line[side] !== undefined);
    const texts = lines.map((line) => line.text);
    for (const [index, lineTokens] of highlight(texts, path).entries()) {
      if (lines[index]) tokens.set(lines[index], lineTokens);
    }
  }
  return tokens;
}

function spansOf(tokens: Token[], from: number, to: number): ReactNode[] {
  let offset = 0;
  return tokens.map(({ text, className }) => {
    const start = offset;
    offset += text.length;
    const part = text.slice(Math.max(0, from - start), Math.max(0, to - start));
    if (!part || !className) return part;
    return (
      <span key={start} className={className}>
        {part}
      </span>
    );
  });
}

/** Where one can comment, the sign is also the button for it. Tab stops only where a change starts. */
function sign(line: Line, startsChange: boolean, comments?: LineComments): ReactNode {
  const look = 'h-5 w-5 shrink-0 scroll-mt-10 select-none text-center text-muted -outline-offset-2';
  const change = startsChange ? '' : undefined;
  if (!comments?.mayStart(line)) {
    return (
      <span
        className={look}
        data-change={change}
        data-stop={change}
        tabIndex={startsChange ? -1 : undefined}
      >
        {LOOKS[line.kind].sign}
      </span>
    );
  }
  return (
    <button
      type="button"
      aria-label={`Comment on ${nameLine(line)}`}
      data-stop=""
      data-change={change}
      tabIndex={startsChange ? undefined : -1}
      className={`${look} comment-button`}
      onClick={({ currentTarget }) => comments.start(line, currentTarget)}
    >
      {LOOKS[line.kind].sign}
    </button>
  );
}

function code(line: Line, tokens: Token[]): ReactNode {
  const { length } = line.text;
  const [start, end] = editedSpan(line) ?? [length, length];
  return (
    <code className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap pr-2 [tab-size:4]">
      {spansOf(tokens, 0, start)}
      {start < end && (
        <mark className={clsx('rounded-xs text-ink', LOOKS[line.kind].edit)}>
          {line.text.slice(start, end)}
        </mark>
      )}
      {spansOf(tokens, end, length)}
      {line.lacksNewline && (
        <span className="ml-2 select-none font-sans text-muted">(no newline at the end)</span>
      )}
    </code>
  );
}

function lineNumber(value: number | undefined, className?: string): ReactNode {
  return (
    <span
      className={clsx('w-(--numbers) shrink-0 select-none pr-1 text-right text-muted', className)}
    >
      {value}
    </span>
  );
}

export const HunkLines = memo(function HunkLines(props: {
  lines: Line[];
  path: string;
  /** Of the file's highest line number. */
  digits: number;
  split: boolean;
  comments?: LineComments;
  lineEnd?: (line: Line, previous: Line | undefined) => ReactNode;
}): ReactNode {
  const { lines, path, comments, lineEnd } = props;
  const highlight = useHighlight();
  const tokens = useMemo(() => tokensByLine(lines, path, highlight), [lines, path, highlight]);
  const previous = new Map(lines.map((line, at) => [line, lines[at - 1]]));
  const content = (line: Line): ReactNode => {
    const before = previous.get(line);
    const startsChange = line.kind !== 'context' && (before?.kind ?? 'context') === 'context';
    return (
      <>
        {sign(line, startsChange, comments)}
        {code(line, tokens.get(line) ?? [])}
        {lineEnd?.(line, before)}
      </>
    );
  };
  const half = (line: Line | undefined, side: 'old' | 'new'): ReactNode => (
    <div className={clsx('flex min-w-0', line ? LOOKS[line.kind].row : 'bg-canvas')}>
      {lineNumber(line?.[side])}
      {line && content(line)}
    </div>
  );
  const rows = props.split
    ? splitRows(lines).map(([before, after]) => (
        <Fragment key={`${before?.old} ${after?.new}`}>
          <div className="grid grid-cols-2 divide-x">
            {half(before, 'old')}
            {half(after, 'new')}
          </div>
          {before && before !== after && comments?.below(before)}
          {after && comments?.below(after)}
        </Fragment>
      ))
    : lines.map((line) => (
        <Fragment key={`${line.old} ${line.new}`}>
          <div className={clsx('flex', LOOKS[line.kind].row)}>
            {/* A phone has room for one number, which for a removed line is its old one. */}
            {lineNumber(line.old, line.kind === 'removed' ? undefined : 'max-sm:hidden')}
            {lineNumber(line.new, line.kind === 'removed' ? 'max-sm:hidden' : undefined)}
            {content(line)}
          </div>
          {comments?.below(line)}
        </Fragment>
      ));

  const blocks: ReactNode[] = [];
  for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
    const block = rows.slice(start, start + BLOCK_ROWS);
    const containIntrinsicHeight = `auto ${block.length * ROW_PX}px`;
    // Skipping also clips, which would cut off a list that opens from a comment.
    const maySkip = !comments?.hasAny || start > 0;
    blocks.push(
      <div key={start} style={maySkip ? { contentVisibility: 'auto', containIntrinsicHeight } : {}}>
        {block}
      </div>,
    );
  }
  const style = { '--numbers': `calc(${Math.max(props.digits, 3)}ch + 1rem)` } as CSSProperties;
  return (
    <div className="font-mono text-xs leading-5" style={style}>
      {blocks}
    </div>
  );
});
