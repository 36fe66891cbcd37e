import { setTimeout as pause } from 'node:timers/promises';
import { CoppiceError, type PlanView } from '@coppice/core';
import type { Api } from './api';

/** An expired lease or a lost stream sends no notice. */
const POLL_MS = 2000;
/** A busy tree sends more notices than a terminal needs. */
const QUIET_MS = 200;
const OUTAGE_LIMIT_MS = 60_000;

export interface FollowOptions {
  /** Ends the wait early, with the plan as it was last seen. */
  deadline?: AbortSignal;
  onChange(plan: PlanView, signal: AbortSignal): Promise<void>;
  /** Whether a change of its live output counts as a change. */
  withOutput?: boolean;
  onOutage(): void;
}

async function listen(
  api: Api,
  root: string,
  output: boolean | undefined,
  notify: () => void,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    try {
      for await (const notice of await api.events({ output }, { signal })) {
        if (
          notice.type === 'sync' ||
          ((notice.type === 'plan' || notice.type === 'output') && notice.root_plan_id === root)
        )
          notify();
      }
    } catch {
      // The poll carries on meanwhile, and it is the one to report a server that stays away.
    }
    await pause(POLL_MS, undefined, { signal }).catch(() => {});
  }
}

/** Waits through all that is automatic, and through a restart of the server. */
export async function follow(
  api: Api,
  start: PlanView,
  following: FollowOptions,
): Promise<PlanView> {
  const done = new AbortController();
  const signal = following.deadline ?? done.signal;
  let changed = new AbortController();
  const notify = (): void => changed.abort();
  signal.addEventListener('abort', notify);
  if (!start.settled)
    void listen(api, start.root_plan_id, following.withOutput, notify, done.signal);
  let plan = start;
  let outageSince: number | undefined;
  try {
    await following.onChange(plan, signal).catch(() => {});
    while (!plan.settled && !signal.aborted) {
      await pause(POLL_MS, undefined, { signal: changed.signal }).catch(() => pause(QUIET_MS));
      changed = new AbortController();
      try {
        plan = await api.plans.get({ plan: plan.plan_id }, { signal });
        await following.onChange(plan, signal);
        outageSince = undefined;
      } catch (error) {
        if (signal.aborted) break;
        if (!(error instanceof CoppiceError) || error.code !== 'unreachable') throw error;
        if (outageSince === undefined) following.onOutage();
        outageSince ??= Date.now();
        if (Date.now() - outageSince > OUTAGE_LIMIT_MS) throw error;
      }
    }
    return plan;
  } finally {
    done.abort();
  }
}
