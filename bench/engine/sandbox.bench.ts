import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Hold } from '../../apps/worker/src/phases/hold';
import { Job } from '../../apps/worker/src/phases/job';
import { Pool } from '../../apps/worker/src/workspace/pool';
import { useWorld } from '../../e2e/scenarios/support/world';
import { claimPlan, loadTree } from '../../packages/db/src';
import { median, ms, publish, timed, times } from '../figures';
import { kilobyte, pathOf, ROUNDS, repositoryOf, resourceOf, timeCommits } from './fixtures';

// These time parts of a job, so this process takes the worker's place and runs the worker's code.

const world = useWorld({
  workers: 0,
  settings: { 'worker.lease-seconds': 3600, 'plan.concurrency': 50 },
});

/** Returns a function that gives the job of a new plan, at the start of its step. Plans come in pairs, each on a newer commit. */
async function jobsOn(repository) {
  const { store } = world.services;
  const machine = {
    id: 'bench',
    home: world.home,
    store,
    servers: [],
    pool: new Pool(join(world.folder, world.name('pool'))),
  };
  const on = await world.projectOf([resourceOf(repository)]);
  const worker = await world.startWorker();
  const waiting = [];
  for (let plans = 0; plans < 2 * (ROUNDS + 1); plans++) {
    if (plans % 2 === 0) repository.commit({ [pathOf(100)]: kilobyte() });
    waiting.push(
      (await world.given({ on, profile: 'supervised', steps: [{ key: 'work', run: 'true' }] }))
        .plan,
    );
  }
  await worker.stop();
  return async () => {
    const { id } = waiting.shift();
    await world.api.plans.approve({ plan: id });
    const { plan, settings } = await claimPlan(store, id, machine.id);
    const loaded = { plan, settings, tree: await loadTree(store.db, id) };
    const job = new Job(new Hold(machine, loaded, new AbortController().signal), []);
    await job.report({ type: 'step_started', key: 'work', sources: [] });
    return job;
  };
}

/** Milliseconds to find, judge and record one file that a command has changed. */
async function timeCheckpoints(job, commands: number) {
  const sandbox = await job.sandbox();
  const row = {
    run: job.step('work').run.journal,
    step: 'work',
    entry: { kind: 'done', summary: '' },
  };
  let total = 0;
  for (let command = 0; command < commands; command++) {
    writeFileSync(join(sandbox.tree.files.root, pathOf(command)), kilobyte());
    total += await timed(async () => {
      const edit = await sandbox.tree.scan(job.loadContents);
      expect([edit.changes.length, sandbox.judge(edit, { protected: [], writes: [] })]).toEqual([
        1,
        undefined,
      ]);
      await job.appendEdit(row, edit, job.plan.journalSeq);
    });
  }
  // What a build would leave for the next plan's sandbox to be cleared of.
  mkdirSync(join(sandbox.tree.files.root, 'dist'));
  writeFileSync(join(sandbox.tree.files.root, 'dist/out'), kilobyte());
  sandbox.tree.soiled = true;
  return total / commands;
}

test.each([
  [200, 30],
  [50_000, 6],
])('a sandbox of %i files', async (size, commands) => {
  const repository = repositoryOf(world.folder, size);
  const nextJob = await jobsOn(repository);
  const samples = { moved: [], same: [], worktree: [], checkpoint: [], commit: [] };
  let last: Job | undefined;
  for (let round = 0; round <= ROUNDS; round++) {
    const folder = `${repository.path}-worktree`;
    samples.worktree.push(
      await timed(() => repository.git('worktree', 'add', '-q', '--detach', folder)),
    );
    repository.git('worktree', 'remove', folder);
    samples.commit.push(timeCommits(repository, commands));
    for (const base of ['moved', 'same']) {
      const job = await nextJob();
      // Only now, or the pool would clean the tree off the clock.
      await last?.release();
      samples[base].push(await timed(() => job.sandbox()));
      samples.checkpoint[round] = await timeCheckpoints(job, commands);
      last = job;
    }
  }
  await last.release();
  const of = (name: string) => median(samples[name].slice(1));
  console.log(samples);

  const files = `${size.toLocaleString('en')} files`;
  publish({
    measure: `The checkpoint after a command, against \`git add -A && git commit\`, ${files}`,
    result: `${ms(of('checkpoint'))} against ${ms(of('commit'))}`,
    target: 'No slower',
    met: of('checkpoint') <= of('commit'),
  });
  if (size < 50_000) return;
  for (const [base, where] of [
    ['same', 'on the same commit'],
    ['moved', 'after the branch has moved'],
  ]) {
    const ratio = of('worktree') / of(base);
    publish({
      measure: `A used sandbox from the pool ${where}, against \`git worktree add\`, ${files}`,
      result: `${ms(of(base))} against ${ms(of('worktree'))}: ${times(ratio)}`,
      target: '5× faster',
      met: ratio >= 5,
    });
  }
});
