import type { LogEntry } from '@coppice/core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Api, useApi } from '@/api/client';

async function readAfter(api: Api, plan: string, known: LogEntry[]): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for (let more = true; more; ) {
    const after = (entries.at(-1) ?? known.at(-1))?.seq ?? 0;
    const page = await api.plans.log.call({ plan, after, limit: 1000 });
    entries.push(...page.entries);
    more = page.more;
  }
  return entries;
}

/** Earlier entries are marked superseded by a change of state, or by a step that starts again. */
function maySupersede(entry: LogEntry, known: LogEntry[]): boolean {
  if (entry.kind === 'event') return true;
  return entry.kind === 'start' && known.some(({ step }) => step === entry.step);
}

/** The whole journal. While it only grows, a refresh reads only what is new. */
export function useJournal(plan: string): UseQueryResult<LogEntry[]> {
  const api = useApi();
  return useQuery({
    queryKey: [['plans', 'journal'], { input: { plan } }],
    queryFn: async ({ client, queryKey }) => {
      const known = client.getQueryData<LogEntry[]>(queryKey) ?? [];
      const added = await readAfter(api, plan, known);
      const isOutdated = known.length > 0 && added.some((entry) => maySupersede(entry, known));
      return isOutdated ? readAfter(api, plan, []) : [...known, ...added];
    },
  });
}
