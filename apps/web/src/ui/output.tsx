import { type ReactNode, useCallback } from 'react';
import stripAnsi from 'strip-ansi';

/** A command, or what one printed. `pointAt` picks a line to mark and to open at. */
export function Output(props: {
  children: string;
  pointAt?: (lines: string[]) => number;
}): ReactNode {
  const text = stripAnsi(props.children).trimEnd();
  const lines = props.pointAt ? text.split('\n') : [];
  const at = props.pointAt?.(lines) ?? 0;
  // Not by `scrollIntoView`, which would move the page too.
  const reveal = useCallback((mark: HTMLElement | null) => {
    mark?.parentElement?.scrollTo({ top: mark.offsetTop - 3 * mark.offsetHeight });
  }, []);
  return (
    <pre
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="wrap-anywhere relative max-h-[28rem] overflow-y-auto whitespace-pre-wrap rounded-md border bg-canvas px-3 py-2 text-xs leading-5"
    >
      {props.pointAt ? (
        <>
          {lines
            .slice(0, at)
            .map((line) => `${line}\n`)
            .join('')}
          <mark ref={reveal} className="bg-bad-soft text-bad">
            {lines[at]}
          </mark>
          {lines
            .slice(at + 1)
            .map((line) => `\n${line}`)
            .join('')}
        </>
      ) : (
        text
      )}
    </pre>
  );
}
