import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { containerSettings } from '../support/image';
import { call, finish, read, run, step, write } from '../support/model-server';
import { isRunning, untilGone, useAgent } from './support/agent';
import { eventually, standing } from './support/plan';
import { makeRepository } from './support/repository';
import { RESOURCE_ENV, reserveDatabases } from './support/resources';
import { query, useWorld } from './support/world';

// What every back end promises. Each test runs under bubblewrap, and in podman's containers.

const SECRET = 's3cr3t-value-of-the-token';
const shown = mkdtempSync(join(tmpdir(), 'coppice-shown-'));
afterAll(() => rmSync(shown, { recursive: true }));

describe.each(['bubblewrap', 'container'])('%s', (backEnd) => {
  const databases = reserveDatabases(1);
  const world = useWorld({
    env: {
      NPM_TOKEN: SECRET,
      UNRELATED_KEY: 'not-for-commands',
      ...RESOURCE_ENV,
      ...databases.env,
    },
  });
  const startAgent = useAgent(world);
  beforeAll(async () => {
    const settings = backEnd === 'container' ? await containerSettings() : {};
    for (const [key, value] of Object.entries(settings)) await world.set(key, value);
  });

  /** Runs one step's calls, and gives back what each returned. */
  async function resultsOf(turns, options = {}) {
    const scene = await world.given({
      model: { strategy: [step('a')], steps: { a: turns } },
      ...options,
    });
    const calls = (await scene.plan.calls()).filter((it) => it.step === 'a');
    return { ...scene, results: calls.filter(({ tool }) => tool.name !== 'finish') };
  }

  test('in Strategize nothing is written, both tries are journalled, and history can be read', async () => {
    const { plan, repository } = await world.given({
      profile: 'supervised',
      model: {
        strategy: [
          write('a', 'x'),
          run('echo x > b'),
          run('git log --oneline && ls'),
          step('later'),
        ],
      },
    });
    const [tool, shell, history] = await plan.calls();
    expect(tool).toMatchObject({ title: 'write_file a', failed: true });
    expect(shell).toMatchObject({
      failed: true,
      body: expect.stringContaining('Read-only file system'),
    });
    expect(history).toMatchObject({
      failed: false,
      body: expect.stringMatching(/A person was here\nREADME.md\n/),
    });
    expect(await plan.changed()).toEqual([]);
    expect(repository.status()).toBe('');
  });

  test('a secret and the result of setup reach every sandbox, and the secret reaches nothing else', async () => {
    const needsBoth = `test -f node_modules/lib && test "\${#NPM_TOKEN}" = ${SECRET.length}`;
    const { plan, model, view, project } = await world.given({
      files: { '.gitignore': 'node_modules\n', 'package.json': '{}' },
      project: {
        secrets: ['NPM_TOKEN'],
        setup_inputs: ['package.json'],
        setup: 'mkdir node_modules && echo "$NPM_TOKEN" | tee node_modules/lib',
        checks: [{ name: 'tests', run: `${needsBoth} && echo "$NPM_TOKEN"` }],
      },
      model: {
        strategy: [run(needsBoth), step('a')],
        steps: {
          a: [
            run(`${needsBoth} && env`),
            read('node_modules/lib'),
            run('echo "$NPM_TOKEN" > leak'),
            write('fine', 'x'),
          ],
        },
      },
    });
    expect(view.checks).toMatchObject([{ passed: true }]);
    expect((await plan.calls()).map((it) => it.failed)).toEqual([
      false,
      false,
      false,
      false,
      true,
      false,
    ]);
    expect(await plan.changed()).toEqual(['fine']);
    const sent = JSON.stringify(model.requests);
    expect(sent).toContain('NPM_TOKEN=[secret NPM_TOKEN]');
    expect(sent).not.toContain('UNRELATED_KEY');
    const stored = await query(
      world.databaseUrl,
      "SELECT entry::text FROM journal UNION ALL SELECT encode(content, 'escape') FROM blobs",
    );
    expect(sent + JSON.stringify(stored)).not.toContain(SECRET);

    const setups = async (it) => (await it.log()).filter(({ kind }) => kind === 'setup').length;
    const later = await world.given({ on: project, steps: [{ key: 'a', run: needsBoth }] });
    expect(standing(later.view)).toBe('apply');
    expect([await setups(plan), await setups(later.plan)]).toEqual([1, 0]);
  });

  test('a command sees neither the data folder nor the real repository, and leaves no process', async () => {
    const project = await world.project();
    const { results } = await resultsOf(
      [
        run(`ls ${world.home}`),
        run(`touch ${project.repository.path}/x`),
        run('touch /usr/x'),
        run('(sleep 600 &) ; echo started'),
        run('grep -la "sleep.60[0]" /proc/[0-9]*/cmdline'),
      ],
      { on: project },
    );
    expect(results.map((it) => it.failed)).toEqual([true, true, true, false, true]);
    expect(project.repository.status()).toBe('');
  });

  test('commands reach only the listed hosts, and never a server of Coppice', async () => {
    const listen = async () => {
      const server = createServer((_, response) => response.end('reached')).listen(0, '127.0.0.1');
      await once(server, 'listening');
      onTestFinished(() => server.close());
      return `127.0.0.1:${server.address().port}`;
    };
    const [listed, unlisted] = [await listen(), await listen()];
    const database = new URL(world.databaseUrl).host;
    const viaProxy = (host, method) =>
      run(`node -e "
      const { hostname, port } = new URL(process.env.HTTP_PROXY), show = (r) => { console.log('status', r.statusCode); process.exit(); };
      require('http').request({ hostname, port, method: '${method}', path: '${method === 'GET' ? 'http://' : ''}${host}' }, show).on('connect', show).end()"`);
    const direct = (host) =>
      run(`node -e "fetch('http://${host}').then((r) => r.text()).then(console.log)"`);

    const { results } = await resultsOf(
      [
        direct(listed),
        direct(unlisted),
        viaProxy(listed, 'GET'),
        viaProxy(listed, 'CONNECT'),
        viaProxy(unlisted, 'GET'),
        viaProxy(database, 'CONNECT'),
      ],
      { project: { network: [listed, database] } },
    );
    expect(results.map(({ body }) => /^reached|ECONNREFUSED|status \d+/m.exec(body)?.[0])).toEqual([
      'reached',
      'ECONNREFUSED',
      'status 200',
      'status 200',
      'status 403',
      'status 403',
    ]);
    expect(results.at(-1).body).toContain("Coppice's own servers");

    const open = await resultsOf([viaProxy(listed, 'GET')], { project: { network: true } });
    expect(open.results[0].body).toContain('is a local address');
    const closed = await resultsOf([direct(listed)]);
    expect(closed.results[0].body).toContain('ECONNREFUSED');
  });

  test('a command past its time limit is stopped, and what it wrote is undone', async () => {
    await world.setForTest('sandbox.command-seconds', 1);
    const { plan, results } = await resultsOf([run('touch half; sleep 600')]);
    expect(results[0].body).toContain('was stopped after 1 s');
    expect(await plan.changed()).toEqual([]);
  });

  test('a command starts afresh, is given its text as it is, and cannot end the next one', async () => {
    const odd = `it's "odd" $HOME \`id\` \\n é\nline two`;
    const { results } = await resultsOf(
      [
        run('echo left > /tmp/over; export LEFT=over; printf %s "$ODD"; exit 7'),
        run('ls -A /tmp; echo "[$LEFT]"; trap "kill 0" EXIT'),
        run(
          `node -e "process.on('SIGINT', () => {}); process.stdout.write('x'.repeat(3e6))" | wc -c`,
        ),
        run('sh -c \'trap "echo caught" INT; kill -INT $$\''),
      ],
      { project: { variables: { ODD: odd } } },
    );
    expect(results.map(({ body }) => body)).toEqual([
      `${odd}\n[The command exited with status 7.]`,
      expect.stringMatching(/^\[\]\n/),
      '3000000\n[The command succeeded.]',
      'caught\n[The command succeeded.]',
    ]);
  });

  test("a project's mounts can be read and not written, and what a command makes is the worker's", async () => {
    writeFileSync(join(shown, 'settings'), 'from the machine');
    const { results, view } = await resultsOf(
      [
        run(`cat ${shown}/settings`),
        run(`touch ${shown}/x`),
        run('mkdir ignored; touch ignored/made'),
      ],
      {
        files: { '.gitignore': 'ignored' },
        project: {
          mounts: [shown],
          checks: [{ name: 'zone', run: 'test $TZ = UTC' }],
          variables: { TZ: 'UTC' },
        },
      },
    );
    expect(results.map(({ body }) => body)).toEqual([
      expect.stringContaining('from the machine'),
      expect.stringContaining('Read-only file system'),
      '[The command succeeded.]',
    ]);
    expect(view.checks).toMatchObject([{ passed: true }]);
    // The worker may still be tidying up, and find goes on past a folder that has gone.
    const owners = spawnSync('find', [join(world.home, 'workers'), '-printf', '%U\n']).stdout;
    expect(new Set(`${owners}`.trim().split('\n'))).toEqual(new Set([`${process.getuid()}`]));

    const refused = await world.given({
      steps: [{ key: 'a', run: 'true' }],
      project: { mounts: [world.folder] },
    });
    expect(refused.view.error).toMatchObject({ code: 'mount_refused' });
  });

  test('a hog is stopped by name, its writes are undone, and the step goes on', async () => {
    const { results, plan, view } = await resultsOf(
      [
        run(
          `touch half; node -e "for (const kept = []; kept.length < 60; ) kept.push(Buffer.alloc(1e7, 1)); setInterval(() => {}, 1e3)"`,
        ),
        run('touch half; for n in {1..100}; do sleep 600 & done; wait'),
        run('touch half; mkdir ignored; head -c 30000000 /dev/zero > ignored/big; sleep 600'),
        run('ls ignored; touch whole'),
      ],
      {
        files: { '.gitignore': 'ignored' },
        project: { limits: { memory: '200MB', processes: 64, disk: '8MB' } },
      },
    );
    expect(results.map(({ body }) => /\[The command .*/.exec(body)[0])).toEqual([
      '[The command was stopped for using more than 200 MB of memory (limits.memory). Any changes that it made were undone.]',
      '[The command was stopped for running more than 64 processes and threads (limits.processes). Any changes that it made were undone.]',
      '[The command was stopped for writing more than 8 MB (limits.disk). Any changes that it made were undone.]',
      '[The command succeeded. It changed whole.]',
    ]);
    expect(results.at(-1).body).not.toContain('big');
    expect([standing(view), await plan.changed()]).toEqual(['apply', ['whole']]);
  });

  test('a command has no more CPUs than its limit', async () => {
    const cores = 'grep Cpus_allowed_list /proc/self/status';
    const quota = 'cat /sys/fs/cgroup/cpu.max /sys/fs/cgroup/cpu/cpu.cfs_quota_us';
    const { results } = await resultsOf([run(backEnd === 'container' ? quota : cores)], {
      project: { limits: { cpus: 0.5 } },
    });
    expect(results[0].body).toMatch(backEnd === 'container' ? /^50000\b/m : /:\s+\d+\n/);
  });

  test("a command reaches a copy of the project's database, and the real one stays as it was", async () => {
    const database = await databases.make(
      "CREATE TABLE notes (text text); INSERT INTO notes VALUES ('kept')",
    );
    const app = { name: 'app', type: 'git-checkout', location: makeRepository(world.folder).path };
    const { results } = await resultsOf(
      [
        call('run_sql', { sql: "INSERT INTO notes VALUES ('planned')" }),
        run(`psql "$DATABASE_URL" -Atc 'SELECT text FROM notes'`),
      ],
      { on: await world.projectOf([database.resource, app]) },
    );
    expect(results[1].body).toMatch(/^kept\nplanned\n/);
    expect(await query(database.url, 'SELECT text FROM notes')).toEqual([{ text: 'kept' }]);
  });

  test("an outside agent plans read-only, works, and calls Coppice's tools", async () => {
    const { plan, agent, repository } = await startAgent({
      profile: 'full-auto',
      actor: { variables: { ONLY_STDIO: '1' } },
      strategy: [run('echo x > early'), step('a'), finish()],
      steps: { a: [run('echo one > a; rm README.md'), finish('Wrote a.')] },
    });
    expect([(await plan.settled()).error, repository.committed()]).toEqual([null, { a: 'one' }]);
    expect(agent.processes[0].results[0]).toContain('Read-only file system');
  });

  test('neither a crash of the worker nor a cancel leaves a process', async () => {
    await world.stopWorkers();
    const doomed = await world.startWorker();
    const mark = randomUUID();
    const { plan } = await world.start({
      project: { network: true },
      steps: [{ key: 'a', run: `sh -c 'sleep 600; : ${mark}' & wait` }],
    });
    const untilRunning = () => eventually(() => expect(isRunning(mark)).toBe(true), 150);
    await untilRunning();
    await doomed.stop('SIGKILL');
    await untilGone(mark);
    await untilGone(`coppice.worker=${hostname()}-${doomed.pid} `);

    await world.endLeases(plan.id);
    await world.startWorker();
    await untilRunning();
    await plan.cancel();
    await untilGone(mark);
  });
});
