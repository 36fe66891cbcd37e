import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { deferred, standing } from '../../e2e/scenarios/support/plan';
import { createDatabase, useWorld } from '../../e2e/scenarios/support/world';
import { finish, step, write } from '../../e2e/support/model-server';
import { median, ms, publish, times } from '../figures';
import { kilobyte, pathOf, ROUNDS, repositoryOf, resourceOf, timeCommits } from './fixtures';

const TURNS = 200;

const world = useWorld({ settings: { 'budget.model-calls': 10_000 } });

/** A real worker's run of one step, in which each reply writes 1 KB: one in five to a new file. */
async function runTurns(on, turns: number) {
  let made = 0;
  const ended = deferred();
  const { plan, model } = await world.start({
    on,
    actor: { context_window: 200_000 },
    model: ({ step: key, turn }) => {
      if (!key) return [step('work')][turn] ?? finish();
      model.requests.length = 0;
      if (++made <= turns)
        return write(made % 5 ? pathOf(made % 200) : `src/new-${made}.txt`, kilobyte());
      ended.resolve();
      return finish();
    },
  });
  // Nothing polls meanwhile, since that would share the cores.
  await ended.promise;
  expect(standing(await plan.settled())).toBe('apply');
  const { rows } = await world.pool.query(
    `SELECT seq, extract(epoch FROM at)::float8 * 1000 AS at, (entry ->> 'ms')::int AS model
     FROM journal WHERE plan_id = $1 AND step = 'work' AND kind = 'reply' ORDER BY seq`,
    [plan.id],
  );
  return { plan, replies: rows };
}

const callOf = (replies) => replies.reduce((sum, { model }) => sum + model, 0) / replies.length;

/** All of the time between recorded replies that was not spent in the call to the model. */
function costOf(replies) {
  const model = replies.slice(1).reduce((sum, reply) => sum + reply.model, 0);
  return (replies.at(-1).at - replies[0].at - model) / (replies.length - 1);
}

async function startPeers() {
  const child = fork(new URL('../peers/steps.mjs', import.meta.url), [await createDatabase()], {
    execArgv: [],
  });
  onTestFinished(() => void child.kill());
  const gone = new AbortController();
  child.on('exit', () => gone.abort());
  const answer = async () => (await once(child, 'message', { signal: gone.signal }))[0];
  await answer();
  return (peer: string) => {
    child.send({ peer, steps: TURNS, text: kilobyte() });
    return answer();
  };
}

test('a durable turn, against its peers', async () => {
  expect(
    (
      await world.pool.query(
        "SELECT current_setting('fsync') || current_setting('synchronous_commit') AS both",
      )
    ).rows,
  ).toEqual([{ both: 'onon' }]);
  const peer = await startPeers();
  const [small, middling, large] = [200, 20_000, 50_000].map((size) =>
    repositoryOf(world.folder, size),
  );
  const [onSmall, onMiddling, onLarge] = await Promise.all(
    [small, middling, large].map((it) => world.projectOf([resourceOf(it)])),
  );
  const calls = [];
  const contestants = {
    async small() {
      const { replies } = await runTurns(onSmall, TURNS);
      calls.push(callOf(replies));
      return costOf(replies);
    },
    dbos: () => peer('dbos'),
    gitSmall: () => timeCommits(small, 30),
    large: async () => costOf((await runTurns(onLarge, TURNS)).replies),
    gitMiddling: () => timeCommits(middling, 6),
    async whole() {
      const { replies } = await runTurns(onMiddling, TURNS);
      return (replies.at(-1).at - replies[0].at) / (replies.length - 1);
    },
    langgraph: () => peer('langgraph'),
    gitLarge: () => timeCommits(large, 6),
    insert: () => peer('insert'),
  };
  const samples = {};
  // The first round warms everything up, and is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, run] of Object.entries(contestants))
      samples[name] = [...(samples[name] ?? []), await run()];
  }
  const of = (name: string) => median(samples[name].slice(1));
  console.log(samples);

  publish({ measure: 'One committed `INSERT`, the floor', result: ms(of('insert')) });
  publish({
    measure: 'The call that a turn leaves out: the AI SDK, HTTP and an instant model',
    result: ms(median(calls.slice(1))),
  });
  for (const [name, title] of [
    ['dbos', 'a DBOS step'],
    ['langgraph', 'a LangGraph `DeltaChannel` step'],
  ]) {
    publish({
      measure: `One durable turn, against ${title}`,
      result: `${ms(of('small'))} against ${ms(of(name))}`,
      target: 'Faster',
      met: of('small') < of(name),
    });
  }
  for (const [turn, ours, theirs, size, factor] of [
    ['That durable turn', 'small', 'gitSmall', '200', 5],
    ['That durable turn', 'large', 'gitLarge', '50,000', 50],
    ['A whole turn, with the SDK and HTTP', 'whole', 'gitMiddling', '20,000', 15],
  ]) {
    const ratio = of(theirs) / of(ours);
    publish({
      measure: `${turn}, against \`git add -A && git commit\`, ${size} files`,
      result: `${ms(of(ours))} against ${ms(of(theirs))}: ${times(ratio)}`,
      target: `${factor}× faster`,
      met: ratio >= factor,
    });
  }
});

/** The bytes of the journal, checkpoints and new contents that lie between two replies, for each turn. */
async function bytesOf(plan, replies) {
  const { rows } = await world.pool.query(
    `WITH marks AS (SELECT * FROM checkpoints WHERE plan_id = $1 AND seq >= $2 AND seq < $3)
     SELECT (SELECT sum(pg_column_size(journal.*)) FROM journal WHERE plan_id = $1 AND seq >= $2 AND seq < $3)
       + (SELECT sum(pg_column_size(marks.*)) FROM marks)
       + (SELECT sum(pg_column_size(blobs.*)) FROM marks, json_array_elements(changes) AS change
          JOIN blobs ON hash = change -> 'new' ->> 'hash') AS bytes`,
    [plan.id, replies[0].seq, replies.at(-1).seq],
  );
  return Number(rows[0].bytes) / (replies.length - 1);
}

test('turn 1,000 against turn 100', async () => {
  const on = await world.projectOf([resourceOf(repositoryOf(world.folder, 200))]);
  const runs = [];
  for (let round = 0; round < 3; round++) runs.push(await runTurns(on, 1050));
  const around = (turn: number, measure) =>
    Promise.all(
      runs.map(({ plan, replies }) => measure(plan, replies.slice(turn - 50, turn + 50))),
    ).then(median);
  const calls = await Promise.all(
    [1000, 100].map((turn) => around(turn, (_, replies) => callOf(replies))),
  );
  publish({
    measure: 'The call that a turn leaves out, at turn 1,000 against turn 100',
    result: calls.map(ms).join(' against '),
  });
  const measures = {
    Cost: [(_, replies) => costOf(replies), ms],
    'Bytes stored': [bytesOf, (bytes) => `${Math.round(bytes)} B`],
  };
  for (const [name, [measure, show]] of Object.entries(measures)) {
    const [late, early] = [await around(1000, measure), await around(100, measure)];
    publish({
      measure: `${name} at turn 1,000, against turn 100`,
      result: `${show(late)} against ${show(early)}: ${times(late / early)}`,
      target: 'Within 1.2×',
      met: late / early <= 1.2,
    });
  }
});
