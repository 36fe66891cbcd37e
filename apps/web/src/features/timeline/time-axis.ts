export interface Interval {
  start: number;
  end: number;
}

export interface TimedSpan extends Interval {
  isWait: boolean;
  /** The part of it that went to the model and to tools. */
  busyMs: number;
}

export interface TimeAxis {
  /** How far along a moment is, from 0 to 1. */
  placeOf: (time: number) => number;
  timeAt: (place: number) => number;
  /** The time that the whole axis would hold, were none of it shortened. */
  drawnMs: number;
  shortened: Interval[];
}

/** A long wait is drawn as this share of the time in which there was work. */
const WAIT_SHARE = 0.08;
const SHORTEST_WAIT_MS = 250;

/** A step's span runs on through the wait for its own question, so only one that is mostly busy counts as work. */
function isIdle({ start, end }: Interval, spans: readonly TimedSpan[]): boolean {
  const covering = spans.filter((span) => span.start <= start && span.end >= end);
  if (covering.some((span) => !span.isWait && 2 * span.busyMs >= span.end - span.start))
    return false;
  return covering.length === 0 || covering.some(({ isWait }) => isWait);
}

/** The stretches of work and of waiting, which take turns. */
function listStretches(spans: readonly TimedSpan[]): (Interval & { isIdle: boolean })[] {
  const moments = [...new Set(spans.flatMap(({ start, end }) => [start, end]))].sort(
    (a, b) => a - b,
  );
  const stretches: (Interval & { isIdle: boolean })[] = [];
  for (const [index, end] of moments.slice(1).entries()) {
    const interval = { start: moments[index] ?? end, end };
    const stretch = { ...interval, isIdle: isIdle(interval, spans) };
    const last = stretches.at(-1);
    if (last?.isIdle === stretch.isIdle) last.end = end;
    else stretches.push(stretch);
  }
  return stretches;
}

const lengthOf = ({ start, end }: Interval): number => end - start;
const clamp = (share: number): number => Math.min(1, Math.max(0, share));

/** An axis that is to scale wherever work was done, since a night at a gate would leave no room for that. */
export function buildAxis(spans: readonly TimedSpan[]): TimeAxis {
  const stretches = listStretches(spans);
  const workMs = stretches.reduce((sum, it) => sum + (it.isIdle ? 0 : lengthOf(it)), 0);
  const waitMs = Math.max(SHORTEST_WAIT_MS, workMs * WAIT_SHARE);
  const shortened = stretches.filter((it) => it.isIdle && lengthOf(it) > 2 * waitMs);
  let drawnMs = 0;
  const pieces = stretches.map((stretch) => {
    const piece = {
      ...stretch,
      from: drawnMs,
      width: shortened.includes(stretch) ? waitMs : lengthOf(stretch),
    };
    drawnMs += piece.width;
    return piece;
  });
  return {
    drawnMs,
    shortened: shortened.map(({ start, end }) => ({ start, end })),
    placeOf: (time) => {
      const piece = pieces.findLast(({ start }) => start <= time);
      if (!piece) return 0;
      return (piece.from + piece.width * clamp((time - piece.start) / lengthOf(piece))) / drawnMs;
    },
    timeAt: (place) => {
      const piece = pieces.findLast(({ from }) => from <= place * drawnMs);
      if (!piece) return spans[0]?.start ?? 0;
      return piece.start + lengthOf(piece) * clamp((place * drawnMs - piece.from) / piece.width);
    },
  };
}

/** How long any of them lasts, with each overlap counted once. */
export function lengthOfAll(intervals: readonly Interval[]): number {
  let [total, reached] = [0, Number.NEGATIVE_INFINITY];
  for (const { start, end } of [...intervals].sort((a, b) => a.start - b.start)) {
    total += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return total;
}
