import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { probePort } from '../../apps/cli/src/launcher/ports';
import { serveApi } from '../../apps/web/src/server/http';
import { onPath, tryBubblewrap } from '../../packages/machine/src';
import { makeAuthority } from '../support/company';
import { buildImage, containerSettings } from '../support/image';
import { startReceiver } from '../support/receiver';
import { eventually, standing } from './support/plan';
import { ORIGIN, startWorld, useWorld } from './support/world';

const HOME = mkdtempSync(join(tmpdir(), 'coppice-'));
afterAll(() => rmSync(HOME, { recursive: true }));
const world = useWorld({ workers: 0 });

function put(path: string, text: string) {
  mkdirSync(dirname(join(HOME, path)), { recursive: true });
  writeFileSync(join(HOME, path), text, { mode: 0o755 });
}

function link(path: string, target: string) {
  mkdirSync(dirname(join(HOME, path)), { recursive: true });
  symlinkSync(join(HOME, target), join(HOME, path));
}

async function withWorker(variables = {}) {
  await world.stopWorkers();
  return world.startWorker(variables);
}

test("what runs on the worker's PATH runs in the sandbox, and its neighbours stay out of sight", async () => {
  // As uv and pipx lay a tool out: a link to a script, whose interpreter is a link to another installation.
  const tool = '.local/share/uv/tools/ruff';
  put(
    '.local/share/uv/python/3.12.4/bin/python3',
    `#!/bin/sh\ncat ${HOME}/.local/share/uv/python/3.12/lib/os.py`,
  );
  put('.local/share/uv/python/3.12.4/lib/os.py', 'python ran\n');
  link('.local/share/uv/python/3.12', '.local/share/uv/python/3.12.4');
  link(`${tool}/bin/python`, '.local/share/uv/python/3.12/bin/python3');
  put(`${tool}/pyvenv.cfg`, '');
  put(`${tool}/bin/ruff`, `#!${HOME}/${tool}/bin/python`);
  link('.local/bin/ruff', `${tool}/bin/ruff`);
  put('maven/bin/mvn', `#!/bin/sh\ncat ${HOME}/maven/boot/classworlds.jar`);
  put('maven/boot/classworlds.jar', 'maven ran\n');
  put('.local/share/uv/credentials/token', 'private');
  put('.m2/settings.xml', 'mounted\n');
  await withWorker({ HOME, PATH: `${HOME}/.local/bin:${HOME}/maven/bin:${process.env.PATH}` });

  const { plan } = await world.given({
    project: { mounts: ['~/.m2/settings.xml'], setup: 'cat ~/.m2/settings.xml' },
    steps: [
      { key: 'a', run: `(ruff; mvn; cat ~/.m2/settings.xml; ls ${HOME}/.local/share/uv) > out` },
    ],
  });
  expect(JSON.stringify((await plan.diff()).files)).toMatch(
    /python ran.*maven ran.*mounted.*python.*tools/,
  );
  expect(JSON.stringify(await plan.diff())).not.toContain('credentials');
});

test("a project's variables reach its commands, and not bubblewrap itself", async () => {
  put(
    'watch/bwrap',
    `#!/bin/sh\necho "[$LD_LIBRARY_PATH]" >> ${HOME}/seen\nexec ${onPath('bwrap')} "$@"`,
  );
  await withWorker({ PATH: `${HOME}/watch:${process.env.PATH}` });
  const { view } = await world.given({
    project: { variables: { LD_LIBRARY_PATH: './lib' } },
    steps: [{ key: 'a', run: 'test $LD_LIBRARY_PATH = ./lib && touch a' }],
  });
  expect(standing(view)).toBe('apply');
  expect(execFileSync('sort', ['-u', `${HOME}/seen`], { encoding: 'utf8' })).toBe('[]\n');
});

test('where bubblewrap cannot run and an engine can, the plan is told the one command, and AppArmor is named', async () => {
  put(
    'restricted/bwrap',
    '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1',
  );
  put('restricted/switch', '1\n');
  const bwrap = `${HOME}/restricted/bwrap`;
  expect(await tryBubblewrap(bwrap, `${HOME}/restricted/switch`)).toMatch(
    new RegExp(`^AppArmor .* profile coppice-bwrap "${bwrap}" .*userns.*apparmor_parser`),
  );

  await withWorker({ PATH: `${HOME}/restricted:${process.env.PATH}` });
  const { workers } = await world.api.workers.list();
  expect(workers).toMatchObject([
    { isolation_problem: expect.any(String), container_engine: 'podman' },
  ]);
  const { plan, view } = await world.given({ steps: [{ key: 'a', run: 'only-in-image > a' }] });
  expect(view.error.message).toContain('agents config set sandbox.isolation container');
  for (const [key, value] of Object.entries(await containerSettings()))
    await world.setForTest(key, value);
  expect(await plan.resume()).toMatchObject({ isolated: true, waiting: { gate: 'apply' } });
});

test("a project's image is part of what setup depends on, and one that cannot be had is named", async () => {
  await withWorker();
  const settings = await containerSettings();
  for (const [key, value] of Object.entries(settings)) await world.setForTest(key, value);
  const tag = `localhost/coppice-test:moving-${process.pid}`;
  const podman = (...args) => execFileSync('podman', args, { stdio: 'pipe' });
  podman('tag', settings['sandbox.image'], tag);
  onTestFinished(() => podman('rmi', tag));
  const on = await world.project(undefined, { image: tag, setup: 'true' });
  const setups = async () => {
    const { plan } = await world.given({ on, steps: [{ key: 'a', run: 'touch a' }] });
    return (await plan.log()).filter(({ kind }) => kind === 'setup').length;
  };
  expect([await setups(), await setups()]).toEqual([1, 0]);
  const container = podman('create', '--network=none', tag, 'sh').toString().trim();
  podman('commit', container, tag);
  podman('rm', container);
  expect(await setups()).toBe(1);

  const registry = await startReceiver((response) => response.writeHead(404).end());
  onTestFinished(() => registry.stop());
  const image = `${new URL(registry.url).host}/none`;
  const { view } = await world.given({ project: { image }, steps: [{ key: 'a', run: 'true' }] });
  expect(view.error).toMatchObject({
    code: 'missing_image',
    message: expect.stringContaining(image),
  });
});

test("a worker that starts removes a dead one's containers, and no others", async () => {
  const dead = await withWorker();
  await world.stopWorkers();
  await world.setForTest('sandbox.isolation', 'container');
  const image = await buildImage();
  const podman = (...args) =>
    execFileSync('podman', args, { encoding: 'utf8', stdio: 'pipe' }).trim();
  const make = (pid) =>
    podman('create', '--network=none', `--label=coppice.worker=${hostname()}-${pid}`, image, 'sh');
  const [orphan, own] = [make(dead.pid), make(process.pid)];
  onTestFinished(() => podman('rm', '--ignore', orphan, own));
  await world.startWorker();
  // Another test's worker may have begun to remove the orphan first.
  const left = () => podman('ps', '--all', '--quiet', '--no-trunc');
  await eventually(() => expect(left()).not.toContain(orphan));
  expect(left()).toContain(own);
});

test('a plan runs through PgBouncer in session mode, over TLS from a private authority', async () => {
  const cluster = new URL(inject('cluster'));
  const folder = mkdtempSync(join(tmpdir(), 'coppice-bouncer-'));
  const { key, cert } = makeAuthority(folder);
  const port = await probePort(0, '127.0.0.1');
  writeFileSync(join(folder, 'users'), `"${cluster.username}" "${cluster.password}"`);
  const settings = {
    ...{
      listen_addr: '127.0.0.1',
      listen_port: port,
      unix_socket_dir: '',
      pool_mode: 'session',
      default_pool_size: 50,
    },
    ...{ auth_type: 'scram-sha-256', auth_file: join(folder, 'users') },
    ...{ client_tls_sslmode: 'require', client_tls_key_file: key, client_tls_cert_file: cert },
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${value}`);
  writeFileSync(
    join(folder, 'ini'),
    [
      '[databases]',
      `* = host=${cluster.hostname} port=${cluster.port}`,
      '[pgbouncer]',
      ...lines,
    ].join('\n'),
  );
  for (const path of [folder, key]) chmodSync(path, 0o755);
  const bouncer = spawn('pgbouncer', [
    ...(process.getuid() === 0 ? ['--user=nobody'] : []),
    join(folder, 'ini'),
  ]);
  let said = '';
  bouncer.stderr.on('data', (text) => {
    said += text;
  });
  await eventually(() => expect(said).toContain('process up'));

  // With no sweep, only the queue can wake the worker.
  const pooled = await startWorld({
    env: { COPPICE_SWEEP_MS: '3600000' },
    via: (url) => `${url.replace(cluster.host, `127.0.0.1:${port}`)}?sslmode=require`,
  });
  onTestFinished(async () => {
    await pooled.stop();
    await once(bouncer.kill('SIGKILL') && bouncer, 'exit');
    rmSync(folder, { recursive: true });
  });
  const { view } = await pooled.given({
    profile: 'full-auto',
    steps: [{ key: 'a', run: 'touch a' }],
  });
  expect([view.state, said]).toEqual(['applied', expect.stringContaining('tls=TLS')]);
});

test('nginx is told not to hold live updates back', async () => {
  const headers = { authorization: `Bearer ${world.token}` };
  const response = await serveApi(
    new Request(`${ORIGIN}/api/v1/events`, { headers }),
    world.services,
  );
  await response.body.cancel();
  expect(response.headers.get('x-accel-buffering')).toBe('no');
});
