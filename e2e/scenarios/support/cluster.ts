import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '../../../apps/cli/src/launcher/postgres';
import { startRedis } from '../../support/redis';

/** One PostgreSQL for all the scenario files, each with a database of its own, and one Redis if asked. */
export default async function setup(project) {
  const home = mkdtempSync(join(tmpdir(), 'coppice-cluster-'));
  const cluster = await startCluster(home);
  project.provide('cluster', cluster.url);
  const redis = project.getProvidedContext().queue === 'redis' ? await startRedis() : undefined;
  project.provide('redis', redis?.url);
  return async () => {
    await Promise.all([cluster.stop(), redis?.stop()]);
    rmSync(home, { recursive: true, force: true });
  };
}
