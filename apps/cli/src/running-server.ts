import { linkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CoppiceError } from '@coppice/core';
import { readIfPresent, writePrivate } from './home';
import { runningProcess } from './machine/processes';

export interface Servers {
  databaseUrl: string;
  redisUrl?: string;
}

/** What `agents up` tells the other commands of its home. The file is also the home's lock. */
export interface RunningServer {
  pid: number;
  started?: string;
  /** Absent until it serves. */
  serving?: Servers & { url: string };
}

function recordFile(home: string): string {
  return join(home, 'server.json');
}

/** A record that outlived its process counts for nothing: anyone may have that port by now. */
export function runningServer(home: string): RunningServer | undefined {
  const text = readIfPresent(recordFile(home));
  try {
    const server: RunningServer = JSON.parse(text ?? '');
    const running = runningProcess(server.pid);
    return running && running.started === server.started ? server : undefined;
  } catch {
    return undefined;
  }
}

export interface Claim {
  announce(serving: RunningServer['serving']): void;
  release(): void;
}

export function claimHome(home: string): Claim {
  const file = recordFile(home);
  const draft = `${file}.claim-${process.pid}`;
  const self: RunningServer = { pid: process.pid, started: runningProcess(process.pid)?.started };
  writePrivate(draft, JSON.stringify(self));
  try {
    if (readIfPresent(file) !== undefined && !runningServer(home)) rmSync(file, { force: true });
    // A link is made with its content, and only if the name is free.
    linkSync(draft, file);
  } catch (error) {
    const other = runningServer(home);
    if (!other) throw error;
    const doing = other.serving ? `running at ${other.serving.url}` : 'starting';
    throw new CoppiceError(
      'already_running',
      `Coppice is already ${doing} (process ${other.pid}) with the data in ${home}.\n` +
        'Use that one, or set COPPICE_HOME to another folder for a second.',
    );
  } finally {
    rmSync(draft);
  }
  return {
    announce: (serving) => writePrivate(file, JSON.stringify({ ...self, serving })),
    release: () => rmSync(file, { force: true }),
  };
}
