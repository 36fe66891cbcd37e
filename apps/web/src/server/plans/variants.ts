import type { ApiInputs, ApiOutputs, Compared } from '@coppice/core/api';
import { inheritProfile, withPresentNames } from '@coppice/core/api';
import { CoppiceError } from '@coppice/core/base';
import type { Actor } from '@coppice/core/definitions';
import type { Copy } from '@coppice/core/lifecycle';
import type { Plan, PlanSpec } from '@coppice/core/plan';
import type { Db } from '@coppice/db';
import {
  findDecision,
  findPlan,
  loadCatalog,
  loadPlan,
  type Transition,
  transact,
  viewPlans,
} from '@coppice/db';
import type { Context } from '../routes/route';
import { readDiff } from './changes';
import { decideAs } from './decide-as';
import { offeredTo, personOf, viewPlan } from './move';

type Inputs = ApiInputs['plans'];
type Alternative = { choose: string } | { guidance: string } | { actor: Actor };

function describeAlternative(alternative: Alternative): string {
  if ('actor' in alternative) return `Done by ${alternative.actor.name}`;
  return 'choose' in alternative ? alternative.choose : alternative.guidance;
}

/** A decision's key, after those of the steps that lead to its plan from the root. */
async function addressOf(transition: Transition, planId: string, key: string): Promise<string> {
  const { parentId } = await transition.load(planId);
  if (!parentId) return key;
  const step = (await transition.load(parentId)).steps.find(({ child }) => child?.id === planId);
  if (!step) throw new CoppiceError('conflict', 'That child plan has been replaced by another.');
  return addressOf(transition, parentId, `${step.key}/${key}`);
}

async function listAlternatives(
  db: Db,
  { choose = [], guidance = [], actors = [] }: Inputs['try'],
): Promise<Alternative[]> {
  const catalog = await loadCatalog(db);
  const alternatives = [
    ...[...new Set(choose)].map((it) => ({ choose: it })),
    ...[...new Set(guidance)].map((it) => ({ guidance: it })),
    ...[...new Set(actors)].map((it) => ({ actor: catalog.available('actor', it) })),
  ];
  if (alternatives.length === 0)
    throw new CoppiceError('invalid', 'Give an option, guidance or an actor to try.');
  return alternatives;
}

/** Each variant is a copy of the root, in which that one decision is then corrected. */
export async function tryVariants(
  context: Context,
  input: Inputs['try'],
): Promise<ApiOutputs['plans']['try']> {
  const { caller } = context;
  const by = personOf(context);
  const alternatives = await listAlternatives(context.db, input);
  const decision = await findDecision(context.db, input.decision);
  const variants = await transact(context.store, decision.plan_id, async (transition) => {
    const { rootId } = await transition.load(decision.plan_id);
    const root = await transition.load(rootId);
    const catalog = await loadCatalog(transition.db);
    const renamed = (own: PlanSpec): PlanSpec => withPresentNames(catalog, own, root.createdAt);
    const spec = renamed(root.spec);
    const profile = inheritProfile(
      caller,
      catalog,
      transition.surroundings.settings,
      spec,
      spec.project,
    );
    const address = await addressOf(transition, decision.plan_id, decision.key);
    const copies = new Map<Copy, Alternative>();
    for (const alternative of alternatives) {
      const trial = { decision: address, choice: describeAlternative(alternative) };
      copies.set(
        await transition.copy(rootId, {
          by,
          trial,
          adapt: (own) => ({ ...renamed(own), profile }),
        }),
        alternative,
      );
    }
    const ids = [...copies.keys()].map(({ outcome }) => outcome.plan.id);
    await decideAs(transition, caller, rootId, { type: 'try', by, ids, decision: address });
    for (const [copy, alternative] of copies) {
      const [planId, decisionId] = [
        copy.ids.get(decision.plan_id),
        copy.ids.get(decision.decision_id),
      ];
      if (!planId || !decisionId)
        throw new CoppiceError('conflict', 'The strategy of that child plan is not finished.');
      await decideAs(
        transition,
        caller,
        planId,
        'actor' in alternative
          ? { type: 'recast', by, decisionId, ...alternative }
          : { type: 'correct', by, decisionId, mode: 'revert', strict: false, ...alternative },
      );
    }
    return Promise.all(ids.map((id) => transition.load(id)));
  });
  const views = await viewPlans(context.db, variants, context.origin);
  return { plans: views.map((view) => offeredTo(caller, view)) };
}

async function choiceOf(db: Db, { id, links: { trial } }: Plan, address: string): Promise<string> {
  if (trial?.decision === address) return trial.choice;
  return findDecision(db, `${id}/${address}`).then(
    ({ chosen_option }) => chosen_option,
    (error) => {
      if (error instanceof CoppiceError && error.code === 'not_found') return 'Withdrawn';
      throw error;
    },
  );
}

export async function compareVariants(
  context: Context,
  input: Inputs['compare'],
): Promise<ApiOutputs['plans']['compare']> {
  const { db } = context;
  const { id, links } = await loadPlan(db, (await findPlan(db, input.plan)).rootId);
  const plans: Plan[] = [];
  for (const member of [id, ...links.variants].sort()) plans.push(await loadPlan(db, member));
  const tried = new Set(plans.flatMap((plan) => plan.links.trial?.decision ?? []));
  const variants: Compared[] = [];
  for (const plan of plans) {
    const view = await viewPlan(context, plan);
    const { files } = await readDiff(db, { plan: plan.id, whole: false });
    const total = (field: 'additions' | 'deletions'): number =>
      files.reduce((sum, file) => sum + file[field], 0);
    const choices: Compared['choices'] = [];
    for (const decision of tried)
      choices.push({ decision, choice: await choiceOf(db, plan, decision) });
    const diff = { files: files.length, added: total('additions'), removed: total('deletions') };
    variants.push({
      plan_id: plan.id,
      choices,
      diff,
      checks: view.checks,
      usage: view.usage,
      plan: view,
    });
  }
  return { variants };
}
