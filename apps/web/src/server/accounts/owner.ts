import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { defaultKeyHasher } from '@better-auth/api-key';
import type { UserView } from '@coppice/core';
import {
  appendAudit,
  type Db,
  deleteToken,
  isTokenHash,
  listTokens,
  loadUser,
  lockPeople,
  OWNER_EMAIL,
  type Store,
  saveUser,
} from '@coppice/db';
import type { Accounts } from './accounts';
import { issueToken } from './issue-token';

const GIVEN = 'COPPICE_OWNER_TOKEN';

async function findOwner(db: Db): Promise<UserView> {
  await lockPeople(db);
  const known = await loadUser(db, { email: OWNER_EMAIL });
  if (known) return known;
  const name = process.env.USER || userInfo().username;
  const owner = await saveUser(db, { name, email: OWNER_EMAIL, role: 'admin', kind: 'person' });
  const summary = `Made ${name} the owner`;
  await appendAudit(db, null, { event: 'user.created', subject: OWNER_EMAIL, summary });
  return owner;
}

/** Servers that share no folder share this token. A new value takes the place of the last. */
async function adoptToken(db: Db, token: string): Promise<string> {
  const owner = await findOwner(db);
  if (await isTokenHash(db, await defaultKeyHasher(token))) return token;
  for (const { id, name } of await listTokens(db, owner.id)) {
    if (name !== GIVEN) continue;
    await deleteToken(db, id);
    const summary = `Revoked the earlier ${GIVEN}`;
    await appendAudit(db, null, { event: 'token.revoked', subject: OWNER_EMAIL, summary });
  }
  return (await issueToken(db, null, owner, { name: GIVEN }, token)).token;
}

async function makeToken(db: Db): Promise<string> {
  return (await issueToken(db, null, await findOwner(db), { name: 'owner' })).token;
}

/** Whoever can read the data folder owns the installation, and finds a token for it there. */
export async function ensureOwner(
  store: Store,
  accounts: Accounts,
  home: string,
  given?: string,
): Promise<void> {
  const file = join(home, 'owner-token');
  const kept = !given && existsSync(file) && readFileSync(file, 'utf8').trim();
  if (kept && (await accounts.byToken(kept))) return;
  const token = await store.db.$transaction((db) =>
    given ? adoptToken(db, given) : makeToken(db),
  );
  writeFileSync(`${file}.new`, `${token}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}
