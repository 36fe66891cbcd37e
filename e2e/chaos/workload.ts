import {
  call,
  decide,
  type ModelRequest,
  read,
  run,
  script,
  step,
  write,
} from '../support/model-server';
import type { Chance } from './chance';

// The plans of a run, what the model says to each, and what each lands when nothing disturbs it.

const PLANS_A_REPOSITORY = 4;
export const ANSWER = 'Tuesday';
export const CORRECTION = 'blue';
export const MESSAGE = 'Leave a note';
/** The model paints this as red, so a plan and its variant land the same files. */
export const OTHER_RED = 'crimson';
export const FIRST_FILES = { 'README.md': 'Hello\n', '.gitignore': 'deps\n', TALLY: 'start\n' };
export const PROJECT = {
  setup: 'mkdir deps && echo once > deps/word',
  checks: [{ name: 'whole', run: 'sleep 0.1 && test -s README.md && test -s deps/word' }],
};

const logged = (folder: string) => ({ [`${folder}/log`]: 'once', [`${folder}/copy`]: 'once' });
const painted = (folder: string, colour: string) => ({
  ...logged(folder),
  [`${folder}/colour`]: colour,
  [`${folder}/trim`]: colour,
});
const family = (folder: string, colour: string) => ({
  ...painted(`${folder}/left`, colour),
  ...logged(`${folder}/right`),
  [`${folder}/joined`]: `${colour}\nonce`,
});

interface Kind {
  task: 'log' | 'ask' | 'paint' | 'family' | 'tally' | 'spread';
  lands(folder: string): Record<string, string>;
  /** The decision to correct: at the apply gate, or `early`, as soon as its step is done. */
  corrects?: string;
  early?: boolean;
  /** What the reviewer does besides: at the apply gate, or for an `early` message while its step runs. */
  also?: 'say' | 'edit' | 'try';
  /** Its apply gate is never approved. */
  withheld?: boolean;
}

const KINDS: Kind[] = [
  { task: 'log', lands: () => ({}), withheld: true },
  { task: 'ask', lands: (folder) => ({ [`${folder}/day`]: `The answer: ${ANSWER}` }) },
  { task: 'paint', lands: (folder) => painted(folder, CORRECTION), corrects: 'colour' },
  { task: 'paint', lands: (it) => painted(it, CORRECTION), corrects: 'colour', early: true },
  { task: 'family', lands: (folder) => family(folder, 'red') },
  { task: 'family', lands: (folder) => family(folder, CORRECTION), corrects: 'left/colour' },
  {
    task: 'spread',
    lands: (it) => ({
      ...logged(`${it}/one`),
      ...logged(`${it}/two`),
      [`${it}/ask/day`]: `The answer: ${ANSWER}`,
      [`${it}/peek/saw`]: 'once',
    }),
  },
  { task: 'log', lands: (it) => ({ ...logged(it), [`${it}/note`]: 'told' }), also: 'say' },
  {
    task: 'log',
    lands: (it) => ({ ...logged(it), [`${it}/note`]: 'told' }),
    also: 'say',
    early: true,
  },
  { task: 'log', lands: (it) => ({ ...logged(it), [`${it}/by-hand`]: 'mine' }), also: 'edit' },
  { task: 'paint', lands: (folder) => painted(folder, 'red'), also: 'try' },
  // These share a file, so the later one to land is amended, and must be approved again.
  { task: 'tally', lands: logged },
  { task: 'tally', lands: logged },
];

export interface Order extends Kind {
  /** Also the plan's key, and the folder that it writes. */
  name: string;
  intent: string;
  profile: string;
  repository: number;
}

export function ordersOf(chance: Chance, count: number): Order[] {
  const profiles = chance.deal(['manual', 'supervised', 'trusted'], count, 'profile');
  return chance.deal(KINDS, count, 'kind').map((kind, at) => {
    const name = `p${String(at + 1).padStart(4, '0')}`;
    const repository = Math.floor(at / PLANS_A_REPOSITORY);
    return { ...kind, name, intent: `${kind.task} ${name}`, profile: profiles[at], repository };
  });
}

/** The files of a repository after these orders. The lines of TALLY are sorted. */
export function undisturbed(orders: Order[]): Record<string, string> {
  const first = Object.entries(FIRST_FILES).map(([path, text]) => [path, text.trimEnd()]);
  const tallied = orders.filter(({ task }) => task === 'tally').map(({ name }) => name);
  return Object.assign(
    Object.fromEntries(first),
    { TALLY: ['start', ...tallied].sort().join('\n') },
    ...orders.map((order) => order.lands(order.name)),
  );
}

/** A step that is redone for what it read opens with the very request that it opened with before. */
export const mayRecur = ({ step, turn }: { step?: string | null; turn: number }) =>
  step === 'tally' && turn === 0;

/** Acts once on a message, at whatever turn it comes, and otherwise goes on as if it had not. */
function withMessage(request: ModelRequest, folder: string, respond) {
  const note = run(`mkdir -p ${folder} && echo told >> ${folder}/note`);
  const { messages } = request.body;
  if (!request.step || !JSON.stringify(messages).includes(MESSAGE)) return respond(request);
  const turn = messages
    .filter((it) => it.tool_calls)
    .findIndex((it) => JSON.stringify(it).includes('echo told'));
  if (turn < 0) return note;
  return respond({
    ...request,
    turn: request.turn - 1,
    results: request.results.toSpliced(turn, 1),
  });
}

/** A pure function of the request. Commands leave a process behind, named `mark`, if they can. */
export function modelFor(mark: string) {
  return (request: ModelRequest) => {
    const [task, folder] = request.goal.split(' ');
    const own = (key: string, more = {}) => step(key, { writes: [`${folder}/**`], ...more });
    const child = (key: string, childTask: string) =>
      decide(key, {
        type: 'subplan_spawn',
        parent: 'both',
        child: { goal: `${childTask} ${folder}/${key}`, definition_of_done: 'Done' },
      });
    const strategies = {
      log: [own('log')],
      ask: [own('ask')],
      paint: [own('colour'), own('log'), own('trim', { needs: ['colour'] })],
      family: [
        decide('both', { type: 'subplan_parallel_spawn' }),
        child('left', 'paint'),
        child('right', 'log'),
        own('join', { needs: ['left', 'right'] }),
      ],
      // These run at once. "peek" does not say that it needs "one", so it is amended if it was early.
      spread: ['one', 'two', 'ask', 'peek'].map((key) =>
        step(key, { writes: [`${folder}/${key}`] }),
      ),
      tally: [own('log'), step('tally', { writes: ['TALLY'] })],
    };
    const isCorrected = request.brief.includes('# A reviewer corrected');
    const colour = request.brief.includes(CORRECTION) ? CORRECTION : 'red';
    const lastResult =
      (path: string) =>
      ({ results }) =>
        write(`${folder}/${path}`, results.at(-1));
    const linger = `(exec -a ${mark} sleep 600) & sleep 0.2`;
    const logIn = (place: string) => [
      run(`${linger}; mkdir -p ${folder}/${place} && cat deps/word >> ${folder}/${place}log`),
      read(`${folder}/${place}log`),
      lastResult(`${place}copy`),
    ];
    const saw = (text: string) =>
      write(`${folder}/peek/saw`, /^\+?once/m.test(text) ? 'once' : 'nothing');
    const respond = script({
      strategy: [isCorrected ? own('colour', { chosen_option: colour }) : strategies[task]],
      steps: {
        log: logIn(''),
        one: logIn('one/'),
        two: logIn('two/'),
        peek: request.brief.includes('# Your earlier work')
          ? [saw(request.brief)]
          : [run(`cat ${folder}/one/copy || true`), ({ results }) => saw(results[0])],
        ask: [
          call('ask_user', { question: 'Which day?' }),
          lastResult(task === 'spread' ? 'ask/day' : 'day'),
        ],
        colour: [
          write(`${folder}/colour`, `${colour}\n`),
          call('finish', { summary: `Painted it ${colour}.` }),
        ],
        trim: [read(`${folder}/colour`), lastResult('trim')],
        // By the time that it is amended, its command has been replayed on the new files.
        join: request.brief.includes('# Your earlier work')
          ? []
          : [run(`cd ${folder} && cat left/trim right/copy >> joined`)],
        tally: [read('TALLY'), write('TALLY', `${request.results[0]}${folder}\n`)],
      },
    });
    return withMessage(request, folder, respond);
  };
}
