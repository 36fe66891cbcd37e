import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { call, finish, read, run, step, write } from '../support/model-server';
import { standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();
const FILES = ['f0', 'f1', 'f2', 'f3', 'f4', 'f5'];

const graphs = fc.array(
  fc.record({
    needs: fc.option(fc.nat(), { freq: 2 }),
    reads: fc.subarray(FILES, { maxLength: 2 }),
    writes: fc.tuple(fc.constantFrom(...FILES), fc.constantFrom(...FILES)),
    // A step whose output ignores its inputs stops a change from spreading.
    heedsInputs: fc.boolean(),
  }),
  { minLength: 4, maxLength: 6 },
);

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);
const needOf = (graph, index: number) =>
  index > 0 && graph[index].needs !== null ? graph[index].needs % index : undefined;

/** What a step writes, as a function of its choice and of what it read. The other choice writes elsewhere. */
function effectOf(node, index: number, choice: string, inputs: string[]) {
  const content = digest(`${index} ${choice} ${node.heedsInputs ? inputs : ''}`);
  return { path: node.writes[choice === 'second' ? 1 : 0], content };
}

/** A fresh run, worked out by hand: the files at the end. */
function evaluate(graph, corrected?: number) {
  const files = { f0: 'base' };
  for (const [index, node] of graph.entries()) {
    const inputs = node.reads.map((path) => files[path] ?? 'missing');
    const { path, content } = effectOf(
      node,
      index,
      index === corrected ? 'second' : 'first',
      inputs,
    );
    files[path] = content;
  }
  return files;
}

function actorFor(graph, usesCommands: boolean) {
  return ({ step: key, brief, turn, results }) => {
    if (!key) {
      const steps = graph.map((_, index) =>
        step(`s${index}`, {
          chosen_option: 'first',
          needs: [needOf(graph, index)].flatMap((need) => (need === undefined ? [] : `s${need}`)),
        }),
      );
      return turn === 0 && !brief.includes('A reviewer corrected') ? steps : finish();
    }
    if (brief.includes('# Your earlier work')) return call('start_over', {});
    const index = Number(key.slice(1));
    const node = graph[index];
    // The shell builds each name, so that no path appears in a command.
    const look = (path) =>
      usesCommands ? run(`cat "f$((${path[1]}))" 2>/dev/null || printf missing`) : read(path);
    if (results.length < node.reads.length) return node.reads.map(look);
    if (results.length > node.reads.length) return finish();
    const inputs = results.map((text) =>
      text.includes('does not exist') ? 'missing' : text.split('\n')[0],
    );
    const { path, content } = effectOf(
      node,
      index,
      brief.includes(`${key}? → second`) ? 'second' : 'first',
      inputs,
    );
    return usesCommands ? run(`printf ${content} > "f$((${path[1]}))"`) : write(path, content);
  };
}

// The worker's own tests try hundreds of such plans in memory. These few go through all the wiring.
test.each([
  ['file tools', false],
  ['commands', true],
])('with %s, a correction gives what a fresh run would', async (_, usesCommands) => {
  const property = fc.asyncProperty(graphs, fc.nat(2), async (graph, corrected) => {
    const { plan, repository } = await world.given({
      files: { f0: 'base' },
      model: actorFor(graph, usesCommands),
    });
    await plan.correct(`s${corrected}`, { choose: 'second' });
    expect(standing(await plan.approve())).toBe('applied');
    expect(repository.committed()).toEqual(evaluate(graph, corrected));
  });
  await fc.assert(property, {
    seed: 20261225,
    numRuns: Number(process.env.PROPERTY_RUNS ?? 2),
    endOnFailure: true,
  });
});
