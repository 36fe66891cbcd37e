import type { ApiOutputs, ChangeNotice, PlanView } from '@coppice/core';
import { notifyManager, type Query, type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { type Api, useApi } from './client';

/** The time between two reads, which grows for as long as notices keep coming. */
interface Pace {
  firstMs: number;
  longestMs: number;
}
const BRISK: Pace = { firstMs: 120, longestMs: 750 };
/** For what a running plan seldom changes, though it sends a notice with each entry of its journal. */
const CALM: Pace = { firstMs: 1000, longestMs: 2000 };
/** What is being printed is small, and is read by nothing but its own panel. */
const INSTANT: Pace = { firstMs: 40, longestMs: 100 };
const CALM_AREAS = ['threads', 'reviews', 'audit'];
const CALM_ROUTES = ['list', 'checkpoints', 'timeline', 'compare'];

const RETRY_MS = [250, 1000, 2000];
const SLOWEST_RETRY_MS = 4000;

type Key = [path: string[], options?: { input?: { plan?: string; against?: string } }];

function concerns(
  notice: ChangeNotice,
  query: Query,
  viewOf: (plan: string) => PlanView | undefined,
): boolean {
  if (notice.type === 'sync' || notice.type === 'access') return true;
  const [[area = '', route], options] = query.queryKey as Key;
  if (notice.type === 'output')
    return (
      route === 'live' && [notice.plan_id, notice.root_plan_id].includes(options?.input?.plan ?? '')
    );
  if (notice.type === 'inbox') return area === 'notifications';
  if (area === 'audit') return route !== 'people';
  if (notice.type === 'webhooks') return area === 'webhooks';
  const isDiscussion = area === 'threads' || area === 'reviews';
  const isAboutPlans = area === 'plans' || area === 'decisions';
  if (notice.type === 'definitions') {
    // A plan's view holds its project's approval rules.
    return !isAboutPlans || route === 'get';
  }
  if (area === 'notifications') return notice.type === 'discussion';
  const plan = options?.input?.plan;
  const view = plan ? viewOf(plan) : undefined;
  const isTouched = isDiscussion || (isAboutPlans && notice.type === 'plan');
  if (!isTouched || !view) return isTouched;
  const isAboutGroup = route === 'compare' || options?.input?.against !== undefined;
  return [view.root_plan_id, ...(isAboutGroup ? view.variants : [])].includes(notice.root_plan_id);
}

/**
 * A read that is under way may have started before the change, so it is left to finish and then
 * repeated. Cancelling it instead would starve a slow read under a steady flow of notices.
 */
async function refresh(queries: QueryClient, query: Query): Promise<void> {
  if (query.state.fetchStatus === 'fetching') await query.promise?.catch(() => undefined);
  await queries.invalidateQueries(
    { predicate: (other) => other === query },
    { cancelRefetch: false },
  );
}

/** A lone change shows at once. A flow of them is read in batches. */
function inBatches(queries: QueryClient, { firstMs, longestMs }: Pace): (query: Query) => void {
  const stale = new Set<Query>();
  let flushedAt = Number.NEGATIVE_INFINITY;
  let gap = firstMs;
  const flush = (): void => {
    flushedAt = performance.now();
    for (const query of stale) void refresh(queries, query);
    stale.clear();
  };
  return (query) => {
    if (stale.size === 0) {
      const since = performance.now() - flushedAt;
      const isFlow = since < gap;
      setTimeout(flush, isFlow ? gap - since : 0);
      gap = isFlow ? Math.min(gap * 1.5, longestMs) : firstMs;
    }
    stale.add(query);
  };
}

function batchRefreshes(api: Api, queries: QueryClient): (notice: ChangeNotice) => void {
  const viewOf = (plan: string): PlanView | undefined =>
    queries.getQueryData(api.plans.get.queryKey({ input: { plan } })) ??
    queries
      .getQueriesData<ApiOutputs['plans']['compare']>({ queryKey: api.plans.compare.key() })
      .flatMap(([, group]) => group?.variants ?? [])
      .find((variant) => variant.plan.plan_id === plan)?.plan;
  const [briskly, calmly] = [inBatches(queries, BRISK), inBatches(queries, CALM)];
  const instantly = inBatches(queries, INSTANT);
  return (notice) => {
    // A page that was left would show its old data for a moment, on return.
    if (notice.type === 'access')
      queries.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
    for (const query of queries.getQueryCache().getAll()) {
      if (!concerns(notice, query, viewOf)) continue;
      const [[area = '', route = '']] = query.queryKey as Key;
      const canWait = CALM_AREAS.includes(area) || CALM_ROUTES.includes(route);
      if (notice.type === 'output') instantly(query);
      else (notice.type === 'plan' && canWait ? calmly : briskly)(query);
    }
  };
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Notices of output come many times a second, so they are asked for only while some is on screen. */
function useIsOutputShown(api: Api, queries: QueryClient): boolean {
  const cache = queries.getQueryCache();
  const [queryKey] = useState(() => api.plans.live.key());
  return useSyncExternalStore(
    useCallback((listener) => cache.subscribe(notifyManager.batchCalls(listener)), [cache]),
    () => cache.findAll({ queryKey, type: 'active' }).length > 0,
    () => false,
  );
}

/** Keeps every query up to date with the server's notices. Returns whether they are cut off. */
export function useLiveUpdates(): { reconnecting: boolean } {
  const api = useApi();
  const queries = useQueryClient();
  const [reconnecting, setReconnecting] = useState(false);
  // A browser allows six connections to one server, so hidden tabs give theirs up.
  const isVisible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => true,
  );

  const output = useIsOutputShown(api, queries);

  useEffect(() => {
    if (!isVisible) return;
    const stop = new AbortController();
    const onNotice = batchRefreshes(api, queries);
    let failures = 0;
    const listen = async (): Promise<void> => {
      const input = output ? { output } : undefined;
      for await (const notice of await api.events.call(input, { signal: stop.signal })) {
        failures = 0;
        setReconnecting(false);
        onNotice(notice);
      }
    };
    const connect = async (): Promise<void> => {
      await listen().catch(() => undefined);
      if (stop.signal.aborted) return;
      // One dropped stream that comes straight back is not worth a banner.
      setReconnecting(failures > 0);
      setTimeout(connect, RETRY_MS[failures++] ?? SLOWEST_RETRY_MS);
    };
    void connect();
    return () => stop.abort();
  }, [api, queries, isVisible, output]);

  return { reconnecting };
}
