import { count, firstLine } from '../base/text';
import {
  type CommandRecord,
  callTitle,
  type Entry,
  isUndone,
  type JournalRow,
} from '../plan/journal';
import type { Plan } from '../plan/plan';
import type { LogEntry } from './views';

type Shown = Pick<LogEntry, 'title'> & Partial<LogEntry>;

function ran(title: string, { output, failure, ms }: CommandRecord): Shown {
  const outcome = failure ? `${title}: ${failure}` : title;
  return { title: outcome, body: output, failed: failure !== null, duration_ms: ms };
}

function wordless({ agent, calls, usage }: Extract<Entry, { kind: 'reply' }>): string {
  if (!agent) return `The model made ${count(calls, 'tool call')}`;
  return usage.model_calls > 0 ? 'The agent took a turn' : 'The agent stopped';
}

const KEPT = {
  kept: 'Kept from the last attempt',
  replayed: 'Replayed its calls, and they showed nothing new',
  merged: 'Merged onto the changed files',
  in_turn: 'Goes on, now that the steps before it are done',
};

const CUTS = {
  full: 'The window was full, so the conversation goes on from a recap',
  too_long: 'The conversation was too long for the model, so it goes on from a recap',
  rejected: 'The provider rejected the conversation, so it goes on from a recap',
  declined: 'The model declined, so the conversation goes on from a recap',
};

function show(entry: Entry): Shown {
  switch (entry.kind) {
    case 'event':
      return {
        title: entry.message,
        body: entry.detail,
        by: entry.by,
        failed: entry.type === 'errored',
      };
    case 'start':
      return { title: entry.isAmended ? 'Amending its earlier work' : 'Step started' };
    case 'prompt':
      if (entry.cut) return { title: CUTS[entry.cut], body: entry.text };
      return {
        title: entry.system ? `Briefed ${entry.agent ?? 'the model'}` : firstLine(entry.text),
        body: [entry.system, entry.text].filter(Boolean).join('\n\n'),
      };
    case 'reply':
      return {
        title: firstLine(entry.text) || wordless(entry),
        body: entry.text,
        by: entry.agent,
        failed: entry.flaw !== undefined,
        duration_ms: entry.agent ? null : entry.ms,
      };
    case 'tool':
      return {
        title: entry.title ?? callTitle(entry.call),
        body: entry.log ?? entry.output,
        tool: { name: entry.call.name, input: entry.call.input },
        failed: entry.failed,
        duration_ms: entry.ms,
      };
    case 'command':
      return ran(`$ ${firstLine(entry.command)}`, entry);
    case 'setup':
      return ran(`Setup: ${firstLine(entry.command)}`, entry);
    case 'check':
      return ran(
        `Check ${entry.name}${entry.isOnBase ? ' on the base' : ''}${entry.failure ? '' : ': passed'}`,
        entry,
      );
    case 'kept':
      return { title: `${KEPT[entry.how ?? 'kept']}${entry.note ? ` (${entry.note})` : ''}` };
    case 'done':
      return { title: `Step done: ${firstLine(entry.summary)}`, body: entry.summary };
  }
}

export function logView(plan: Plan, { seq, at, run, step, entry }: JournalRow): LogEntry {
  const shown = show(entry);
  const redone = step !== null && run !== null && !plan.steps.some((it) => it.run?.journal === run);
  return {
    seq,
    at: new Date(at).toISOString(),
    kind: entry.kind,
    step,
    by: shown.by ?? null,
    title: shown.title,
    body: shown.body ?? '',
    tool: shown.tool ?? null,
    failed: shown.failed ?? false,
    duration_ms: shown.duration_ms ?? null,
    superseded: entry.kind !== 'event' && (redone || isUndone(plan.content.undone, seq)),
  };
}
