import type { ApiOutputs, ChangeNotice, PlanView } from '@coppice/core';
import { notifyManager, type Query, type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { type Api, useApi, useRefresher } from './client';
import type { Pace, Refresher } from './refresher';

const CALM_AREAS = ['threads', 'reviews', 'audit'];
const CALM_ROUTES = ['list', 'checkpoints', 'timeline', 'compare'];

const RETRY_MS = [250, 1000, 2000];
const SLOWEST_RETRY_MS = 4000;
const OUTPUT_LINGERS_MS = 60_000;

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

function paceOf(notice: ChangeNotice, query: Query): Pace {
  if (notice.type === 'output') return 'instant';
  const [[area = '', route = '']] = query.queryKey as Key;
  const canWait = CALM_AREAS.includes(area) || CALM_ROUTES.includes(route);
  return notice.type === 'plan' && canWait ? 'calm' : 'brisk';
}

function refreshOnNotice(
  api: Api,
  queries: QueryClient,
  refresher: Refresher,
): (notice: ChangeNotice) => void {
  const viewOf = (plan: string): PlanView | undefined =>
    queries.getQueryData(api.plans.get.queryKey({ input: { plan } })) ??
    queries
      .getQueriesData<ApiOutputs['plans']['compare']>({ queryKey: api.plans.compare.key() })
      .flatMap(([, group]) => group?.variants ?? [])
      .find((variant) => variant.plan.plan_id === plan)?.plan;
  return (notice) => {
    // A page that was left would show its old data for a moment, on return.
    if (notice.type === 'access')
      queries.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
    for (const query of queries.getQueryCache().getAll()) {
      if (concerns(notice, query, viewOf)) refresher.readSoon(query, paceOf(notice, query));
    }
  };
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

function useIsOutputShown(api: Api, queries: QueryClient): boolean {
  const cache = queries.getQueryCache();
  const [queryKey] = useState(() => api.plans.live.key());
  return useSyncExternalStore(
    useCallback((listener) => cache.subscribe(notifyManager.batchCalls(listener)), [cache]),
    () => cache.findAll({ queryKey, type: 'active' }).length > 0,
    () => false,
  );
}

/**
 * Notices of output come many times a second, so they are asked for only when some is on screen, and
 * for a while after. Each change of mind takes a new stream, and that has everything read again.
 */
function useWantsOutput(api: Api, queries: QueryClient): boolean {
  const isShown = useIsOutputShown(api, queries);
  const [lingers, setLingers] = useState(false);
  useEffect(() => {
    if (isShown) return setLingers(true);
    const timer = setTimeout(setLingers, OUTPUT_LINGERS_MS, false);
    return () => clearTimeout(timer);
  }, [isShown]);
  return isShown || lingers;
}

/** Keeps every query up to date with the server's notices. Returns whether they are cut off. */
export function useLiveUpdates(): { reconnecting: boolean } {
  const api = useApi();
  const queries = useQueryClient();
  const refresher = useRefresher();
  const [reconnecting, setReconnecting] = useState(false);
  // A browser allows six connections to one server, so hidden tabs give theirs up.
  const isVisible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => true,
  );

  const output = useWantsOutput(api, queries);

  useEffect(() => {
    if (!isVisible) return;
    const stop = new AbortController();
    const onNotice = refreshOnNotice(api, queries, refresher);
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
  }, [api, queries, refresher, isVisible, output]);

  return { reconnecting };
}
