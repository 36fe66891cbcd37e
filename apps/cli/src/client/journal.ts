import type { LogEntry } from '@coppice/core';
import type { Api } from './api';

/** Every entry of a plan's journal after `after`, a page at a time. */
export async function entriesAfter(
  api: Api,
  plan: string,
  after: number,
  signal?: AbortSignal,
): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for (;;) {
    const page = await api.plans.log({ plan, after: entries.at(-1)?.seq ?? after }, { signal });
    entries.push(...page.entries);
    if (!page.more) return entries;
  }
}
