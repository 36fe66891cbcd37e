import { firstLine } from '../base/text';
import type { Observation } from '../content/observation';
import { callTitle, type Entry } from './journal';

// What is left of a journal once its retention is over: who did what, when, and at what cost.

const PRUNED_TEXT = '(pruned)';

const mark = (text: string): string => (text ? PRUNED_TEXT : '');

export function prunedEntry(entry: Entry): Entry {
  switch (entry.kind) {
    case 'prompt':
      return { ...entry, system: entry.system && PRUNED_TEXT, text: PRUNED_TEXT };
    case 'reply':
      return { ...entry, content: null, text: mark(entry.text) };
    case 'tool':
      return {
        ...entry,
        title: entry.title ?? callTitle(entry.call),
        call: { ...entry.call, input: {} },
        output: PRUNED_TEXT,
        log: undefined,
      };
    case 'command':
    case 'setup':
    case 'check':
      return { ...entry, output: mark(entry.output) };
    case 'event':
      // An error's later lines quote the output of what failed.
      return entry.type === 'errored' && entry.detail
        ? { ...entry, detail: firstLine(entry.detail, 500) }
        : entry;
    case 'start':
    case 'kept':
    case 'done':
      return entry;
  }
}

export function prunedObservation(seen: Observation): Observation {
  if (seen.kind === 'command') return { ...seen, text: firstLine(seen.text, 200) };
  return seen.kind === 'search' ? { ...seen, hits: [] } : seen;
}

export function pruningNotice(prunedAt: string): string {
  return `The prompts, replies and outputs of this plan were pruned on ${prunedAt.slice(0, 10)}. Its decisions, changes and audit trail are whole.`;
}
