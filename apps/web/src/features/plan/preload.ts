import { API_PREFIX } from '@coppice/core';
import { preload } from 'react-dom';
import { isWholeId } from '@/api/plan-ids';

export type Search = Record<string, string | string[] | undefined>;

/**
 * Has the browser fetch a plan's largest answers while it is still loading the page's scripts.
 * These are the very addresses that the page asks for before it listens for changes, so that a
 * change in between has them read again. The page keeps its answers under the plan's whole id.
 */
export function preloadPlan(id: string, { tab, at, since }: Search): void {
  if (at !== undefined || since !== undefined || !isWholeId(id)) return;
  const diff = tab === 'changes' ? ['/diff?whole=false&blame=true&own=true'] : [];
  for (const path of ['', '/tree', ...diff])
    preload(`${API_PREFIX}/plans/${id}${path}`, { as: 'fetch', crossOrigin: 'anonymous' });
}
