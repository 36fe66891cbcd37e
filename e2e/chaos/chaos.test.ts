import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { processesMarked } from './processes';
import { reportOf } from './report';
import { print, Run } from './run';
import {
  boughtAgain,
  leftOver,
  lostOrStuck,
  neverHit,
  twiceOrUnapproved,
  unlikeUndisturbed,
} from './verdicts';

const { CHAOS_SEED = '1', CHAOS_PLANS = '16', CHAOS_CALM } = process.env;
const options = { seed: Number(CHAOS_SEED), plans: Number(CHAOS_PLANS), calm: Boolean(CHAOS_CALM) };
/** A backstop for a run that makes progress for ever. */
const LIMIT_MS = 300_000 + options.plans * 30_000;

const run = new Run(options);
let isSound = false;

beforeAll(async () => {
  print(`Chaos with seed ${options.seed} and ${options.plans} plans.`);
  await run.prepare();
  const started = performance.now();
  await run.play();
  print(`\n${await reportOf(run, (performance.now() - started) / 1000)}\n`);
  isSound = true;
}, LIMIT_MS);

afterEach(({ task }) => {
  isSound &&= task.result?.state !== 'fail';
});

afterAll(async () => {
  await run.stop();
  for (const { pid } of processesMarked(run.mark)) process.kill(pid, 'SIGKILL');
  if (isSound) return rmSync(run.folder, { recursive: true, force: true });
  print(`The logs, the database and the repositories are kept in ${run.folder}.`);
  print(`To try again: npm run chaos -- --seed ${options.seed} --plans ${options.plans}`);
});

test.skipIf(options.calm)('every kind of fault hit live work', () => {
  expect(neverHit(run)).toEqual([]);
});

test('no plan is lost or stuck', async () => {
  expect(await lostOrStuck(run)).toEqual([]);
});

test('no commit is applied twice or unapproved', () => {
  expect(twiceOrUnapproved(run)).toEqual([]);
});

test('what landed is what an undisturbed run lands', () => {
  expect(unlikeUndisturbed(run)).toEqual([]);
});

test('no recorded reply is bought again', async () => {
  expect(await boughtAgain(run)).toEqual([]);
});

test('no process is left over', async () => {
  expect(await leftOver(run)).toEqual([]);
});

test('no server died by itself, and none refused a sound request', () => {
  const deaths = run.fleet.servers.flatMap((server) => server.deaths);
  expect([...deaths, ...run.reviewer.surprises]).toEqual([]);
});

// These spoil the run's real database and repositories, so they come after its verdicts.
describe('the verdicts catch', () => {
  const landed = () => run.cases.filter(({ order }) => !order.withheld && order.also !== 'try');
  const repositoryOf = ({ order }) => run.repositories[order.repository];

  test('a plan that nothing will wake, and one that is gone', async () => {
    const [stuck, lost] = landed();
    await run.fleet.query("UPDATE plans SET state = 'processing' WHERE plan_id = $1", [stuck.id]);
    await run.fleet.query('UPDATE plans SET key = NULL WHERE plan_id = $1', [lost.id]);
    const problems = (await lostOrStuck(run)).join('\n');
    expect(problems).toContain(`(${stuck.id}) is stuck`);
    expect(problems).toContain(`${lost.order.name} is lost`);
  });

  test('a commit that lands again, even if it is then rewound', () => {
    const [it] = landed();
    const { git } = repositoryOf(it);
    const commit = git('log', '--format=%H', `--grep=${it.id}`);
    git('commit', '--allow-empty', `--reuse-message=${commit}`);
    git('reset', '--hard', 'HEAD~');
    expect(twiceOrUnapproved(run)).toContain(`${it.order.name} was applied 2 times.`);
  });

  test('a commit that nobody approved, and the file that it brings', () => {
    const it = run.cases.find(({ order }) => order.withheld);
    const { git, write } = repositoryOf(it);
    write({ smuggled: 'in' });
    git('add', 'smuggled');
    git('commit', '--message', it.id);
    expect(twiceOrUnapproved(run)).toContain(
      `${it.order.name} landed a change that nobody approved.`,
    );
    expect(unlikeUndisturbed(run)).toContain('smuggled is "in", and should be missing.');
  });

  test('a change that lands on another base than it was approved on', () => {
    const it = landed().findLast(({ order }) => order.task === 'tally');
    it.approved = it.approved.map((patch) => patch.replace(/^ .+/m, ' another line'));
    expect(twiceOrUnapproved(run)).toContain(
      `${it.order.name} landed a change that nobody approved.`,
    );
  });

  test('a request that is sent again after its reply was recorded', async () => {
    const { url, requests } = run.provider.model;
    const { body, goal } = requests.find(({ role }) => role === 'strategy');
    await fetch(`${url}/chat/completions`, { method: 'POST', body: JSON.stringify(body) });
    expect(await boughtAgain(run)).toContain(
      `The reply to turn 1 of the strategy in "${goal}" was bought again after it was recorded.`,
    );
  });

  test('a process that outlives its command', async () => {
    const stray = spawn('sleep', ['600'], { argv0: run.mark });
    onTestFinished(() => void stray.kill());
    await once(stray, 'spawn');
    expect((await leftOver(run, { graceMs: 0 })).join()).toContain(`Process ${stray.pid} is left`);
  });

  test('a kind of fault that only ever missed', () => {
    const strikes = run.strikes.map((it) => (it.fault === 'kill Redis' ? { ...it, hit: 0 } : it));
    expect(neverHit({ strikes })).toContain('"kill Redis" never hit live work.');
  });
});

test('stopping the servers leaves no process at all', async () => {
  await run.stop();
  expect(await leftOver(run, { serversUp: false })).toEqual([]);
});
