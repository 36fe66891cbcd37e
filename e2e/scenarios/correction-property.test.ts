import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish, read, run, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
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

/** A fresh run, worked out by hand: the files at the end, and the files as each step found them. */
function evaluate(graph, corrected?: number) {
  const files = { f0: 'base' };
  const found = graph.map((node, index) => {
    const before = { ...files };
    const inputs = node.reads.map((path) => files[path] ?? 'missing');
    const { path, content } = effectOf(
      node,
      index,
      index === corrected ? 'second' : 'first',
      inputs,
    );
    files[path] = content;
    return before;
  });
  return { files, found };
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

function mustRerun(graph, corrected: number, usesCommands: boolean) {
  const [before, after] = [evaluate(graph), evaluate(graph, corrected)];
  const isDownstream = (index) =>
    index === corrected || (index !== undefined && isDownstream(needOf(graph, index)));
  return graph.map((node, index) => {
    const inputs = usesCommands ? FILES : [...node.reads, node.writes[0]];
    return (
      isDownstream(index) ||
      inputs.some((path) => before.found[index][path] !== after.found[index][path])
    );
  });
}

test.each([
  ['file tools', false, 8],
  ['commands under --strict', true, 3],
])(
  'with %s, a correction gives what a fresh run would, and reruns only what it must',
  async (_, strict, runs) => {
    const outcomes = new Set();
    const property = fc.asyncProperty(graphs, fc.nat(2), async (graph, corrected) => {
      const { plan, repository } = await world.given({
        files: { f0: 'base' },
        model: actorFor(graph, strict),
      });
      const how = { choose: 'second', strict };
      const preview = await plan.preview(`s${corrected}`, how);
      const view = await plan.correct(`s${corrected}`, how);

      const reran = Object.values(byKey(view, 'runs')).map((count) => count > 1);
      expect(reran).toEqual(mustRerun(graph, corrected, strict));
      expect(preview.redo.filter((key) => byKey(view, 'runs')[key] === 1)).toEqual([]);
      expect(standing(await plan.approve())).toBe('applied');
      expect(repository.committed()).toEqual(evaluate(graph, corrected).files);
      for (const [index, again] of reran.entries())
        outcomes.add(again && !preview.redo.includes(`s${index}`) ? 'caught' : again);
    });
    await fc.assert(property, {
      seed: 20261225,
      numRuns: Number(process.env.PROPERTY_RUNS ?? runs),
      endOnFailure: true,
    });
    expect(outcomes).toEqual(new Set([true, false, 'caught']));
  },
  900_000,
);
