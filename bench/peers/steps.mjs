// Times durable steps in a process of their own, as Coppice's worker has: steps.mjs DATABASE_URL
// It answers each message {peer, steps, text} with the milliseconds that one step took.
import { randomUUID } from 'node:crypto';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { AIMessage } from '@langchain/core/messages';
import { END, MessagesDeltaValue, START, StateGraph, StateSchema } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import pg from 'pg';

const [url] = process.argv.slice(2);

/** From the start of the first step to the start of the last, which leaves out a run's own set-up. */
function stopwatch() {
  const starts = [];
  return {
    starts,
    lap: () => starts.push(performance.now()),
    perStep: () => (starts.at(-1) - starts[0]) / (starts.length - 1),
  };
}

const workflow = DBOS.registerWorkflow(
  async (steps, text) => {
    const watch = stopwatch();
    for (let step = 0; step < steps; step++) {
      watch.lap();
      await DBOS.runStep(async () => step + text, { name: 'turn' });
    }
    return watch.perStep();
  },
  { name: 'turns' },
);
DBOS.setConfig({ name: 'bench', systemDatabaseUrl: url, logLevel: 'error' });
await DBOS.launch();

const checkpointer = PostgresSaver.fromConnString(url);
await checkpointer.setup();

async function langgraph(steps, text) {
  const watch = stopwatch();
  const graph = new StateGraph(new StateSchema({ messages: MessagesDeltaValue }))
    .addNode('turn', () => ({ messages: [new AIMessage(watch.lap() + text)] }))
    .addEdge(START, 'turn')
    .addConditionalEdges('turn', () => (watch.starts.length < steps ? 'turn' : END))
    .compile({ checkpointer });
  const configurable = { thread_id: randomUUID() };
  await graph.invoke(
    { messages: [] },
    { configurable, durability: 'sync', recursionLimit: steps + 5 },
  );
  return watch.perStep();
}

const client = new pg.Client(url);
await client.connect();
await client.query('CREATE TABLE floor (id serial PRIMARY KEY, text text)');

async function insert(steps, text) {
  const watch = stopwatch();
  for (let step = 0; step < steps; step++) {
    watch.lap();
    await client.query('INSERT INTO floor (text) VALUES ($1)', [step + text]);
  }
  return watch.perStep();
}

// DBOS takes a workflow that is called on an object for a method of it.
const PEERS = { dbos: (steps, text) => workflow(steps, text), langgraph, insert };
process.on('message', async ({ peer, steps, text }) =>
  process.send(await PEERS[peer](steps, text)),
);
process.on('disconnect', () => process.exit(0));
process.send('ready');
