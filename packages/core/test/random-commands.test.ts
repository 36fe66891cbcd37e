import fc from 'fast-check';
import { expect, test } from 'vitest';
import { childIdsOf, isFinal, PHASES, STATES_OF_PHASE } from '../src';
import { named, said, simulate } from './simulation';
import { type Team, teamOf } from './team';

const error = { code: 'broken', message: 'It broke' };
const pick = (items, index: number) => items[index % items.length];

const someone = (n: number) => named(pick(['author', 'ada', 'ben'], n));
const RULES = [
  undefined,
  { required: 0, allow_author: false },
  { required: 2, allow_author: true },
  { required: 2, allow_author: false },
];

/** The server does this in the transaction of a rollback. */
function restoreChildren(simulation, { version, at }, by) {
  for (const id of version ? childIdsOf(version) : []) {
    const checkpoint = simulation.world.checkpoints.find(
      (it) => it.planId === id && it.version && it.at >= at,
    );
    if (!checkpoint) continue;
    simulation.send({ type: 'restore_child', checkpoint, by }, id);
    restoreChildren(simulation, checkpoint, by);
  }
}

/** A report about one of a plan's steps that `fits`, if it has any. */
const ofStep = (type: string, fits, more) => (it, id, n) => {
  const step = pick(
    it.plan(id).steps.filter((step) => step.key !== 'kid' && fits(step)),
    n,
  );
  if (step) it.report(type, { key: step.key, ...more(step) }, id);
};
const isAtWork = ({ status, summary, stop }) => status === 'running' && summary === null && !stop;

const MISHAPS = {
  goAhead: ofStep(
    'step_started',
    ({ status, run }) => status === 'pending' && !run,
    () => ({ sources: [], aheadOn: {} }),
  ),
  endAhead: ofStep(
    'step_finished',
    (step) => step.isAhead && isAtWork(step),
    ({ key }) => ({ summary: key, sources: [], effect: null, result: { reads: [] } }),
  ),
  setAside: ofStep('step_set_aside', isAtWork, () => ({ why: 'Too early' })),
  askInStep: ofStep('step_stopped', isAtWork, ({ key }) => ({
    stop: { wait: { for: 'answer', hash: key, reason: 'Which?' } },
  })),
  failInStep: ofStep(
    'step_stopped',
    (step) => !step.isAhead && isAtWork(step),
    () => ({ stop: { error } }),
  ),
  fail: (it, id) => it.report('failed', { error }, id),
  postpone: (it, id) => it.report('postponed', { error }, id),
  interrupt: (it, id) => it.report('interrupted', {}, id),
  ask: (it, id) =>
    it.report('parked', { waiting: { for: 'answer', hash: 'question', reason: 'Which?' } }, id),
  overspend: (it, id) => it.report('parked', { waiting: { for: 'budget', reason: 'Spent' } }, id),
  revise: (it, id) => it.report('revision_requested', { findings: 'Too tight', hash: 'call' }, id),
  drift: (it, id) => it.report('drifted', { findings: 'It moved' }, id),
  conflict: (it, id) =>
    it.plan(id).steps.some(({ child }) => child) &&
    it.report('child_conflicted', { key: 'kid', paths: ['a'] }, id),
  skipAhead: (it, id) => it.report('landed', { result: { resource: 'app', status: 'landed' } }, id),
  crash(it, id) {
    it.world.now += 60_000;
    it.claim(id);
  },
  reject: (it, id, n) => it.person('reject', { reason: 'No', by: someone(n) }, id),
  revert: (it, id, n) =>
    it.person('revert', { by: someone(n), reason: n % 2 ? 'Again' : undefined }, id),
  approve: (it, id, n) => it.person('approve', { by: someone(n) }, id),
  say: (it, id, n) =>
    it.person(
      'say',
      {
        by: someone(n),
        ...said('Also this', {
          isUrgent: n % 2 === 0,
          isApproved: n % 3 > 0,
          step: n % 5 === 0 ? 'b' : undefined,
        }),
      },
      id,
    ),
  recheck: (it, id) => it.person('recheck', {}, id),
  requestChanges: (it, _, n) => it.person('request_changes', { reason: 'No', by: someone(n) }),
  withdraw: (it, _, n) => it.person('withdraw', { by: someone(n) }),
  freeze: (it) =>
    Object.assign(it.world.controls, { freeze: { by: 'admin', reason: 'Wait', at: 0 } }),
  changeRules: (it, _, n) => Object.assign(it.world.controls, { rules: pick(RULES, n) }),
  cancel: (it, id, n) => n % 3 === 0 && it.person('cancel', {}, id),
  correct(it, id, n) {
    const decisionId = pick(it.inForce(id), n).decision_id;
    it.person(
      'correct',
      {
        decisionId,
        guidance: 'Otherwise',
        mode: n % 4 ? 'revert' : 'append',
        strict: false,
        by: someone(n),
      },
      id,
    );
  },
  rollback(it, id, n) {
    const all = new Map(
      it.world.checkpoints.filter(({ planId }) => planId === id).map((mark) => [mark.id, mark]),
    );
    const checkpoint = pick([...all.values()], n);
    let ancestor = it.plan(id).content.head;
    while (ancestor && ancestor !== checkpoint?.id) ancestor = all.get(ancestor)?.parentId;
    const command = { checkpoint, current: Boolean(ancestor), by: someone(n) };
    if (checkpoint && !it.person('rollback', command, id))
      restoreChildren(it, checkpoint, someone(n));
  },
};

/** What moves a plan on: a worker if it is due, and otherwise the person that it waits for. */
function help(simulation, team: Team, id) {
  simulation.world.now += 1;
  const { status, lease, review } = simulation.plan(id);
  const [{ waiting, state }, { dueAt, worker }, { objections }] = [status, lease, review];
  if (dueAt !== null) {
    if (!worker) simulation.world.now = Math.max(simulation.world.now, dueAt);
    return simulation.work(id, { withChild: true });
  }
  if (waiting?.for === 'freeze') {
    simulation.world.controls.freeze = null;
    return simulation.send({ type: 'thaw' });
  }
  if (waiting?.gate === 'apply' && objections.length > 0) {
    return simulation.person('withdraw', { by: named('admin'), of: objections[0].by.id });
  }
  if (waiting?.gate) return simulation.person('approve', { by: team.newcomer() }, id);
  if (waiting?.for === 'answer') return simulation.person('answer', { text: 'That' }, id);
  if (waiting?.for === 'budget') return simulation.person('budget', { usd: 9 }, id);
  return simulation.person(state === 'constrained' ? 'revert' : 'resume', {}, id);
}

function expectLawfulMove({ before, after }) {
  expect(STATES_OF_PHASE[after.phase]).toContain(after.status.state);
  if (!before) return;
  const step = PHASES.indexOf(after.phase) - PHASES.indexOf(before.phase);
  const isRollback = after.status.waiting?.for === 'resume';
  const isBackAtGate = after.status.waiting?.gate === 'apply' && !before.landing.intent;
  const isSaidTo = after.messages.length > before.messages.length;
  if (
    step > 1 ||
    (step < 0 && after.phase !== 'strategize' && !isRollback && !isBackAtGate && !isSaidTo)
  ) {
    expect.fail(`${before.phase} led to ${after.phase}`);
  }
  if (after.phase === 'apply' && after.status.state !== 'cancelled')
    expect(after.checks.checked).not.toBeNull();
  if (after.status.state === 'applied' && before.status.state !== 'applied')
    expect(before.phase).toBe('apply');
  if (
    before.status.state === 'cancelled' ||
    (before.status.state === 'applied' && !before.parentId)
  ) {
    expect({ ...after, updatedAt: 0 }).toEqual({ ...before, updatedAt: 0 });
  }
  expect(after.attempt).toBeGreaterThanOrEqual(before.attempt);
}

function isStranded(plan, { plans, controls }) {
  if (isFinal(plan) || plan.lease.dueAt !== null) return false;
  if (plan.status.waiting?.for === 'freeze') return controls.freeze === null;
  if (plan.status.waiting?.for === 'parent') {
    const parent = plans.get(plan.parentId);
    return isFinal(parent) || !childIdsOf(parent).includes(plan.id);
  }
  if (plan.status.waiting?.for !== 'children')
    return !plan.status.waiting && !['errored', 'constrained'].includes(plan.status.state);
  const isActive = (child) =>
    child.lease.dueAt !== null || (child.status.waiting && child.status.waiting.for !== 'parent');
  return !childIdsOf(plan).some((id) => isActive(plans.get(id)));
}

const moves = fc.array(
  fc.record({
    mishap: fc.option(fc.constantFrom(...Object.keys(MISHAPS)), { freq: 3 }),
    helpings: fc.nat(12),
    target: fc.nat(50),
    n: fc.nat(50),
  }),
  { minLength: 5, maxLength: 40 },
);

test('under any commands no phase or rule is skipped, nothing follows an end, and no plan is stranded', () => {
  const ends = new Set();
  const holds = new Set();
  const property = fc.property(
    fc.constantFrom('manual', 'supervised', 'full-auto'),
    fc.constantFrom(...RULES),
    fc.boolean(),
    moves,
    (profile, rules, startsLate, sequence) => {
      const simulation = simulate(profile, rules);
      const team = teamOf(simulation);
      const { world } = simulation;
      // Few sequences get as far as Apply by themselves.
      if (startsLate) simulation.runUntil((plan) => plan.checks.checked);
      const movable = () =>
        [...world.plans.values()].filter(
          (it) => !isFinal(it) && !['children', 'parent'].includes(it.status.waiting?.for),
        );
      const check = () => {
        for (const { before, after } of world.history.splice(0)) {
          expectLawfulMove({ before, after });
          const held = after.status.waiting?.gate ?? after.status.waiting?.for;
          if (before?.phase === 'apply' && ['apply', 'freeze'].includes(held)) holds.add(held);
        }
        expect(
          [...world.plans.values()].filter((plan) => isStranded(plan, world)).map(({ id }) => id),
        ).toEqual([]);
      };

      for (const { mishap, helpings, target, n } of sequence) {
        for (
          let done = 0;
          done < (startsLate ? helpings % 2 : helpings) && movable().length > 0;
          done++
        )
          help(simulation, team, pick(movable(), target).id);
        world.now += 1;
        if (mishap) MISHAPS[mishap](simulation, pick([...world.plans.keys()], target), n);
        check();
      }
      // Whatever has happened, ordinary help brings the whole tree to an end.
      for (let done = 0; movable().length > 0 && done < 1000; done++)
        help(simulation, team, movable().at(-1).id);
      check();
      expect(
        [...world.plans.values()].filter((plan) => !isFinal(plan)).map(({ id }) => id),
      ).toEqual([]);
      const { status, messages } = simulation.plan();
      if (status.state === 'applied')
        expect(messages.filter(({ isHeard }) => !isHeard)).toEqual([]);
      ends.add(simulation.plan().status.state);

      const numbers = [...world.decisions.values()].map(
        (it) => `${it.plan_id} ${it.sequence_number}`,
      );
      expect(new Set(numbers).size).toBe(numbers.length);
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) });
  expect([...holds].sort()).toEqual(['apply', 'freeze']);
  expect([...ends].sort()).toEqual(['applied', 'cancelled']);
});
