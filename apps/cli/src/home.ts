import { randomBytes } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { USER_FOLDERS } from '@coppice/machine';

/** The data folder, as an absolute path. */
export function homeFolder(): string {
  const given = process.env.COPPICE_HOME;
  // A shell leaves ~ alone inside quotes, and so does a service file.
  return given ? resolve(given.replace(/^~(?=\/|$)/, homedir())) : USER_FOLDERS.data;
}

export function logFile(home: string, service: string): string {
  return join(home, 'logs', `${service}.log`);
}

export function readIfPresent(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8').trim();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Writes a file that only its owner can read, whole or not at all. */
export function writePrivate(file: string, content: string): void {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  renameSync(draft, file);
}

/** The secret in a file, made on first use. */
export function keptSecret(file: string): string {
  const kept = readIfPresent(file);
  if (kept) return kept;
  const secret = randomBytes(32).toString('hex');
  writePrivate(file, secret);
  return secret;
}
