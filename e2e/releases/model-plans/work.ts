import {
  call,
  decide,
  type ModelRequest,
  read,
  run,
  script,
  step,
  write,
} from '../../support/model-server';

// The work that every scene does, with something for each section of a step's brief.
// Recorded conversations go on by this script, so add to it and leave its turns as they are.

export const FILES = {
  'AGENTS.md': 'Write short files.\n',
  LICENSE: 'MIT\n',
  'README.md': 'A shop\n',
  'src/cart.js': '// TODO: totals\n',
};

export const PROJECT = {
  network: false,
  checks: [{ name: 'runner', run: 'test -s runner' }],
  invariants: [{ name: 'licence', text: 'Keep the licence', protected: ['LICENSE'] }],
};

export const ACTION = {
  short_description: 'Set up tests',
  definition_of_done: 'The tests have a runner',
  inputs_schema: { type: 'object', properties: { area: { type: 'string' } } },
  invariants: ['Add no dependency'],
};

export const USE = { args: { area: 'cart' }, invariants: ['Be brief'] };

/** What the brief says was chosen for a key. */
const chosen = (brief: string, key: string) =>
  new RegExp(`^- ${key}: .* → (\\w+)`, 'm').exec(brief)?.[1];

const spawn = (key: string, more = {}) =>
  decide(key, {
    type: 'subplan_spawn',
    parent: 'group',
    child: { goal: key, definition_of_done: `The ${key} is written`, writes: [key] },
    ...more,
  });

function strategyOf({ children, layout }, { goal, brief }: ModelRequest) {
  if (brief.includes('# A reviewer corrected this decision')) return [];
  const notes = { parent: 'layout', needs: ['survey'], writes: ['notes'] };
  if (brief.includes('# Why the plan came back'))
    return [step('notes', { ...notes, instructions: 'Do notes, as revised.' })];
  if (goal === 'guide')
    return [read('README.md'), [step('pick', { chosen_option: 'html' }), step('notes')]];
  if (goal === 'index') return [step('list')];

  const first = [
    decide('layout', { chosen_option: 'flat', alternatives_considered: ['nested'], ...layout }),
    step('stamp'),
    step('runner', { chosen_option: 'jest', writes: ['runner'] }),
    step('survey', { parent: 'layout', writes: ['survey'] }),
  ];
  const group = [
    decide('group', { type: 'subplan_parallel_spawn', parent: 'layout' }),
    spawn('guide', { needs: ['survey'] }),
    spawn('index'),
  ];
  const rest = children ? group : [step('notes', notes)];
  return [read('README.md'), [...first, ...rest, step('config')]];
}

export const chooseTone = (more = {}) =>
  decide('tone', { type: 'implementation_choice', chosen_option: 'plain', ...more });

/** Most scenes stop in the middle of this step. */
function notesOf({ midStep = chooseTone() }, { goal, brief }: ModelRequest) {
  const folder = goal === 'guide' ? 'guide' : 'notes';
  const tone = (results: string[]) =>
    /^The answer: (\w+)/.exec(results[1])?.[1] ?? chosen(brief, 'tone') ?? 'plain';
  return [
    write(`${folder}/first`, 'first\n'),
    brief.includes('as revised') ? chooseTone() : midStep,
    ({ results }) => write(`${folder}/tone`, `${tone(results)}\n`),
  ];
}

/** The model's side of a scene. */
export function scriptOf(scene) {
  return script({
    strategy: (request) => strategyOf(scene, request),
    steps: {
      stamp: [run('echo stamped >> stamp')],
      runner: [({ brief }) => write('runner', `${chosen(brief, 'runner')}\n`)],
      survey: [
        [
          read('README.md'),
          call('search', { pattern: 'TODO', glob: 'src/**' }),
          call('list_files', { glob: 'src/**' }),
        ],
        ({ results }) => write('survey', `${results[0]}${results[1]}\n`),
      ],
      notes: (request) => notesOf(scene, request),
      config: [read('runner'), ({ results }) => write('config', results[0])],
      pick: [({ brief }) => write('guide/format', `${chosen(brief, 'pick')}\n`)],
      list: [write('index/list', 'list\n')],
      'fix-checks-1': [write('mended', 'mended\n')],
    },
  });
}

/** What the script leaves in the repository. */
export function resultOf({ children, runner = 'jest', tone = 'plain', format = 'html', more }) {
  const notes = children ? 'guide' : 'notes';
  return {
    ...FILES,
    stamp: 'stamped\n',
    runner: `${runner}\n`,
    survey: 'A shop\nsrc/cart.js:1: // TODO: totals\n',
    [`${notes}/first`]: 'first\n',
    [`${notes}/tone`]: `${tone}\n`,
    config: `${runner}\n`,
    ...(children && { 'guide/format': `${format}\n`, 'index/list': 'list\n' }),
    ...more,
  };
}

export const inFolder = (folder: string | undefined, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [folder ? `${folder}/${path}` : path, text]),
  );

/** Names a request by its conversation and by the replies that it holds, as in "guide/notes 2". */
export function labelOf({ goal, step: key, role, turn }: ModelRequest): string {
  const child = ['guide', 'index'].includes(goal) ? `${goal}/` : '';
  return `${child}${key ?? role} ${turn}`;
}
