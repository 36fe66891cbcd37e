import type { AuditEntry } from './event';

export const AUDIT_FORMATS = ['jsonl', 'csv'] as const;
export type AuditFormat = (typeof AUDIT_FORMATS)[number];

/** A spreadsheet reads these as the start of a formula, in their full-width forms too. */
const FORMULA = /^(?:[\t\r\n]|[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠])/u;

/** Always quoted, so that a comma or a semicolon inside cannot start a cell of its own. */
export function csvCell(value: unknown): string {
  const text = typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value);
  return `"${FORMULA.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

export function csvRow(cells: unknown[]): string {
  return `${cells.map(csvCell).join(',')}\r\n`;
}

const COLUMNS: Record<string, (entry: AuditEntry) => unknown> = {
  seq: (it) => it.seq,
  at: (it) => it.at,
  actor_id: (it) => it.actor?.id,
  actor_name: (it) => it.actor?.name,
  actor_email: (it) => it.actor?.email,
  token: (it) => it.token,
  event: (it) => it.event,
  subject: (it) => it.subject,
  project: (it) => it.project,
  summary: (it) => it.summary,
  reason: (it) => it.reason,
  before: (it) => it.before,
  after: (it) => it.after,
};

export const AUDIT_WRITERS: Record<
  AuditFormat,
  { mediaType: string; header: string; row(entry: AuditEntry): string }
> = {
  jsonl: {
    mediaType: 'application/x-ndjson',
    header: '',
    row: (entry) => `${JSON.stringify(entry)}\n`,
  },
  csv: {
    mediaType: 'text/csv; charset=utf-8',
    header: csvRow(Object.keys(COLUMNS)),
    row: (entry) => csvRow(Object.values(COLUMNS).map((read) => read(entry))),
  },
};
