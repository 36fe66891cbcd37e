import { notify } from './notices';
import { query } from './sql';
import type { Db } from './store';
import type { Vault } from './vault';

export interface SealedSecret {
  name: string;
  sealed: string;
}

export interface SecretFacts {
  name: string;
  setBy: string;
  setAt: Date;
}

const select = { name: true, setBy: true, setAt: true };

export function listSecrets(db: Db): Promise<SecretFacts[]> {
  return db.secret.findMany({ select, orderBy: { name: 'asc' } });
}

/** Raw, since a worker asks before each job. */
export function loadSealedSecrets(db: Db): Promise<SealedSecret[]> {
  return query(db, 'SELECT name, sealed FROM secrets');
}

export function openSecret(vault: Vault, { name, sealed }: SealedSecret): string {
  return vault.open(`secret ${name}`, sealed, `the secret ${name}`);
}

export async function saveSecret(
  db: Db,
  vault: Vault,
  { name, value, setBy }: { name: string; value: string; setBy: string },
): Promise<SecretFacts> {
  const seal = await vault.sealer(db);
  const update = { sealed: seal(`secret ${name}`, value), setBy, setAt: new Date() };
  await notify(db, { type: 'definitions' });
  return db.secret.upsert({ where: { name }, create: { name, ...update }, update, select });
}

export async function deleteSecret(db: Db, name: string): Promise<void> {
  await db.secret.deleteMany({ where: { name } });
  await notify(db, { type: 'definitions' });
}
