import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '@coppice/db';
import pg from 'pg';
import { startCluster } from '../../../apps/cli/src/launcher/postgres';
import { makeQueueTables } from '../../../packages/queue/src';
import { startRedis } from '../../support/redis';

const TEMPLATE = 'migrated';
const FRUGAL = [
  // Nothing here has to outlast a power cut.
  ...['fsync = off', 'synchronous_commit = off', 'full_page_writes = off'],
  // No database lives long enough to need a vacuum, or grows enough to need a plan for each value.
  ...['autovacuum = off', 'jit = off', 'plan_cache_mode = force_generic_plan'],
];

async function prepare(clusterUrl: string, settings: string[]) {
  const client = new pg.Client({ connectionString: clusterUrl });
  await client.connect();
  for (const setting of settings) await client.query(`ALTER SYSTEM SET ${setting}`);
  await client.query('SELECT pg_reload_conf()');
  await client.query(`CREATE DATABASE ${TEMPLATE}`);
  await client.end();
  const databaseUrl = new URL(TEMPLATE, clusterUrl).href;
  await migrate(databaseUrl);
  await makeQueueTables(databaseUrl);
}

/** One PostgreSQL for all the scenario files, each with a database of its own, and one Redis if asked. */
export default async function setup(project) {
  const home = mkdtempSync(join(tmpdir(), 'coppice-cluster-'));
  const cluster = await startCluster(home);
  // A benchmark's commits must cost what a user's do.
  await prepare(cluster.url, project.getProvidedContext().isDurable ? [] : FRUGAL);
  project.provide('cluster', cluster.url);
  project.provide('template', TEMPLATE);
  const redis = project.getProvidedContext().queue === 'redis' ? await startRedis() : undefined;
  project.provide('redis', redis?.url);
  return async () => {
    await Promise.all([cluster.stop(), redis?.stop()]);
    rmSync(home, { recursive: true, force: true });
  };
}
