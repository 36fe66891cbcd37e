import {
  type CommandRecord,
  type Entry,
  isCut,
  type JournalRow,
  type ToolCall,
} from '../plan/journal';
import type { Plan } from '../plan/plan';
import { count, firstLine } from '../text';
import type { LogEntry } from './views';

type Shown = Pick<LogEntry, 'title'> & Partial<LogEntry>;

/** The arguments that say most about a call, in order of preference. */
const SUBJECTS = ['path', 'from', 'command', 'sql', 'pattern', 'glob', 'key', 'question'];

export function callTitle({ name, input }: ToolCall): string {
  const values = new Map(Object.entries(typeof input === 'object' && input ? input : {}));
  const subject = SUBJECTS.map((field) => values.get(field)).find((it) => typeof it === 'string');
  return subject ? `${name} ${firstLine(subject)}` : name;
}

function ran(title: string, { output, failure, ms }: CommandRecord): Shown {
  const outcome = failure ? `${title}: ${failure}` : title;
  return { title: outcome, body: output, failed: failure !== null, duration_ms: ms };
}

function wordless({ agent, calls, usage }: Extract<Entry, { kind: 'reply' }>): string {
  if (!agent) return `The model made ${count(calls, 'tool call')}`;
  return usage.model_calls > 0 ? 'The agent took a turn' : 'The agent stopped';
}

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
      return { title: 'Step started' };
    case 'prompt':
      return {
        title: entry.system ? `Briefed ${entry.agent ?? 'the model'}` : firstLine(entry.text),
        body: [entry.system, entry.text].filter(Boolean).join('\n\n'),
      };
    case 'reply':
      return {
        title: firstLine(entry.text) || wordless(entry),
        body: entry.text,
        by: entry.agent,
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
      return ran(`Check ${entry.name}${entry.failure ? '' : ': passed'}`, entry);
    case 'kept':
      return { title: `Kept from the last attempt${entry.note ? ` (${entry.note})` : ''}` };
    case 'done':
      return { title: `Step done: ${firstLine(entry.summary)}`, body: entry.summary };
  }
}

export function logView(plan: Plan, { seq, at, run, step, entry }: JournalRow): LogEntry {
  const shown = show(entry);
  const redone = step !== null && run !== null && !plan.steps.some((it) => it.run === run);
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
    superseded: entry.kind !== 'event' && (redone || isCut(plan.cuts, seq)),
  };
}
