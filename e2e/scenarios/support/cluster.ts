import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../../../apps/cli/src/launcher/postgres';

/** One PostgreSQL for all the scenario files. Each makes a database of its own in it. */
export default async function setup(project) {
  const home = mkdtempSync(join(tmpdir(), 'coppice-cluster-'));
  const cluster = await startCluster(home);
  project.provide('cluster', cluster.url);
  return async () => {
    await cluster.stop();
    rmSync(home, { recursive: true, force: true });
  };
}
