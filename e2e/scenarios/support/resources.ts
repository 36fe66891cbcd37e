import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';
import { findPostgres } from '../../../packages/machine/src';
import { HOST_TOKEN, startCodeHost } from '../../support/code-host';
import { makeRepository } from './repository';
import { createDatabase, query } from './world';

/** What a worker needs in order to reach the resources made here, and a command to run psql. */
export const RESOURCE_ENV = {
  HOST_TOKEN,
  PATH: `${(await findPostgres()).folder}:${process.env.PATH}`,
};

export const psql = (sql: string) => `psql "$DATABASE_URL" -XAtq -v ON_ERROR_STOP=1 -c "${sql}"`;

export function useCodeHost() {
  const held = {};
  beforeAll(async () => {
    held.host = await startCodeHost();
  });
  afterAll(() => held.host.stop());
  return () => held.host;
}

/** A repository on the code host, and the clone from which a person pushes to it. */
export function makeRemote(world, host, files, fields = {}) {
  const clone = makeRepository(world.folder, files);
  const remote = host.publish(clone.path);
  return {
    ...remote,
    resource: {
      name: 'app',
      type: 'git-checkout',
      location: remote.url,
      token_env: 'HOST_TOKEN',
      ...fields,
    },
    push(contents, branch = 'main') {
      clone.git('fetch', '--quiet', remote.folder, branch);
      clone.git('reset', '--quiet', '--hard', 'FETCH_HEAD');
      clone.commit(contents);
      clone.git('push', '--quiet', remote.folder, `HEAD:${branch}`);
    },
  };
}

export function makeDirectory(world, files, fields = {}) {
  const path = realpathSync(mkdtempSync(join(world.folder, 'folder-')));
  const write = (contents) => {
    for (const [name, text] of Object.entries(contents)) writeFileSync(join(path, name), text);
  };
  write(files);
  return {
    path,
    write,
    resource: { name: 'app', type: 'fs-directory', location: path, ...fields },
  };
}

/** A worker's variables are fixed when it starts, so the databases that it will reach are named first. */
export function reserveDatabases(count: number) {
  const names = Array.from(
    { length: count },
    () => `shop_${crypto.randomUUID().replaceAll('-', '')}`,
  );
  const env = Object.fromEntries(
    names.map((name) => [name, new URL(name, inject('cluster')).href]),
  );
  async function make(setup: string, fields = {}) {
    const name = names.shift();
    const url = await createDatabase(name);
    await query(url, setup);
    return {
      url,
      resource: { name: 'db', type: 'postgres', location: `env:${name}`, ...fields },
      run: (sql: string) => query(url, sql),
      column: async (sql: string) => (await query(url, sql)).map((row) => Object.values(row)[0]),
    };
  }
  return { env, make };
}
