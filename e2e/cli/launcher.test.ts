import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runningProcess } from '../../apps/cli/src/machine/processes';
import { printed, runAgents, startProduct, temporaryFolder } from '../support/product';

function freshHome() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "the team's home");
}

async function start(home, args = []) {
  const product = await startProduct({ home, args });
  onTestFinished(product.stop);
  return product;
}

/** The ids of a process's children, with their command lines. */
function childrenOf(parent) {
  const tasks = `/proc/${parent}/task`;
  const ids = readdirSync(tasks).flatMap(
    (task) => readFileSync(`${tasks}/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return ids.map(Number).map((pid) => ({ pid, command: runningProcess(pid)?.command ?? '' }));
}

const survivors = (processes) => processes.filter(({ pid }) => runningProcess(pid));
const USE = ['plan', 'use', 'sample/rename', 'sample'];

test('Ctrl-C stops everything cleanly, and the next start has the same plans', async () => {
  const home = freshHome();
  const first = await start(home);
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(statSync(home).mode & 0o777).toBe(0o700);
  const { plan_id } = await first.json(...USE, '--wait');

  const second = await first.agents('up', '--port', '0');
  expect(second.stderr).toContain(`already running at ${first.url}`);
  expect(second.exitCode).toBe(1);
  expect((await first.json('doctor')).ok).toBe(true);

  const children = childrenOf(first.launcher.pid);
  const clients = children.filter(({ command }) => /next-server|worker\/dist/.test(command));
  const databaseLog = () => readFileSync(join(home, 'logs/postgres.log'), 'utf8');
  expect(clients).toHaveLength(2);
  first.launcher.kill('SIGINT');
  await vi.waitUntil(() => databaseLog().includes('shutdown request'), {
    interval: 2,
    timeout: 60_000,
  });
  expect(survivors(clients)).toEqual([]);
  expect((await first.launcher).exitCode).toBe(0);
  await vi.waitFor(() => expect(survivors(children)).toEqual([]), 60_000);
  expect(databaseLog()).toContain('database system is shut down');
  expect((await first.agents('plan', 'list')).stderr).toMatch(/not running[\s\S]*agents up/);

  const again = await start(home);
  expect(again.token).toBe(first.token);
  expect((await again.json('plan', 'execute', plan_id, '--wait')).waiting.gate).toBe('apply');
});

test('a dead child is restarted, and a start works after kill -9 of one or of all', async () => {
  const home = freshHome();
  const first = await start(home);
  const { plan_id } = await first.json(...USE, '--wait');

  const titles = ['The worker', 'The web server', 'PostgreSQL'];
  const restarted = titles.map((title) =>
    printed(first.launcher, new RegExp(`${title} is running again`)),
  );
  for (const { pid, command } of childrenOf(first.launcher.pid)) {
    if (!command.includes('coppice-watcher')) process.kill(pid, 'SIGKILL');
  }
  await Promise.all(restarted);
  expect((await first.json('plan', 'execute', plan_id, '--wait')).waiting.gate).toBe('apply');

  const orphans = childrenOf(first.launcher.pid);
  first.launcher.kill('SIGKILL');
  await first.launcher;
  const port = ['--port', new URL(first.url).port];
  const second = await start(home, port);
  await vi.waitFor(() => expect(survivors(orphans)).toEqual([]), 60_000);

  const everything = childrenOf(second.launcher.pid);
  second.launcher.kill('SIGSTOP');
  for (const { pid } of everything) process.kill(-pid, 'SIGKILL');
  second.launcher.kill('SIGKILL');
  await second.launcher;
  const third = await start(home, port);
  expect((await third.json('plan', 'apply', plan_id, '--wait')).state).toBe('applied');
});

test('a plan with no worker says so, and moves once one joins', async () => {
  const product = await start(freshHome(), ['--no-worker']);
  const waiting = product.agents(...USE, '--wait');
  await printed(waiting, /No worker is running.*agents worker/);
  expect((await product.agents('doctor')).exitCode).toBe(1);

  const worker = product.agents('worker');
  onTestFinished(() => void worker.kill('SIGKILL'));
  await printed(worker, /Worker ready/);
  expect((await waiting).exitCode).toBe(3);
  worker.kill('SIGINT');
  expect((await worker).exitCode).toBe(0);
});

test('a busy port is refused before any database is made', async () => {
  const home = freshHome();
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const { port } = server.address();

  const { stderr, exitCode } = await runAgents(home, ['up', '--port', String(port)]);
  expect(stderr).toMatch(new RegExp(`^Error: Port ${port} .* in use.\n.*agents up --port \\d+$`));
  expect(exitCode).toBe(1);
  expect(readdirSync(home)).toEqual([]);
});

test('doctor needs no server, and makes nothing', async () => {
  const home = freshHome();
  const { stdout, exitCode } = await runAgents(home, ['doctor']);
  expect(stdout).toMatch(/✓ database +PostgreSQL \d+.*\n! server +Not running/);
  expect(exitCode).toBe(0);
  expect(existsSync(home)).toBe(false);
});
