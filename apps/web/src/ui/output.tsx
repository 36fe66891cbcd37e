import type { ReactNode } from 'react';
import stripAnsi from 'strip-ansi';

/** A command, or what one printed. */
export function Output({ children }: { children: string }): ReactNode {
  return (
    <pre
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      className="wrap-anywhere max-h-[28rem] overflow-y-auto whitespace-pre-wrap rounded-md border bg-canvas px-3 py-2 text-xs leading-5"
    >
      {stripAnsi(children).trimEnd()}
    </pre>
  );
}
