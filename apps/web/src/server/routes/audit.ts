import { AUDIT_WRITERS, type AuditFilter, type AuditFormat } from '@coppice/core';
import { listAudit, listAuditPeople, loadCaller } from '@coppice/db';
import { type Context, route } from './route';

const BATCH = 500;

/** A batch at a time, as the client takes them, so that a long trail is never all in memory. */
async function streamAudit(
  { db, caller, credential }: Context,
  filter: AuditFilter,
  format: AuditFormat,
): Promise<ReadableStream<Uint8Array>> {
  const { header, row } = AUDIT_WRITERS[format];
  const page = { order: 'asc', limit: BATCH } as const;
  // Read now, while a bad filter can still be refused.
  const first = await listAudit(db, caller, filter, page);
  let cursor = first.at(-1)?.seq;
  return new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(header + first.map(row).join(''))),
    async pull(stream) {
      const reader = await loadCaller(db, credential);
      if (!reader) throw new Error('The credential ended during the export.');
      const entries = await listAudit(db, reader, filter, { ...page, cursor });
      cursor = entries.at(-1)?.seq;
      if (entries.length === 0) stream.close();
      else stream.enqueue(Buffer.from(entries.map(row).join('')));
    },
  });
}

export const auditRoutes = {
  list: route.audit.list.handler(async ({ context, input: { cursor, limit, ...filter } }) => {
    const found = await listAudit(context.db, context.caller, filter, {
      order: 'desc',
      limit: limit + 1,
      cursor: cursor === undefined ? undefined : Number(cursor),
    });
    const entries = found.slice(0, limit);
    return { entries, next_cursor: found.length > limit ? String(entries.at(-1)?.seq) : null };
  }),
  people: route.audit.people.handler(async ({ context }) => ({
    emails: await listAuditPeople(context.db, context.caller),
  })),
  export: route.audit.export.handler(async ({ context, input: { format, ...filter } }) => ({
    headers: {
      'content-type': AUDIT_WRITERS[format].mediaType,
      'content-disposition': `attachment; filename="coppice-audit.${format}"`,
    },
    body: await streamAudit(context, filter, format),
  })),
};
