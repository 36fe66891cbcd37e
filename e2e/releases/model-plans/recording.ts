import { expect } from 'vitest';
import { drive, eventually, standing } from '../../scenarios/support/plan';

export const MODEL_PLANS = 'model-plans';

/** Stands for the model's address, which is in each plan's spec but in no hash of a model's plan. */
export const MODEL_URL = 'http://recorded-model.invalid/v1';

/** Several plans are awaited at once, and asking more often would starve their worker. */
const POLL_MS = 400;

/** A plan that is driven and awaited through the API alone, whatever the tables look like. */
export function driveByApi(world, id: string) {
  const plan = drive(world, id);
  // For an instant after its last child ends, a parent waits for children and none is busy.
  const isAboutToWake = (view) => view.waiting?.for === 'children' && view.blocked_on.length === 0;
  plan.settled = () =>
    eventually(async () => {
      const view = await plan.view();
      expect(view.settled && !isAboutToWake(view), `It is still ${standing(view)}`).toBe(true);
      return view;
    }, POLL_MS);
  return plan;
}

export const savedVersions = (checkpoints) =>
  checkpoints.filter(({ trigger }) => trigger.startsWith('before_'));

async function askAboutDecisions(api, decisions) {
  const answers = {};
  for (const { key, decision_id: decision, superseded_by } of decisions) {
    if (superseded_by || !['runner', 'survey', 'notes', 'tone', 'pick'].includes(key)) continue;
    answers[key] = {
      explanation: await api.decisions.explain({ decision }),
      preview: await api.decisions
        .previewCorrection({ decision, choose: 'another' })
        .catch(({ status, code }) => ({ refused: { status, code } })),
    };
  }
  return answers;
}

/** What the API says of a plan, of its saved versions, and of its children. */
export async function askAbout(api, plan: string) {
  const view = await api.plans.get({ plan });
  const tree = await api.plans.tree({ plan });
  const { checkpoints } = await api.plans.checkpoints({ plan });
  const versions = {};
  for (const { checkpoint_id: at } of savedVersions(checkpoints)) {
    versions[at] = {
      tree: await api.plans.tree({ plan, at }),
      diff: await api.plans.diff({ plan, at }),
    };
  }
  return {
    view,
    tree,
    diff: await api.plans.diff({ plan }),
    log: await api.plans.log({ plan, limit: 1000 }),
    checkpoints,
    versions,
    decisions: await askAboutDecisions(api, tree.decisions),
    children: await Promise.all(view.children.map((child) => askAbout(api, child))),
  };
}
