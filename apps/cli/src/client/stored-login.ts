import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CoppiceError } from '@coppice/core';
import { readIfPresent, writePrivate } from '../home';

/** What `agents login` leaves in the data folder. */
export interface StoredLogin {
  /** Null for this home's own server, whose port can change from one start to the next. */
  url: string | null;
  token: string;
}

function loginFile(home: string): string {
  return join(home, 'login.json');
}

export function storedLogin(home: string): StoredLogin | undefined {
  const text = readIfPresent(loginFile(home));
  if (text === undefined) return undefined;
  try {
    const { url, token } = JSON.parse(text);
    if (typeof token === 'string' && (url === null || URL.canParse(url))) return { url, token };
  } catch {
    // Refused below. Carrying on would act as the owner, unasked.
  }
  throw new CoppiceError('invalid', `${loginFile(home)} is damaged. Run: agents logout`);
}

export function storeLogin(home: string, login: StoredLogin): void {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  writePrivate(loginFile(home), JSON.stringify(login));
}

export function forgetLogin(home: string): void {
  rmSync(loginFile(home), { force: true });
}
