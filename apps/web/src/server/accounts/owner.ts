import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { appendAudit, loadUser, lock, OWNER_EMAIL, type Store, saveUser } from '@coppice/db';
import type { Accounts } from './accounts';
import { issueToken } from './tokens';

/** Whoever can read the data folder owns the installation, and finds a token for it there. */
export async function ensureOwner(store: Store, accounts: Accounts, home: string): Promise<void> {
  const file = join(home, 'owner-token');
  if (existsSync(file) && (await accounts.byToken(readFileSync(file, 'utf8').trim()))) return;
  const { token } = await store.db.$transaction(async (db) => {
    await lock(db, 'people');
    let owner = await loadUser(db, { email: OWNER_EMAIL });
    if (!owner) {
      const name = process.env.USER || userInfo().username;
      owner = await saveUser(db, { name, email: OWNER_EMAIL, role: 'admin', kind: 'person' });
      const summary = `Made ${name} the owner`;
      await appendAudit(db, null, { event: 'user.created', subject: OWNER_EMAIL, summary });
    }
    return issueToken(db, null, owner, { name: 'owner' });
  });
  writeFileSync(`${file}.new`, `${token}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
}
