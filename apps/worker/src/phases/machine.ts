import type { Store, Vault } from '@coppice/db';
import type { Templates } from '../workspace/databases/templates';
import type { Pool } from '../workspace/pool';
import type { SetupCache } from '../workspace/setup';

/** What a worker process has, whichever plan it is working on. */
export interface Machine {
  id: string;
  home: string;
  store: Store;
  vault: Vault;
  pool: Pool;
  setups: SetupCache;
  templates: Templates;
  /** The URLs of the database and of Redis. */
  servers: string[];
}
