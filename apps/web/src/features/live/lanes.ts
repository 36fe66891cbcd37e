import type { LiveOutput } from '@coppice/core';

const KEPT_STREAMS = 12;
/** The page does not know a child plan's steps, so their lanes are kept through a short silence. */
const LINGER_MS = 3000;

export interface Stream extends LiveOutput {
  hasEnded: boolean;
}

/** What one step has been seen to print, oldest first. */
export interface Lane extends Pick<LiveOutput, 'plan_id' | 'step'> {
  key: string;
  streams: Stream[];
  heardAt: number;
}

export interface Watched {
  plan: string;
  running: readonly string[];
  now: number;
}

export function isPrinting({ streams }: Lane): boolean {
  return streams.some(({ hasEnded }) => !hasEnded);
}

function keyOf({ plan_id, step }: LiveOutput): string {
  return `${plan_id}/${step ?? ''}`;
}

function advanceLane(lane: Lane, outputs: readonly LiveOutput[], now: number): Lane {
  const streams = new Map(lane.streams.map((it) => [it.stream, { ...it, hasEnded: true }]));
  for (const output of outputs) streams.set(output.stream, { ...output, hasEnded: false });
  // A reply that only made a call has nothing to look back at.
  const telling = [...streams.values()].filter(
    ({ hasEnded, kind, text }) => !hasEnded || kind !== 'reply' || text.trim() !== '',
  );
  const heardAt = outputs.length > 0 || isPrinting(lane) ? now : lane.heardAt;
  return { ...lane, streams: telling.slice(-KEPT_STREAMS), heardAt };
}

/** The server tells only what is open now. Lanes keep their places, and what came just before. */
export function advanceLanes(
  before: readonly Lane[],
  outputs: readonly LiveOutput[],
  { plan, running, now }: Watched,
): Lane[] {
  const lanes = new Map(before.map((lane) => [lane.key, lane]));
  for (const output of outputs) {
    const [key, { plan_id, step }] = [keyOf(output), output];
    if (!lanes.has(key)) lanes.set(key, { key, plan_id, step, streams: [], heardAt: now });
  }
  const advanced = [...lanes.values()].map((lane) =>
    advanceLane(
      lane,
      outputs.filter((output) => keyOf(output) === lane.key),
      now,
    ),
  );
  if (outputs.length === 0) return advanced;
  const goesOn = (lane: Lane): boolean =>
    lane.plan_id === plan ? running.includes(lane.step ?? '') : now - lane.heardAt < LINGER_MS;
  return advanced.filter((lane) => isPrinting(lane) || goesOn(lane));
}

/** As a terminal shows it: a progress bar that returns to the start of its line replaces that line. */
export function asOnTerminal(text: string): string {
  return text
    .split('\n')
    .map((line) => line.split('\r').findLast(Boolean) ?? '')
    .join('\n')
    .trimEnd();
}
