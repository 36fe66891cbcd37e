import { setTimeout as pause } from 'node:timers/promises';
import { messageOf } from '@coppice/core';
import { printable } from '../terminal/printable';
import type { Child } from './child';
import { tell } from './logs';

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;

export interface Service {
  stop(): Promise<void>;
}

/**
 * Starts a child, and starts it again whenever it dies, more slowly if it keeps dying.
 * Only the first start can throw, and `signal` gives up only that one.
 */
export async function supervise(
  title: string,
  start: (signal?: AbortSignal) => Promise<Child>,
  signal?: AbortSignal,
): Promise<Service> {
  let child = await start(signal);
  const stopping = new AbortController();

  async function keepAlive(): Promise<void> {
    let delay = FIRST_DELAY_MS;
    while (!stopping.signal.aborted) {
      const since = Date.now();
      await child.exited;
      if (stopping.signal.aborted) return;
      if (Date.now() - since > LONGEST_DELAY_MS) delay = FIRST_DELAY_MS;
      const { signalCode, exitCode } = child.process;
      tell('warn', `${title} stopped (${signalCode ?? `status ${exitCode}`}). Starting it again…`);
      try {
        await pause(delay, undefined, { signal: stopping.signal });
        child = await start(stopping.signal);
        tell('info', `${title} is running again.`);
      } catch (error) {
        if (!stopping.signal.aborted) tell('warn', printable(messageOf(error)));
      }
      delay = Math.min(delay * 2, LONGEST_DELAY_MS);
    }
    await child.stop();
  }

  const watching = keepAlive();
  return {
    async stop() {
      stopping.abort();
      await Promise.all([child.stop(), watching]);
    },
  };
}
