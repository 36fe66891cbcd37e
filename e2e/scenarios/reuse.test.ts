import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { call, decide, finish, read, run, step, write } from '../support/model-server';
import { byKey, standing } from './support/plan';
import { useWorld } from './support/world';

const world = useWorld();

const isAmending = (brief: string) => brief.includes('# Your earlier work');
/** A strategy that is made once, and that a revision leaves as it is. */
const firstOnly =
  (...decisions) =>
  ({ brief }) =>
    brief.includes('Revise by exception') ? [] : [decisions];
const edit = (path: string, old_text: string, new_text: string) =>
  call('edit_file', { path, old_text, new_text });

/** Gives the requests that the model gets during `work`. */
async function during(model, work: () => Promise<unknown>) {
  const before = model.requests.length;
  await work();
  return model.requests.slice(before);
}
const askers = (requests) => [...new Set(requests.map((it) => it.step ?? it.role))];

test('commands follow their inputs with no model call, unless they show something new', async () => {
  const { plan, model, view } = await world.given({
    files: { build: 'tr a-z A-Z < runner > generated', notes: 'one\ntwo\n' },
    model: {
      strategy: firstOnly(
        ...['runner', 'generate', 'look', 'find', 'copy'].map((key) => step(key)),
      ),
      steps: {
        runner: [
          ({ brief }) => [
            write('runner', /vitest/.test(brief) ? 'vitest' : 'jest'),
            write('notes', `${/vitest/.test(brief) ? 'zero\n' : 'nil '}x\ntwo\n`),
          ],
        ],
        generate: [run('sh build; date; mktemp')],
        look: [run('ls; git status --short'), write('looked', '')],
        find: [call('search', { pattern: 'two', glob: 'notes' }), write('found', '')],
        copy: [run('cat run*'), ({ results }) => write('copy', results[0].split('\n')[0])],
      },
    },
  });
  const preview = await plan.preview('runner', { choose: 'vitest' });
  expect(byKey(preview, 'reuse')).toMatchObject({ runner: 'amended', generate: 'replayed' });
  expect(preview.unlisted_option).toEqual({ chosen: 'vitest', recorded: ['runner'] });
  expect(preview.estimated_usage.model_calls).toBe(3);

  const requests = await during(model, () => plan.correct('runner', { choose: 'vitest' }));
  expect(askers(requests)).toEqual(['strategy', 'runner', 'copy']);
  expect(requests.at(-1).brief).toMatch(/cat run\*[\s\S]*-jest\n\+vitest/);
  const corrected = await plan.view();
  expect(corrected.steps.map(({ reuse, status, runs }) => [reuse, status, runs])).toEqual([
    ['amended', 'done', 2],
    ...Array(3).fill(['replayed', 'kept', 1]),
    ['amended', 'done', 2],
  ]);
  expect(corrected.correction).toMatchObject({
    usage: { model_calls: requests.length },
    first_run_usage: view.usage,
  });
  const { files, patch } = await plan.diff({ since: corrected.correction.since });
  expect(files.map(({ path }) => path)).toEqual(['copy', 'generated', 'notes', 'runner']);
  expect(patch).toContain('+VITEST');
});

test('ignored files are made again for a step that must run, and count as its inputs', async () => {
  const variants = (command: string) => ({
    options: { a: command.replace('?', 'a'), b: command.replace('?', 'b') },
    choose: 'a',
  });
  const { plan } = await world.given({
    files: { '.gitignore': 'dist\n' },
    // That setup makes the folder does not hide what a step writes in it.
    project: { setup: 'mkdir dist; touch dist/from-setup' },
    steps: [
      { key: 'build', ...variants('mkdir -p dist; echo ? > dist/app'), reads: [] },
      { key: 'apart', run: 'touch apart', reads: [] },
      { key: 'pack', ...variants('echo "$(cat dist/app)?" > pack'), reads: ['dist/app'] },
    ],
  });
  expect(byKey(await plan.correct('build', { choose: 'b' }), 'reuse')).toEqual({
    build: 'fresh',
    apart: 'kept',
    pack: 'fresh',
  });
  expect((await plan.diff()).patch).toContain('+ba');
  expect(byKey(await plan.correct('pack', { choose: 'b' }), 'reuse')).toMatchObject({
    build: 'kept',
  });
  expect((await plan.diff()).patch).toContain('+bb');
});

test('a step is amended when the file behind AGENTS.md changes, and loses a file that is now ignored', async () => {
  const { plan, model } = await world.given({
    files: { 'CLAUDE.md': 'Be brief.\n' },
    model: {
      strategy: firstOnly(step('link'), step('rules'), step('cache')),
      steps: {
        link: [run('ln -s CLAUDE.md AGENTS.md')],
        rules: ({ brief }) =>
          isAmending(brief)
            ? [
                brief.includes('→ ignore')
                  ? write('.gitignore', '*.tmp\n')
                  : write('CLAUDE.md', 'Be kind.\n'),
              ]
            : [],
        cache: [write('a.tmp', 'x')],
      },
    },
  });
  const first = await during(model, () => plan.correct('rules', { choose: 'kind' }));
  expect(first.at(-1)).toMatchObject({
    step: 'cache',
    brief: expect.stringContaining('-Be brief.\n+Be kind.'),
  });
  await plan.correct('rules', { choose: 'ignore' });
  expect(await plan.changed()).toEqual(['.gitignore', 'AGENTS.md', 'CLAUDE.md']);
});

test('guidance goes to its own step, and those that need it hear only of changes that differ', async () => {
  const { plan, model } = await world.given({
    model: {
      strategy: firstOnly(step('code'), step('docs', { needs: ['code'] })),
      steps: {
        code: ({ brief }) => {
          if (!isAmending(brief)) return [write('code', 'raw\n')];
          return brief.includes('Decode it')
            ? [[edit('code', 'raw', 'decoded'), finish()]]
            : [finish('Other words.')];
        },
        docs: ({ brief }) => (isAmending(brief) ? [] : [write('docs', 'Docs\n')]),
      },
    },
  });
  expect(
    askers(await during(model, () => plan.correct('code', { guidance: 'Is it right?' }))),
  ).toEqual(['code']);
  const [own, dependent, ...more] = await during(model, () =>
    plan.correct('code', { guidance: 'Decode it' }),
  );
  expect([own.step, dependent.step, more]).toEqual(['code', 'docs', []]);
  expect(own.brief).toMatch(/Is it right\?[\s\S]*\+raw/);
  expect(dependent.brief).toContain('-raw\n+decoded');
  expect(dependent.brief).not.toContain('Decode it');
  expect((await plan.view()).strategy).toBe(
    'Finished planning.\n\nSince corrected, in "code": Done.',
  );
  expect(await plan.changed()).toEqual(['code', 'docs']);
});

test('earlier work is dropped by --fresh, by the strategy, and by the actor', async () => {
  let version = 0;
  const { plan, model } = await world.given({
    model: {
      strategy: ({ brief }) => [
        step('a', { step: { instructions: 'Do a.', fresh: brief.includes('→ marked') } }),
      ],
      steps: {
        a: ({ brief, turn }) =>
          isAmending(brief) ? [call('start_over', {})] : [turn === 0 && write(`v${++version}`, '')],
      },
    },
  });
  for (const [how, isAsked] of [
    [{ guidance: 'Again', fresh: true }, false],
    [{ guidance: 'Again' }, true],
    [{ choose: 'marked' }, false],
  ]) {
    const requests = await during(model, () => plan.correct('a', how));
    expect(requests.some(({ brief }) => isAmending(brief))).toBe(isAsked);
    expect([await plan.changed(), byKey(await plan.view(), 'reuse')]).toEqual([
      [`v${version}`],
      { a: 'fresh' },
    ]);
  }
  expect(version).toBe(4);
});

test('a revised strategy keeps what it does not withdraw, and the gate says which work is kept', async () => {
  const withdraw = (key: string) => call('withdraw_decision', { key });
  const first = [
    decide('tool'),
    step('a', { parent: 'tool' }),
    step('b', { parent: 'tool' }),
    step('c', { needs: ['b'] }),
    step('apart'),
  ];
  const { plan, model } = await world.given({
    profile: 'supervised',
    model: {
      strategy: ({ brief }) =>
        brief.includes('Revise by exception')
          ? [['b', 'apart', 'tool', 'c', 'b'].map(withdraw), finish('Now the other tool.')]
          : [first],
      steps: Object.fromEntries(['a', 'b', 'c', 'apart'].map((key) => [key, [write(key, '')]])),
    },
  });
  await plan.approve();
  const view = await plan.correct('tool', { choose: 'other' });
  expect(model.requests.at(-1).results).toEqual([
    expect.stringContaining('"c" still needs it'),
    expect.stringContaining('outside the correction'),
    expect.stringContaining("the reviewer's correction"),
    'Withdrew "c".',
    'Withdrew "b".',
  ]);
  expect(view).toMatchObject({
    strategy: 'Now the other tool.',
    waiting: { gate: 'execute' },
    steps: [
      { key: 'a', has_earlier_work: true, note: 'It carries out "tool"' },
      { key: 'apart', has_earlier_work: true, note: null },
    ],
  });
  await plan.approve();
  expect(await plan.changed()).toEqual(['a', 'apart']);
});

test('a step that asks for a revision keeps its work and its guidance', async () => {
  const { plan, model } = await world.given({
    profile: 'trusted',
    model: {
      strategy: ({ brief }) => [
        step('a', { writes: brief.includes('Revise by exception') ? ['a', 'b'] : ['a'] }),
      ],
      steps: {
        a: ({ brief }) => {
          if (!isAmending(brief)) return [write('a', 'first\n')];
          if (brief.includes('sent back')) return [write('b', '')];
          return [write('a', 'second\n'), call('request_revision', { findings: 'It needs b' })];
        },
      },
    },
  });
  expect(standing(await plan.correct('a', { guidance: 'Add b too' }))).toBe('apply');
  expect(model.requests.at(-1).brief).toMatch(/Add b too[\s\S]*\+second/);
  expect(await plan.changed()).toEqual(['a', 'b']);
});

test('a replay has no network, and keeps what a command once downloaded', async () => {
  let downloads = 0;
  const server = createServer((_, response) => response.end(`download ${++downloads}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const address = `127.0.0.1:${server.address().port}`;
  const fetching = `require('http').get('http://${address}', (it) => it.pipe(process.stdout))`;
  const { plan } = await world.given({
    project: { network: [address] },
    model: {
      strategy: firstOnly(step('other'), step('fetch')),
      steps: {
        other: ({ brief }) => [write('other', `${isAmending(brief)}`)],
        fetch: [run(`node -e "${fetching}" > data; true`)],
      },
    },
  });
  const view = await plan.correct('other', { guidance: 'Again' });
  expect(view.steps[1]).toMatchObject({ reuse: 'replayed', note: 'reads not fully known' });
  expect([downloads, (await plan.diff()).patch]).toEqual([
    1,
    expect.stringContaining('+download 1'),
  ]);
});

test('a decision in a step has a checkpoint, which keeps the decision and drops what followed', async () => {
  const { plan } = await world.given({
    model: {
      strategy: [step('a')],
      steps: {
        a: [write('one', ''), decide('lib', { type: 'implementation_choice' }), write('two', '')],
      },
    },
  });
  await plan.rollback(
    (await plan.checkpoints()).find(({ trigger }) => trigger === 'on_decision').checkpoint_id,
  );
  expect(await plan.changed()).toEqual(['one']);
  expect((await plan.decisions()).map(({ key }) => key)).toContain('lib');
});

const LINES = Array.from({ length: 20 }, (_, n) => `line ${n}\n`).join('');
const CHECKED = { checks: [{ name: 'tests', run: 'true' }] };

test.each([
  [
    'far from its lines is merged under the same approval',
    CHECKED,
    'line 1\n',
    'merged',
    'applied',
  ],
  ['beside its lines is merged, and voids the approval', CHECKED, 'line 13\n', 'merged', 'apply'],
  ['on its lines is amended', CHECKED, 'line 15\n', 'amended', 'apply'],
  ['is amended where no check would judge a merge', {}, 'line 1\n', 'amended', 'applied'],
])('work on a file that a colleague changed %s', async (_, project, line, reuse, end) => {
  const documenting = write('readme', LINES.replace('line 15', 'documented'));
  const { plan, model, repository } = await world.given({
    project,
    files: { readme: LINES },
    model: {
      strategy: [step('docs')],
      steps: {
        docs: ({ brief }) =>
          isAmending(brief)
            ? line === 'line 15\n'
              ? [[documenting, finish()]]
              : []
            : [read('readme'), documenting],
      },
    },
  });
  repository.commit({ readme: LINES.replace(line, 'mended\n') });
  const requests = await during(model, () => plan.approve());
  const view = await plan.view();
  expect([view.steps[0].reuse, standing(view), requests.length]).toEqual([
    reuse,
    end,
    reuse === 'merged' ? 0 : 1,
  ]);
  if (end === 'applied') expect(repository.read('readme')).toMatch(/mended[\s\S]*documented/);
  else {
    expect(view.waiting.detail).toMatch(
      /^Nothing has landed.*approval is void[\s\S]* changed readme in /,
    );
    const isOnTheirLine = line === 'line 15\n';
    expect(/replaces what others wrote there, at readme:\d+/.test(view.waiting.detail)).toBe(
      isOnTheirLine,
    );
  }
  if (line !== 'line 15\n') return;
  expect(requests[0].brief).toMatch(/not in place[\s\S]*mended[\s\S]*line 15[\s\S]*documented/);
  const later = await plan.correct('docs', { guidance: 'Keep it short' });
  expect(later.waiting.detail).toMatch(/replaces what others wrote there, at readme:\d+/);
});
