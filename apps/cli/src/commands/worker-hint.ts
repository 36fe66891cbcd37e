import { agents } from '../installation';
import type { Context } from './context';

/** Returns a function that says so, once, if no worker is running, and what `follows` from that. */
export function workerHint(
  { api, output }: Context,
  follows: string,
): (signal?: AbortSignal) => Promise<void> {
  let hasHinted = false;
  return async (signal) => {
    if (hasHinted) return;
    hasHinted = (await api.status(undefined, { signal })).workers.length === 0;
    if (hasHinted)
      output.note(`No worker is running, so ${follows}. Start one with: ${agents('worker')}`);
  };
}
