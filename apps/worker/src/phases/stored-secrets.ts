import { loadSealedSecrets, openSecret } from '@coppice/db';
import { offerStoredSecrets } from '../process/variables';
import type { Machine } from './machine';

let [asked, offered] = [0, 0];

/** Comes before each piece of work, so that a secret serves as soon as it is stored. */
export async function loadStoredSecrets({
  store,
  vault,
}: Pick<Machine, 'store' | 'vault'>): Promise<void> {
  const turn = ++asked;
  const secrets = await loadSealedSecrets(store.db);
  // A slow answer must not take the place of a later one.
  if (turn < offered) return;
  offered = turn;
  offerStoredSecrets(new Map(secrets.map((it) => [it.name, () => openSecret(vault, it)])));
}
