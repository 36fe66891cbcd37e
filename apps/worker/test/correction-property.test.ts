import { hashOf } from '@coppice/core/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepDraft } from '../../../packages/core/test/simulation';
import { MemoryPlan } from './support/memory-plan';

const MOST_STEPS = 6;
const SLOTS = Array.from({ length: MOST_STEPS }, (_, n) => n);
const FILES = {
  shared: SLOTS.map((n) => `slot ${n}: empty\n`).join(''),
  ...Object.fromEntries(SLOTS.map((n) => [`spare/${n}`, `spare ${n}\n`])),
};
const digest = (value: unknown) => hashOf(value).slice(0, 6);

/** `generate` and `build` read the whole tree and every earlier build, and say nothing of it. */
function shell(command: string, workspace) {
  const [verb, n, seed] = command.split(' ');
  const isInput = (path: string) =>
    Number(/\d/.exec(path)?.[0]) < Number(n) && !path.startsWith('spare');
  const inputs = [...workspace.files.keys()]
    .filter(isInput)
    .sort()
    .map((path) => [path, workspace.get(path)]);
  if (verb === 'cat') return { output: `${workspace.get(`gen/${n}`)} in ${Math.random()} ms` };
  workspace.set(verb === 'build' ? `dist/${n}` : `gen/${n}`, `${digest([seed, inputs])}\n`);
  return { output: 'Done' };
}

/** Ways to look at what the earlier step `n` did. */
const LOOKS = {
  read: (n) => ['read_file', { path: `out/${n}/a` }],
  glob: (n) => ['list_files', { glob: `{out,moved}/${n}/*` }],
  search: (n) => ['search', { pattern: `slot ${n}`, glob: 'shared' }],
  command: (n) => ['run_command', { command: `cat ${n}` }],
  ignored: (n) => ['read_file', { path: `dist/${n}` }],
};

/** Ways to leave a value. Each first finds its earlier work in the patch, if it is amending. */
const WRITES = {
  async file({ n, choice, value, patch, call }) {
    const old = /^\+\+\+ b\/(.*)/m.exec(patch)?.[1];
    if (old && old !== `out/${n}/${choice}`) await call('delete_file', { path: old });
    await call('write_file', { path: `out/${n}/${choice}`, content: `${value}\n` });
  },
  edit({ n, choice, value, patch, call }) {
    const old_text =
      /^\+(slot [^;]*;)/m.exec(patch)?.[1].replaceAll('\n+', '\n') ?? `slot ${n}: empty`;
    // One choice adds a line, and so moves those of later steps.
    return call('edit_file', {
      path: 'shared',
      old_text,
      new_text: `slot ${n}: ${value}${choice === 'b' ? '\nmore' : ''};`,
    });
  },
  async move({ n, value, patch, call }) {
    const from = /^rename to (.*)/m.exec(patch)?.[1] ?? `spare/${n}`;
    if (from !== `moved/${n}/${value}`)
      await call('move_file', { from, to: `moved/${n}/${value}` });
  },
  generate: ({ n, value, call }) => call('run_command', { command: `generate ${n} ${value}` }),
  build: ({ n, value, call }) => call('run_command', { command: `build ${n} ${value}` }),
};

const graphs = fc.array(
  fc.record({
    looks: fc.array(fc.tuple(fc.constantFrom(...Object.keys(LOOKS)), fc.nat()), { maxLength: 2 }),
    write: fc.constantFrom(...Object.keys(WRITES)),
    need: fc.option(fc.nat(), { freq: 2 }),
    // A step whose work ignores what it saw stops a change from spreading.
    heeds: fc.boolean(),
    looksAgain: fc.boolean(),
  }),
  { minLength: 3, maxLength: MOST_STEPS },
);
const series = fc.array(fc.tuple(fc.nat(), fc.constantFrom('a', 'b', 'c')), {
  minLength: 1,
  maxLength: 4,
});

const needOf = (graph, n: number) =>
  n > 0 && graph[n].need !== null ? graph[n].need % n : undefined;
let summaries = 0;

/** Does the whole plan once. `seen` has what each step's calls showed on its last turn. */
async function runPlan(graph, choices: string[], order: number[] = []) {
  const seen: string[][] = [];
  const drafts = graph.map((_, n) => {
    const needs = needOf(graph, n) === undefined ? [] : [`s${needOf(graph, n)}`];
    const writes =
      graph[n].write === 'edit'
        ? ['shared']
        : ['out', 'moved', 'spare', 'gen'].map((folder) => `${folder}/${n}`);
    const draft = stepDraft(`s${n}`, needs);
    return { ...draft, chosen: choices[n], work: { ...draft.work, writes } };
  });
  async function actor({ inputs, amendment, call }) {
    const n = Number(inputs.step.key.slice(1));
    const { looks, write, heeds, looksAgain } = graph[n];
    seen[n] = [];
    for (const [look, other] of n > 0 ? looks : []) {
      const output = await call(...LOOKS[look](other % n));
      seen[n].push(
        output.replace(
          / in [\d.e-]+ ms|:\d+(?=: )| Did you mean.*| Known.*| Use list_files.*/g,
          '',
        ),
      );
    }
    const choice = inputs.step.chosen_option;
    await WRITES[write]({
      n,
      choice,
      value: digest([choice, heeds && seen[n]]),
      patch: amendment?.patch ?? '',
      call,
    });
    if (looksAgain && n > 0) seen[n].push(await call(...LOOKS.glob(0)));
    return `Summary ${++summaries}`;
  }
  const picks = [...order];
  const choose = (among: number) => (picks.pop() ?? 0) % among;
  return {
    plan: await new MemoryPlan(drafts, actor, { files: FILES, shell }, choose).start(),
    seen,
  };
}

const orders = fc.array(fc.nat(5), { minLength: 4, maxLength: 12 });

test('after any corrections the content is that of a fresh run, and no actor is asked in vain', async () => {
  const rungs = new Set();
  const rungsAhead = new Set();
  const property = fc.asyncProperty(graphs, series, orders, async (graph, corrections, order) => {
    const choices = graph.map(() => 'a');
    const { plan } = await runPlan(graph, choices, order);
    let before = await runPlan(graph, choices);
    // No step declares what it reads, so many that go ahead of their turn see the wrong files.
    expect(plan.workspace.texts()).toEqual(before.plan.workspace.texts());
    for (const { key, reuse } of plan.steps) if (plan.wentAhead.has(key)) rungsAhead.add(reuse);
    for (const [pick, choose] of corrections) {
      const corrected = pick % graph.length;
      choices[corrected] = choose;
      await plan.correct(`s${corrected}`, { choose });
      const fresh = await runPlan(graph, choices);
      expect(plan.workspace.texts()).toEqual(fresh.plan.workspace.texts());

      const effectOf = (run, n: number) => run.plan.steps[n].effect;
      const hasCause = (n: number) => {
        const need = needOf(graph, n);
        const isTold =
          need !== undefined &&
          (need === corrected ||
            effectOf(before, need) !== effectOf(fresh, need) ||
            (!effectOf(fresh, need) && plan.asked.includes(`s${need}`)));
        return n === corrected || isTold || hashOf(before.seen[n]) !== hashOf(fresh.seen[n]);
      };
      expect(plan.asked.filter((key) => !hasCause(Number(key.slice(1))))).toEqual([]);
      for (const { reuse } of plan.steps) rungs.add(reuse);
      before = fresh;
    }
  });
  await fc.assert(property, { seed: 20261227, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) });
  expect(rungs).toEqual(new Set(['kept', 'replayed', 'amended']));
  expect(rungsAhead).toEqual(new Set([null, 'amended']));
}, 300_000);
