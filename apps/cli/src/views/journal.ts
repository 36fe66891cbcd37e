import { type ApiOutputs, clip, type LogEntry, listSome } from '@coppice/core';
import { dotted, indent, lines, oneLine, table } from '../terminal/layout';
import { style } from '../terminal/style';
import { ago, shortId } from './words';

const FAILURE_LIMIT = 2000;

/** One line, and what it printed if it failed or if `isFull`. */
export function renderEntry(entry: LogEntry, isFull = false): string {
  const time = new Date(entry.at).toTimeString().slice(0, 8);
  const tint = entry.failed ? style.red : entry.superseded ? style.dim : String;
  const remarks = dotted(
    entry.by && `by ${entry.by}`,
    entry.duration_ms !== null &&
      entry.duration_ms >= 1000 &&
      `${(entry.duration_ms / 1000).toFixed(1)} s`,
    entry.superseded && 'superseded',
  );
  const line = [
    style.dim(`${time} ${entry.kind.padEnd(7)}`),
    entry.step && style.cyan(entry.step),
    tint(oneLine(entry.title)),
    remarks && style.dim(`(${remarks})`),
  ];
  const body = isFull
    ? entry.body
    : entry.failed && !entry.superseded && clip(entry.body, FAILURE_LIMIT);
  return lines(line.filter(Boolean).join(' '), body && indent(body, style.dim('  │ ')));
}

export function renderCheckpoints({ checkpoints }: ApiOutputs['plans']['checkpoints']): string {
  const rows = checkpoints.map((checkpoint) => [
    shortId(checkpoint.checkpoint_id),
    checkpoint.trigger,
    checkpoint.step ?? '',
    ago(checkpoint.created_at),
    listSome(checkpoint.paths, 3),
  ]);
  return table(['Checkpoint', 'Trigger', 'Step', 'Taken', 'Paths'], rows, 'No checkpoints yet.');
}
