import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Role } from '@coppice/core';
import { migrate } from '@coppice/db';
import pg from 'pg';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { issueToken } from '../../../apps/web/src/server/accounts/issue-token';
import { serveApi } from '../../../apps/web/src/server/http';
import { startServices } from '../../../apps/web/src/server/services';
import { clientAt } from '../../support/api-client';
import { script, startModel } from '../../support/model-server';
import { drive } from './plan';
import { makeRepository } from './repository';

const WORKER = new URL('../../../apps/worker/dist/main.js', import.meta.url);
export const ORIGIN = 'http://127.0.0.1:4270';

export async function query(connectionString: string, sql: string, values = []) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return client
    .query(sql, values)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

const newDatabaseName = () => `test_${randomUUID().replaceAll('-', '')}`;

/** An empty database, or a copy of `template`. */
export async function createDatabase(name = newDatabaseName(), template = 'template1') {
  const url = new URL(inject('cluster'));
  await query(url.href, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  url.pathname = name;
  return url.href;
}

export const clientOf = (services, token: string) =>
  clientAt(ORIGIN, token, (request) => serveApi(request, services));

/** A database, the real API served in this process, and real worker processes. */
export async function startWorld({
  env = {},
  workers = 1,
  settings = {},
  fill = undefined,
  via = (url: string) => url,
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  const home = join(folder, 'home');
  mkdirSync(home);
  const databaseUrl = await createDatabase(
    newDatabaseName(),
    fill ? undefined : inject('template'),
  );
  await fill?.(databaseUrl, folder);
  await migrate(via(databaseUrl));
  const shared = {
    COPPICE_HOME: home,
    COPPICE_DATABASE_URL: via(databaseUrl),
    COPPICE_REDIS_URL: inject('redis'),
    ...env,
  };
  const services = await startServices({
    ...shared,
    COPPICE_PUBLIC_URL: ORIGIN,
    COPPICE_AUTH_SECRET: randomUUID(),
  });
  const token = readFileSync(join(home, 'owner-token'), 'utf8').trim();
  const api = clientOf(services, token);
  const started = [];
  let names = 0;

  const world = {
    api,
    pool: new pg.Pool({ connectionString: databaseUrl, max: 2 }),
    token,
    folder,
    home,
    databaseUrl,
    services,
    name: (stem: string) => `${stem}-${++names}`,
    set: (key: string, value: unknown) => api.settings.set({ key, value }),
    define: (...definitions) =>
      api.sync({ files: definitions.map((it) => ({ source: JSON.stringify(it) })) }),

    /** A new person with a role, and an API client that acts as them. */
    async person(role: Role, name = world.name(role)) {
      const email = `${name.toLowerCase().replaceAll(' ', '.')}@example.com`;
      const user = await api.users.create({ email, name, role });
      const { token } = await issueToken(services.store.db, null, user, { name: 'test' });
      return { id: user.id, name, email, link: user.url, token, api: clientOf(services, token) };
    },

    /** Changes a setting until the test ends. */
    async setForTest(key: string, value: unknown) {
      const before = await api.settings.get({ key });
      await world.set(key, value);
      onTestFinished(() => world.set(key, before.value));
    },

    async startWorker(more = {}) {
      // Only these variables, so that no test can use the keys of whoever runs it.
      const variables = { PATH: process.env.PATH, HOME: process.env.HOME, ...shared, ...more };
      const child = fork(WORKER, {
        env: variables,
        execArgv: [],
        stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
      });
      child.stdout.on('data', (lines) => /"level":50/.test(lines) && process.stderr.write(lines));
      const ended = once(child, 'exit');
      const signal = (name) => child.kill(name);
      const worker = {
        pid: child.pid,
        ended,
        signal,
        stop: (name = 'SIGTERM') => [signal('SIGCONT'), signal(name), ended].at(-1),
      };
      started.push(worker);
      await Promise.race([once(child, 'message'), ended]);
      return worker;
    },

    /** Ends the leases of a tree whose worker is dead or frozen, without the wait. */
    async endLeases(rootId: string) {
      const held = 'worker IS NOT NULL AND root_plan_id = $1';
      await world.pool.query(`UPDATE plans SET due_at = now() WHERE ${held}`, [rootId]);
    },

    /** Has a worker die at a fault point during `work`, and ends its leases without the wait. */
    async crashAt(point: string, work) {
      const doomed = await world.startWorker({ COPPICE_FAULT_POINT: point });
      const result = await work();
      expect(await doomed.ended).toEqual([null, 'SIGKILL']);
      await world.pool.query('UPDATE plans SET due_at = now() WHERE worker IS NOT NULL');
      await world.pool.query('UPDATE host_watches SET held_until = NULL');
      return result;
    },
    stopWorkers: (signal?: string) =>
      Promise.all(started.splice(0).map((worker) => worker.stop(signal))),

    async project(files = { 'README.md': 'Hello\n' }, { resource = {}, ...fields } = {}) {
      const repository = makeRepository(folder, files);
      const name = world.name('project');
      const resources = [
        { name: 'app', type: 'git-checkout', location: repository.path, ...resource },
      ];
      await world.define({ name, resources, ...fields });
      return { name, repository };
    },

    async projectOf(resources, fields = {}) {
      const name = world.name('project');
      await world.define({ name, resources, ...fields });
      return { name };
    },

    /** Defines an action for a playbook's `steps`, or for a scripted `model`. */
    async action({ steps, model: respond, actor: actorFields = {}, action: fields = {} }) {
      const [actor, name] = [
        world.name('actor'),
        (typeof fields === 'object' && fields.name) || world.name('action'),
      ];
      const model =
        respond && (await startModel(typeof respond === 'function' ? respond : script(respond)));
      if (model) onTestFinished(() => model.stop());
      await world.define(
        model ? model.actor(actor, actorFields) : { name: actor, kind: 'playbook', steps },
        {
          name,
          short_description: 'Do the work',
          definition_of_done: 'The work is done',
          strategy_actor: actor,
          execution_actor: actor,
          ...(typeof fields === 'function' ? fields(actor) : fields),
        },
      );
      return { name, model };
    },

    /** Starts a plan on a new repository, without waiting for it. */
    async start({ files, project: fields, on, use = {}, profile = 'trusted', ...work }) {
      const project = on ?? (await world.project(files, fields));
      const { name, model } = await world.action(work);
      const { plan_id } = await api.plans.use({
        action: name,
        project: project.name,
        profile,
        ...use,
      });
      return { plan: drive(world, plan_id), repository: project.repository, project, model };
    },

    /** Starts a plan and waits until it needs a person, or has ended. */
    async given(options) {
      const scene = await world.start(options);
      return { ...scene, view: await scene.plan.settled() };
    },

    async stop() {
      await world.stopWorkers();
      await Promise.all([services.close(), world.pool.end()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  for (const [key, value] of Object.entries(settings)) await world.set(key, value);
  await Promise.all(Array.from({ length: workers }, () => world.startWorker()));
  return world;
}

/** A world for all the tests of one file. */
export function useWorld(options = {}) {
  const world = {} as Awaited<ReturnType<typeof startWorld>>;
  beforeAll(async () => {
    Object.assign(world, await startWorld(options));
  });
  afterAll(() => world.stop());
  return world;
}
