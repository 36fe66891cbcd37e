import { installationId, migrate } from '@coppice/db';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { openWakeUps, receiveWakeUps } from '../../packages/queue/src';
import { startRedis } from '../support/redis';
import { eventually, standing } from './support/plan';
import { createDatabase, query, startWorld } from './support/world';

const CATALOG = `
  SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default) AS line
  FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'
  UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
  UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'
  ORDER BY 1`;

test('the migrations make exactly the schema, even when two processes migrate at once', async () => {
  const [migrated, fresh] = [await createDatabase(), await createDatabase()];
  await Promise.all([migrate(migrated), migrate(migrated)]);
  const { stdout: sql } = await execa('node', [
    new URL('../../packages/db/scripts/schema-sql.mjs', import.meta.url).pathname,
    fresh,
  ]);
  await query(fresh, sql);
  const catalog = await query(migrated, CATALOG);
  expect(catalog).toContainEqual({ line: 'decisions superseded_by text YES' });
  expect(catalog).toEqual(await query(fresh, CATALOG));
});

test('a database that a newer release has migrated is refused', async () => {
  const url = await createDatabase();
  await migrate(url);
  await query(
    url,
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '', '2099_later', now())",
  );
  await expect(migrate(url)).rejects.toThrow('A newer release');
});

// A worker's sweep would hide a queue that delivers nothing, so the queue is first tried alone.
test.each(['postgres', 'redis'])(
  'wake-ups arrive, and a plan lands, with the %s queue',
  async (queue) => {
    const redis = queue === 'redis' ? await startRedis() : undefined;
    onTestFinished(() => redis?.stop());
    const redisUrl = redis?.url;
    const world = await startWorld({
      workers: 0,
      env: redisUrl && { COPPICE_REDIS_URL: redisUrl },
    });
    onTestFinished(() => world.stop());
    const address = {
      databaseUrl: world.databaseUrl,
      redisUrl,
      namespace: await installationId(world.services.store.db),
    };
    const [heard, errors] = [[], []];
    const receiver = receiveWakeUps(
      address,
      async (id) => void heard.push(id),
      (error) => errors.push(error),
    );
    const sender = openWakeUps(address, (error) => errors.push(error));

    const { plan } = await world.start({
      profile: 'full-auto',
      steps: [{ key: 'a', run: 'touch a' }],
    });
    await eventually(() => expect(heard).toEqual([plan.id]));
    sender.send([plan.id]);
    await eventually(() => expect(heard).toEqual([plan.id, plan.id]));
    expect(errors).toEqual([]);
    await Promise.all([receiver.close(), sender.close()]);

    await world.startWorker();
    expect([standing(await plan.settled()), (await world.api.status()).queue]).toEqual([
      'applied',
      queue,
    ]);
  },
);
