import { expect, vi } from 'vitest';

/** Just under the limit of a test, so that a failure says what was awaited. */
const PATIENCE_MS = 290_000;
const BUSY = {
  name: 'busy',
  text: 'SELECT FROM plans WHERE root_plan_id = $1 AND due_at IS NOT NULL',
};

export const eventually = (check, interval = 50) =>
  vi.waitFor(check, { timeout: PATIENCE_MS, interval });

/** A plan, driven through the API. Each verb waits through all that follows by itself. */
export function drive(world, id: string) {
  const { api, pool } = world;
  const plan = { plan: id };
  const move = async (verb: string, input = {}) => {
    await api.plans[verb]({ ...plan, ...input });
    return handle.settled();
  };
  const handle = {
    id,
    view: () => api.plans.get(plan),
    until: (holds) =>
      eventually(async () => {
        const view = await handle.view();
        expect(
          holds(view),
          JSON.stringify([view.phase, view.state, view.waiting, view.error]),
        ).toBeTruthy();
        return view;
      }, 150),
    async settled() {
      // Asking the API this often would take half of the machine.
      const isIdle = async () => (await pool.query({ ...BUSY, values: [id] })).rowCount === 0;
      await vi.waitUntil(isIdle, { timeout: PATIENCE_MS, interval: 80 });
      return handle.until((view) => view.settled);
    },
    approve: (input?) => move('approve', input),
    reject: (reason: string) => move('reject', { reason }),
    answer: (text: string) => move('answer', { text }),
    budget: (limits) => move('budget', limits),
    say: (text: string, more = {}) => move('say', { text, ...more }),
    resume: () => move('resume'),
    revert: (reason?: string) => move('revert', { reason }),
    cancel: () => move('cancel'),
    rollback: (checkpoint: string) => move('rollback', { checkpoint }),
    preview: (key: string, how = {}) =>
      api.decisions.previewCorrection({ decision: `${id}/${key}`, ...how }),
    async correct(key: string, how) {
      await api.decisions.correct({ decision: `${id}/${key}`, ...how });
      return handle.settled();
    },
    diff: (input = {}) => api.plans.diff({ ...plan, ...input }),
    changed: async () => (await handle.diff()).files.map(({ path }) => path),
    tree: (input = {}) => api.plans.tree({ ...plan, ...input }),
    decisions: async () => (await handle.tree()).decisions.filter((it) => !it.superseded_by),
    log: async () => (await api.plans.log({ ...plan, limit: 1000 })).entries,
    calls: async () => (await handle.log()).filter(({ kind }) => kind === 'tool'),
    checkpoints: async () => (await api.plans.checkpoints(plan)).checkpoints,
    child: async (key: string) =>
      drive(world, (await handle.view()).steps.find((step) => step.key === key).child_plan_id),
  };
  return handle;
}

/** Where a plan stands, in a word or two: the open gate, what it waits for, its error, or its state. */
export function standing({ state, waiting, error }) {
  if (state === 'errored') return `errored: ${error.code}`;
  return waiting?.gate ?? waiting?.for ?? state;
}

export const byKey = (view, field: string) =>
  Object.fromEntries(view.steps.map((step) => [step.key, step[field]]));

/** A promise to settle from outside, for a model that answers only when the test says so. */
export function deferred() {
  const held = {};
  held.promise = new Promise((resolve) => Object.assign(held, { resolve }));
  return held;
}
