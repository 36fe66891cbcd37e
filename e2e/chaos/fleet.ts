import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { migrate } from '@coppice/db';
import pg from 'pg';
import { NODE } from '../../apps/cli/src/launcher/node-process';
import { probePort } from '../../apps/cli/src/launcher/ports';
import { type Cluster, startCluster } from '../../apps/cli/src/launcher/postgres';
import { redisCommand, tellRedis } from '../support/redis';
import { Server } from './server';

const HOST = '127.0.0.1';
const AFTERSHOCK_MS = 10_000;
const WORKERS = ['worker-1', 'worker-2', 'worker-3'];
/** Each worker's model key is its own name, which tells the model who is asking. */
export const KEY_VARIABLE = 'CHAOS_MODEL_KEY';

const inCheckout = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const WEB = inCheckout('apps/web');

export type Worker = Server & { home: string; id?: string };

/** One installation as separate processes: PostgreSQL, Redis, the web process and three workers. */
export class Fleet {
  origin: string;
  token: string;
  redisPort: number;
  redis: Server;
  web: Server;
  workers: Worker[] = [];
  private cluster: Cluster;
  private pool: pg.Pool;
  private shakenUntil = 0;

  constructor(readonly folder: string) {}

  get servers(): Server[] {
    return [...this.workers, this.web, this.redis].filter(Boolean);
  }

  /** PostgreSQL is down, or has only just come back, so a request may rightly fail. */
  get isDatabaseShaken(): boolean {
    return Date.now() < this.shakenUntil;
  }

  private homeOf(name: string): string {
    const home = join(this.folder, name);
    mkdirSync(home, { recursive: true });
    return home;
  }

  private placeOf(title: string, variables = {}) {
    const home = this.homeOf(title);
    // Only these variables, so that no process can use the keys of whoever runs it.
    const env = {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      TMPDIR: this.homeOf(`tmp/${title}`),
      COPPICE_HOME: home,
      COPPICE_DATABASE_URL: this.cluster.url,
      COPPICE_REDIS_URL: `redis://${HOST}:${this.redisPort}`,
      ...variables,
    };
    return { title, env, cwd: home, log: join(this.folder, 'logs', `${title}.log`) };
  }

  private makeWorker(name: string): Worker {
    const place = this.placeOf(name, { [KEY_VARIABLE]: name, COPPICE_WORKER_SLOTS: '4' });
    const command = [...NODE, inCheckout('apps/worker/dist/main.js')];
    const isReady = () => {
      const lines = readFileSync(place.log, 'utf8').split('\n').slice(0, -1);
      const id = JSON.parse(lines.findLast((line) => line.includes('"Ready"')) ?? '{}').worker;
      if (id === worker.id) return false;
      worker.id = id;
      return true;
    };
    const worker: Worker = Object.assign(new Server({ ...place, command }, isReady), {
      home: place.cwd,
    });
    return worker;
  }

  private async makeWeb(): Promise<Server> {
    const port = await probePort(0, HOST);
    this.origin = `http://${HOST}:${port}`;
    const place = this.placeOf('web', {
      COPPICE_PUBLIC_URL: this.origin,
      COPPICE_AUTH_SECRET: randomUUID(),
      NODE_ENV: 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      NEXT_MANUAL_SIG_HANDLE: '1',
    });
    const next = join(WEB, 'node_modules/next/dist/bin/next');
    const command = [...NODE, next, 'start', `--hostname=${HOST}`, `--port=${port}`];
    return new Server({ ...place, command, cwd: WEB }, () =>
      fetch(`${this.origin}/api/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  }

  async start(): Promise<void> {
    this.cluster = await startCluster(this.homeOf('database'));
    await migrate(this.cluster.url);
    this.pool = new pg.Pool({ connectionString: this.cluster.url, max: 3 }).on('error', () => {});
    this.redisPort = await probePort(0, HOST);
    this.redis = new Server(
      { ...this.placeOf('redis'), command: redisCommand(this.redisPort) },
      () => tellRedis(this.redisPort, 'PING').then(Boolean, () => false),
    );
    await this.redis.start();
    this.web = await this.makeWeb();
    this.workers = WORKERS.map((name) => this.makeWorker(name));
    await Promise.all([this.web, ...this.workers].map((server) => server.start()));
    this.token = readFileSync(join(this.folder, 'web', 'owner-token'), 'utf8').trim();
  }

  async query(sql: string, values: unknown[] = []) {
    return (await this.pool.query(sql, values)).rows;
  }

  /** Makes every write to a table wait, until the function that it returns is called. */
  async lockTable(table: string): Promise<() => Promise<void>> {
    const client = await this.pool.connect();
    await client.query(`BEGIN; LOCK TABLE ${table} IN SHARE MODE`);
    return async () => {
      await client.query('ROLLBACK');
      client.release();
    };
  }

  /** Ends PostgreSQL with no checkpoint, so that it has to recover from its log. */
  async crashPostgres(): Promise<void> {
    const pidFile = join(this.folder, 'database/postgres/data/postmaster.pid');
    this.shakenUntil = Number.POSITIVE_INFINITY;
    process.kill(Number.parseInt(readFileSync(pidFile, 'utf8'), 10), 'SIGQUIT');
    await this.cluster.stop();
    this.cluster = await startCluster(this.homeOf('database'));
    this.shakenUntil = Date.now() + AFTERSHOCK_MS;
  }

  async stop(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.stop()));
    await Promise.all([
      this.web?.stop(),
      this.redis?.stop(),
      this.pool?.ending || this.pool?.end(),
    ]);
    await this.cluster?.stop();
  }
}
