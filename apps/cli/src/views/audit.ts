import { type ApiOutputs, type AuditEntry, changedLines, firstLine } from '@coppice/core';
import { columns, indent, lines, paragraphs, table } from '../terminal/layout';
import { style } from '../terminal/style';
import { shortId } from './words';

function cellsOf({ at, actor, event, subject, summary }: AuditEntry): string[] {
  const plan = /^(plan|comment)\./.test(event) ? style.dim(` (${shortId(subject)})`) : '';
  return [`${at.slice(0, 10)} ${at.slice(11, 19)}`, actor?.name ?? '-', event, summary + plan];
}

const MARKS = { added: style.green, removed: style.red, same: style.dim };

function withChanges(entry: AuditEntry): string {
  const details = lines(
    entry.reason && `Why: ${entry.reason}`,
    ...changedLines(entry).map(({ kind, text }) => MARKS[kind](text)),
  );
  return lines(style.bold(columns([cellsOf(entry)])), details && indent(details));
}

export function renderAudit(
  { entries, next_cursor }: ApiOutputs['audit']['list'],
  showsChanges = false,
): string {
  const rows = entries.map((entry) => [...cellsOf(entry), firstLine(entry.reason ?? '', 60)]);
  return paragraphs(
    ...(showsChanges && entries.length > 0
      ? entries.map(withChanges)
      : [table(['When (UTC)', 'Who', 'Event', 'What', 'Why'], rows, 'No entries match.')]),
    next_cursor && style.dim(`For older entries, add: --cursor ${next_cursor}`),
  );
}
