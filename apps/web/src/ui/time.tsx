import { type ReactNode, useState } from 'react';
import { useInterval } from 'usehooks-ts';
import { duration } from './format';

/** The time, renewed every `everyMs`, or never if that is null. */
export function useNow(everyMs: number | null): number {
  const [, setTick] = useState(0);
  useInterval(() => setTick((tick) => tick + 1), everyMs);
  return Date.now();
}

export function Ago({ at }: { at: string }): ReactNode {
  const elapsed = useNow(30_000) - Date.parse(at);
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()} className="whitespace-nowrap">
      {elapsed < 60_000 ? 'just now' : `${duration(elapsed)} ago`}
    </time>
  );
}

export function Clock({ at }: { at: string }): ReactNode {
  const date = new Date(at);
  return (
    <time dateTime={at} title={date.toLocaleString()} className="whitespace-nowrap tabular-nums">
      {date.toLocaleTimeString(undefined, { hourCycle: 'h23' })}
    </time>
  );
}
