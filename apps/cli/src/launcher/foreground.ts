import { accessSync, constants, mkdirSync } from 'node:fs';
import { CoppiceError, messageOf, operationFrom } from '@coppice/core';
import { homeFolder } from '../home';
import { logsToStdout, tell } from './logs';
import type { Service } from './service';

export interface Foreground {
  home: string;
  /** Aborted when the person asks to stop, which may be during the start. */
  signal: AbortSignal;
  keep(service: Service): void;
}

export function makeHome(): string {
  const home = homeFolder();
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    accessSync(home, constants.W_OK | constants.X_OK);
    return home;
  } catch (error) {
    throw new CoppiceError(
      'start_failed',
      `Cannot keep data in ${home} (${messageOf(error)}).\nSet COPPICE_HOME to a folder that you can write in.`,
    );
  }
}

/** Runs what `start` starts until Ctrl-C, then stops it, last first. A failed start stops it too. */
export async function runInForeground(start: (run: Foreground) => Promise<void>): Promise<void> {
  // A mistake in these is told here, and not in a child's log.
  operationFrom(process.env);
  const home = makeHome();
  const stopping = new AbortController();
  const asked = new Promise((resolve) => stopping.signal.addEventListener('abort', resolve));
  // npm passes on a Ctrl-C that the terminal has already delivered, so a second one changes nothing.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      if (!stopping.signal.aborted) tell('info', logsToStdout() ? 'Stopping' : '\nStopping…');
      stopping.abort();
    });
  }
  const services: Service[] = [];
  try {
    await start({ home, signal: stopping.signal, keep: (service) => services.push(service) });
    await asked;
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    for (const service of services.reverse()) await service.stop();
  }
  tell('info', 'Stopped.');
}
