import { call } from '../../support/model-server';
import { chooseTone, PROJECT } from './work';

const turns = (conversation: string, first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => `${conversation} ${first + index}`);

const CONFIG = turns('config', 0, 2);
const notesFrom = (turn: number) => [...turns('notes', turn, 3), ...CONFIG];
const RUNNER = turns('runner', 0, 1);
const EVERY_STEP = [...turns('stamp', 0, 1), ...RUNNER, ...turns('survey', 0, 2), ...notesFrom(0)];

/** All that correcting "runner" may ask: "config" read its file, and no other step did. */
export const CORRECTING_RUNNER = ['strategy 0', ...RUNNER, ...CONFIG];
export const CORRECTING_IN_CHILD = ['guide/strategy 0', ...turns('guide/pick', 0, 1)];

const UNSURE = { confidence_score: 0.2 };
const QUESTION = call('ask_user', { question: 'Which tone?', options: ['plain', 'warm'] });

const correctRunner = ({ plan }) => plan.correct('runner', { choose: 'vitest' });
const correctRunnerUnattended = ({ api, plan }) =>
  api.decisions.correct({ decision: `${plan.id}/runner`, choose: 'vitest' });
const approveAsReviewer = ({ reviewer, plan }) => reviewer.plans.approve({ plan: plan.id });

async function restoreFirstVersion({ plan }) {
  const checkpoints = await plan.checkpoints();
  await plan.rollback(checkpoints.find((it) => it.trigger === 'before_correction').checkpoint_id);
}

const approve = ({ plan, recorded }) => plan.approve({ expect: recorded.view.waiting.hash });
const resume = ({ plan }) => plan.resume();

type Act = (cast) => Promise<unknown>;

export interface Scene {
  /** Gates of the profile that differ from those of `trusted`. */
  gates?: object;
  project?: object;
  /** The folder of the repository that the project is. */
  folder?: string;
  /** Variations on the script in `work.ts`. */
  children?: boolean;
  layout?: object;
  midStep?: object;

  /** How its worker ends, in the middle of "notes". */
  stop?: 'shutdown' | 'crash';
  /** What people do once the plan first waits. */
  prepare?: Act;
  /** What people do once every worker is gone. */
  unattended?: Act;
  /** Where it stands in the recording. */
  stands: string;

  /** What a person does in a later version, if it does not go on by itself. */
  goOn?: Act;
  /** Whether that brings back the first saved version of the recording. */
  restores?: boolean;
  /** Every request that the model then gets, until the plan is at its apply gate or has landed. */
  asks: string[];
  /** Whether it then lands under its recorded approval. */
  lands?: boolean;
  /** The gate that a correction has to pass again. */
  asksAgainAt?: string;
  /** What a correction asks beyond the usual. */
  correctionAlsoAsks?: string[];
  /** How its result differs from the usual one. */
  result?: object;
}

/** Released recordings are held to these. Add scenes freely, and never weaken one. */
export const SCENES: Record<string, Scene> = {
  'decision-in-strategize': {
    gates: { decisions: 0.5 },
    layout: UNSURE,
    stands: 'decisions',
    goOn: approve,
    asks: ['strategy 2', ...EVERY_STEP],
  },
  'decision-in-step': {
    gates: { decisions: 0.5 },
    midStep: chooseTone(UNSURE),
    stands: 'decisions',
    goOn: approve,
    asks: notesFrom(2),
  },
  execute: {
    gates: { execute: 'ask' },
    stands: 'execute',
    goOn: approve,
    asks: EVERY_STEP,
    asksAgainAt: 'execute',
  },
  'child-plans': {
    gates: { child_plans: 'ask' },
    children: true,
    stands: 'child_plans',
    goOn: approve,
    asks: [
      ...turns('guide/strategy', 0, 2),
      ...turns('guide/pick', 0, 1),
      ...turns('guide/notes', 0, 3),
      ...turns('index/strategy', 0, 1),
      ...turns('index/list', 0, 1),
      ...CONFIG,
    ],
  },
  'revert-from-execute': {
    gates: { revert_from_execute: 'ask' },
    midStep: call('request_revision', { findings: 'The instructions are too vague' }),
    stands: 'revert_from_execute',
    goOn: approve,
    asks: [...turns('strategy', 0, 1), ...notesFrom(0)],
  },
  'revert-from-apply': {
    gates: { revert_from_apply: 'ask' },
    async prepare(cast) {
      cast.repository.git(['commit', '--allow-empty', '--message', 'A person was here']);
      await approveAsReviewer(cast);
    },
    stands: 'revert_from_apply',
    goOn: approve,
    asks: [],
    lands: true,
  },
  apply: {
    folder: 'shop',
    project: {
      network: ['registry.example.com'],
      checks: [...PROJECT.checks, { name: 'advice', run: 'true', required: false }],
    },
    stands: 'apply',
    asks: [],
  },
  'apply-after-a-fix': {
    project: { checks: [{ name: 'mended', run: 'test -e mended' }] },
    stands: 'apply',
    asks: [],
    // A correction drops every fix, so the check fails again.
    correctionAlsoAsks: turns('fix-checks-1', 0, 1),
    result: { more: { mended: 'mended\n' } },
  },
  'one-of-two-approvals': {
    project: { approvals: { required: 2 } },
    prepare: approveAsReviewer,
    stands: 'apply',
    asks: [],
  },
  'approved-with-no-worker': {
    unattended: approveAsReviewer,
    stands: 'queued',
    asks: [],
    lands: true,
  },
  question: {
    midStep: QUESTION,
    stands: 'answer',
    goOn: ({ api, plan, recorded }) =>
      api.plans.answer({ plan: plan.id, text: 'warm', expect: recorded.view.waiting.hash }),
    asks: notesFrom(2),
    result: { tone: 'warm' },
  },
  shutdown: { stop: 'shutdown', stands: 'processing', asks: notesFrom(2) },
  crash: { stop: 'crash', stands: 'processing', asks: notesFrom(3) },
  corrected: {
    async prepare(cast) {
      await cast.plan.correct('tone', { choose: 'formal', guidance: 'It is for customers' });
      await correctRunner(cast);
    },
    stands: 'apply',
    asks: [],
    result: { runner: 'vitest', tone: 'formal' },
  },
  'corrected-not-rebuilt': {
    unattended: correctRunnerUnattended,
    stands: 'queued',
    asks: CORRECTING_RUNNER,
    result: { runner: 'vitest' },
  },
  'corrected-mid-step': {
    stop: 'shutdown',
    unattended: correctRunnerUnattended,
    stands: 'queued',
    asks: ['strategy 0', ...RUNNER, ...notesFrom(2)],
    result: { runner: 'vitest' },
  },
  'corrected-then-restored': {
    children: true,
    prepare: ({ plan }) => plan.correct('guide/pick', { choose: 'pdf' }),
    stands: 'apply',
    goOn: (cast) => restoreFirstVersion(cast).then(() => resume(cast)),
    restores: true,
    asks: [],
  },
  'rolled-back-mid-step': {
    async prepare({ plan }) {
      const checkpoints = await plan.checkpoints();
      await plan.rollback(checkpoints.find((it) => it.paths.includes('notes/first')).checkpoint_id);
    },
    stands: 'resume',
    goOn: resume,
    asks: notesFrom(1),
  },
  'rolled-back-to-version': {
    prepare: (cast) => correctRunner(cast).then(() => restoreFirstVersion(cast)),
    stands: 'resume',
    goOn: resume,
    asks: [],
  },
  children: { children: true, stands: 'apply', asks: [] },
  'child-waiting': {
    children: true,
    midStep: QUESTION,
    stands: 'children',
    goOn: ({ api, recorded }) =>
      api.plans.answer({ plan: recorded.view.blocked_on[0], text: 'warm' }),
    asks: [...turns('guide/notes', 2, 3), ...CONFIG],
    result: { tone: 'warm' },
  },
};
