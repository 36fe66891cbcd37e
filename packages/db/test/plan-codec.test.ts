import { expect, test } from 'vitest';
import { decode, encode } from '../src/plan-codec';

// Each field has a value of its own, so that one which lands in the wrong place shows.

const FIRST_STATE = {
  goal: 'Set up tests',
  invariants: [{ name: 'tidy' }],
  base: { revisions: { app: 'revision' }, checkpoint: null },
  cuts: [[3, 7]],
  assignment: { run: 'strategy-run' },
  strategy: 'Two steps',
  survey: { runs: ['earlier-run'] },
  estimate: { risk: 'low' },
  checks: [{ name: 'tests', passed: true }],
  checked: { hash: 'checked-hash' },
};

const STRATEGY = {
  request: { run: 'strategy-run' },
  summary: 'Two steps',
  reads: { runs: ['earlier-run'] },
  estimate: { risk: 'low' },
};

const FIRST_PROGRESS = {
  ...FIRST_STATE,
  waiting: { for: 'resume', reason: 'Rolled back' },
  error: { code: 'drift' },
  budget: { usd: 5, model_calls: 50 },
  isolated: true,
  interrupted: true,
  nudged: false,
  verdicts: [{ gate: 'execute' }],
  steerers: [{ id: 'ann' }],
  objections: [{ reason: 'Too wide' }],
  passed: { hash: 'passed-hash' },
  strict: true,
  setback: { cause: 'findings' },
  openCorrections: ['attempt'],
  checksFor: 'checks-hash',
  intent: { resource: 'app' },
  results: [{ resource: 'docs' }],
  counts: {
    reversions: 1,
    drifts: 2,
    fixRounds: 3,
    crashes: 4,
    retries: 5,
    stalledAt: 6,
    drifting: false,
  },
};

const PROGRESS = {
  goal: 'Set up tests',
  invariants: [{ name: 'tidy' }],
  waiting: { for: 'resume', reason: 'Rolled back' },
  error: { code: 'drift' },
  budget: { usd: 5, model_calls: 50 },
  isolated: true,
  content: { base: FIRST_STATE.base, undone: [[3, 7]] },
  strategy: STRATEGY,
  lease: { interrupted: true, nudged: false },
  stalls: { crashes: 4, retries: 5, atSeq: 6 },
  review: {
    verdicts: [{ gate: 'execute' }],
    contributors: [{ id: 'ann' }],
    objections: [{ reason: 'Too wide' }],
    passed: { hash: 'passed-hash' },
    waivers: [],
    commitMessage: null,
  },
  rebuild: {
    strict: true,
    isFreeDrift: false,
    pendingReversion: { cause: 'findings' },
    openCorrections: ['attempt'],
  },
  reversions: { findings: 1, drift: 2 },
  checks: {
    results: FIRST_STATE.checks,
    forHash: 'checks-hash',
    fixRounds: 3,
    checked: { hash: 'checked-hash' },
  },
  baseChecks: { forBase: null, results: [] },
  messages: [],
  links: {
    variants: [],
    trial: null,
    isPicked: false,
    sources: [],
    follows: null,
    followedBy: [],
    rework: null,
    round: null,
    landedSql: {},
  },
  stepActors: {},
  landing: { intent: { resource: 'app' }, results: [{ resource: 'docs' }] },
};

const FIRST_VERSION = {
  ...FIRST_STATE,
  phase: 'execute',
  state: 'complete',
  decisions: ['root'],
  head: 'checkpoint',
  steps: [
    { key: 'a', run: 'run-of-a', child: null },
    { key: 'b', run: null, child: { id: 'child', brief: 'digest', follows: true } },
  ],
};

const NO_REUSE = {
  reuse: null,
  effect: null,
  ignored: [],
  isSentBack: false,
  incomplete: null,
  granted: [],
  isAhead: false,
  stop: null,
};

const VERSION = {
  goal: 'Set up tests',
  invariants: [{ name: 'tidy' }],
  phase: 'execute',
  state: 'complete',
  stepActors: {},
  decisions: ['root'],
  content: { base: FIRST_STATE.base, head: 'checkpoint', undone: [[3, 7]] },
  strategy: STRATEGY,
  steps: [
    { ...NO_REUSE, key: 'a', run: { id: 'run-of-a', journal: 'run-of-a' }, child: null },
    {
      ...NO_REUSE,
      key: 'b',
      run: null,
      child: { id: 'child', inherited: 'digest', follows: true },
    },
  ],
  checks: {
    results: FIRST_STATE.checks,
    forHash: 'checked-hash',
    fixRounds: 0,
    checked: { hash: 'checked-hash' },
  },
};

const KINDS = [
  ['progress', PROGRESS, FIRST_PROGRESS],
  ['version', VERSION, FIRST_VERSION],
];

test.each(KINDS)(
  'a %s in the first format, which has no number, is upgraded',
  (kind, now, first) => {
    expect(decode(kind, first)).toEqual(now);
  },
);

test.each(KINDS)('a %s is stored with its format, and comes back as it was', (kind, value) => {
  const stored = encode(kind, value);
  expect(stored.format).toBeGreaterThan(1);
  expect(decode(kind, stored)).toEqual(value);
});

test.each(KINDS)('a %s in a newer format is refused', (kind, value) => {
  const stored = encode(kind, value);
  expect(() => decode(kind, { ...stored, format: stored.format + 1 })).toThrow(
    expect.objectContaining({ code: 'database_newer' }),
  );
});

test('a version that was saved before its checks had passed has none that count', () => {
  expect(decode('version', { ...FIRST_VERSION, checked: null }).checks.forHash).toBeNull();
});

test('characters that PostgreSQL refuses are replaced', () => {
  expect(encode('progress', { ...PROGRESS, goal: 'a\0b\ud800' }).goal).toBe('a\uFFFDb\uFFFD');
});
