import {
  AUDIT_FORMATS,
  AUDIT_TOPICS,
  type AuditFilter,
  type AuditFormat,
  CoppiceError,
} from '@coppice/core';
import { type Command, Option } from 'commander';
import { renderAudit } from '../views/audit';
import type { Context } from './context';
import { notEmpty, wholeNumber } from './values';

interface AuditOptions extends AuditFilter {
  limit?: number;
  cursor?: string;
  changes?: boolean;
  format?: AuditFormat;
}

export function addAuditCommand(program: Command, { api, output }: Context): void {
  const formatOption = new Option('--format <format>', 'export every match, oldest first');
  program
    .command('audit')
    .description('who did what, when and why')
    .option('--project <name>', 'in this project', notEmpty)
    .option('--plan <plan>', 'on this plan and the rest of its tree', notEmpty)
    .option('--user <email>', 'by this person', notEmpty)
    .option('--event <event>', `such as plan.approved, or ${AUDIT_TOPICS.join(', ')}`, notEmpty)
    .option('--search <text>', 'part of a summary, subject, reason or name', notEmpty)
    .option('--since <time>', 'a day such as 2026-12-24 (in UTC), or an ISO time', notEmpty)
    .option('--until <time>', 'the same; a day is included whole', notEmpty)
    .option('--changes', 'show what each entry changed')
    .option('--limit <n>', 'entries on a page (default: 50)', wholeNumber(1, 1000))
    .option('--cursor <cursor>', 'continue an earlier page', notEmpty)
    .addOption(formatOption.choices(AUDIT_FORMATS).conflicts(['limit', 'cursor', 'changes']))
    .action(async ({ format, changes, ...query }: AuditOptions) => {
      if (!format)
        return output.result(await api.audit.list(query), (page) => renderAudit(page, changes));
      if (output.isJson) throw new CoppiceError('usage', 'Give --format or --json, not both.');
      const { body } = await api.audit.export({ ...query, format });
      output.verbatim(await (body as Blob).text());
    });
}
