import { z } from 'zod';
import type { Entry, JournalRow } from '../plan/journal';
import { NO_USAGE, totalUsage, usageSchema } from '../plan/status';

// Where a plan's time and money went, from its journal.

const spanSchema = z.object({
  kind: z.enum(['strategy', 'step', 'child', 'setup', 'check', 'advice', 'waiting', 'apply']),
  name: z.string().describe("Such as a step's key. A step has one span for each of its runs"),
  started_at: z.string(),
  ended_at: z.string().describe('For one that goes on, its latest sign of life'),
  model_ms: z.int().describe('Spent waiting for the model'),
  tool_ms: z.int().describe('Spent in tools and commands'),
  usage: usageSchema,
});
export type Span = z.infer<typeof spanSchema>;

export const timelineSchema = z.object({
  spans: z.array(spanSchema).describe('In the order that they began'),
});

const iso = (time: number): string => new Date(time).toISOString();

export function newSpan(kind: Span['kind'], name: string, start: number, end: number): Span {
  return {
    kind,
    name,
    started_at: iso(start),
    ended_at: iso(end),
    model_ms: 0,
    tool_ms: 0,
    usage: NO_USAGE,
  };
}

const OPENS_WAIT = ['gate_opened', 'waiting', 'errored'];
/** After these, no step waits for what it had asked. */
const ENDS_ALL_WAITS = ['cancelled', 'rolled_back', 'reverted', 'strategized', 'executed'];
const OF_THE_PLAN = '';
const ADVISER = /^(estimate|invariants|review)-/;

/** Takes a journal in pieces, since it may be too large to hold whole. */
export class Timeline {
  private readonly spans: Span[] = [];
  private readonly runs = new Map<string, Span>();
  /** Those that are open, by their steps. */
  private readonly waits = new Map<string, Span>();
  private lastDeedAt = 0;
  private lastEventAt = 0;

  take({ run, step, entry, at }: JournalRow): void {
    const start = at - ('ms' in entry ? entry.ms : 0);
    if (run || entry.kind === 'check') this.endWaits([OF_THE_PLAN, step ?? OF_THE_PLAN], start);
    if (run) this.takeOfRun(this.runs.get(run) ?? this.openRun(run, step, start), entry, at);
    else if (entry.kind === 'event') this.takeEvent(entry, step, at);
    else if (entry.kind === 'check' || entry.kind === 'setup') {
      const name =
        entry.kind === 'check' ? `${entry.name}${entry.isOnBase ? ' on the base' : ''}` : 'Setup';
      this.spans.push({ ...newSpan(entry.kind, name, start, at), tool_ms: entry.ms });
    }
  }

  private openRun(run: string, step: string | null, start: number): Span {
    const adviser = ADVISER.exec(run)?.[1];
    const span = newSpan(
      step ? 'step' : adviser ? 'advice' : 'strategy',
      step ?? adviser ?? 'Strategy',
      start,
      start,
    );
    this.runs.set(run, span);
    this.spans.push(span);
    return span;
  }

  private takeOfRun(span: Span, entry: Entry, at: number): void {
    span.ended_at = iso(at);
    if (entry.kind === 'reply') {
      span.usage = totalUsage([span.usage, entry.usage]);
      // An outside agent does not say how its time divides. Its whole process counts as a command.
      if (!entry.agent) span.model_ms += entry.ms;
    }
    if (entry.kind === 'command' || (entry.kind === 'tool' && !entry.title))
      span.tool_ms += entry.ms;
  }

  /** That work goes on shows that a wait is over. It ended with the last thing that a person did, if they did anything. */
  private endWaits(keys: readonly string[], at: number): void {
    for (const key of keys) {
      const wait = this.waits.get(key);
      if (!wait) continue;
      const began = Date.parse(wait.started_at);
      wait.ended_at = iso(this.lastDeedAt > began ? this.lastDeedAt : Math.max(at, began));
      this.waits.delete(key);
    }
  }

  private takeEvent(
    { type, message, by }: Extract<Entry, { kind: 'event' }>,
    step: string | null,
    at: number,
  ): void {
    const key = step ?? OF_THE_PLAN;
    if (by !== undefined || type === 'thawed') this.lastDeedAt = at;
    if (ENDS_ALL_WAITS.includes(type)) this.endWaits([...this.waits.keys()], at);
    else if (by === undefined) this.endWaits([OF_THE_PLAN], at);
    if (OPENS_WAIT.includes(type) && !this.waits.has(key)) {
      const wait = newSpan('waiting', step ? `${message} (${step})` : message, at, at);
      this.waits.set(key, wait);
      this.spans.push(wait);
    }
    if (type === 'applied') this.spans.push(newSpan('apply', 'Apply', this.lastEventAt, at));
    if (type !== 'landed') this.lastEventAt = at;
  }

  /** A wait that is still open lasts until `now`. */
  finish(now: number, more: readonly Span[] = []): Span[] {
    for (const wait of this.waits.values()) wait.ended_at = iso(now);
    return [...this.spans, ...more].sort((a, b) => a.started_at.localeCompare(b.started_at));
  }
}
