import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startCluster } from '../src/launcher/postgres';
import { runningProcess } from '../src/machine/processes';

function privateFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'coppice-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function start(home) {
  const cluster = await startCluster(home);
  onTestFinished(cluster.stop);
  return cluster;
}

async function query(url, sql) {
  const client = new pg.Client(String(url)).on('error', () => {});
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

const pidFile = (home) => join(home, 'postgres/data/postmaster.pid');

test('homes share nothing, even long ones with spaces under a private folder', async () => {
  const parent = privateFolder();
  const long = join(parent, `it's a "long" home ${'x'.repeat(120)}`);
  const [one, other] = await Promise.all([start(long), start(join(parent, 'other'))]);
  await query(one.url, 'CREATE DATABASE mine');

  const mine = "SELECT datname FROM pg_database WHERE datname = 'mine'";
  expect(await query(one.url, mine)).toHaveLength(1);
  expect(await query(other.url, mine)).toHaveLength(0);
  const crossed = Object.assign(new URL(one.url), { password: new URL(other.url).password });
  await expect(query(crossed, 'SELECT 1')).rejects.toThrow('password authentication failed');
  expect(statSync(parent).mode & 0o777).toBe(0o700);
});

test('committed data survives kill -9, and a pid file never condemns another process', async () => {
  const home = privateFolder();
  const cluster = await start(home);
  await query(cluster.url, 'CREATE TABLE kept AS SELECT 1 AS n');
  const [pid, ...rest] = readFileSync(pidFile(home), 'utf8').split('\n');
  process.kill(Number(pid), 'SIGKILL');
  await vi.waitFor(async () => {
    expect(runningProcess(Number(pid))).toBeUndefined();
    expect(await query(cluster.url, 'SELECT n FROM kept')).toEqual([{ n: 1 }]);
  }, 30_000);
  await cluster.stop();

  const bystander = spawn('cat');
  onTestFinished(() => void bystander.kill());
  writeFileSync(pidFile(home), [bystander.pid, ...rest].join('\n'));
  expect((await start(home)).url).toBe(cluster.url);
  expect(runningProcess(bystander.pid)).toBeDefined();
});

test('a data folder of another major version is named and left alone', async () => {
  const home = privateFolder();
  mkdirSync(join(home, 'postgres/data'), { recursive: true });
  writeFileSync(join(home, 'postgres/data/PG_VERSION'), '99\n');
  // With no package manager in sight, nothing is asked of a registry.
  vi.stubEnv('PATH', '');
  onTestFinished(() => void vi.unstubAllEnvs());

  await expect(startCluster(home)).rejects.toThrow('was made by PostgreSQL 99');
  expect(readFileSync(join(home, 'postgres/data/PG_VERSION'), 'utf8')).toBe('99\n');
});
