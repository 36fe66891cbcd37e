import {
  type ApiOutputs,
  type Person,
  type PersonCommand,
  type Plan,
  type PlanView,
  resumeSummary,
} from '@coppice/core';
import { findPlan, rehearse, transact, viewPlans } from '@coppice/db';
import type { Context } from '../routes/route';

type Unsigned<Command> = Command extends unknown ? Omit<Command, 'by'> : never;

export function personOf({ caller }: Context): Person {
  return { id: caller.personId, name: caller.name };
}

export async function viewPlan({ db, origin }: Context, plan: Plan): Promise<PlanView> {
  const [view] = await viewPlans(db, [plan], origin);
  return view as PlanView;
}

/** Puts a person's command to a plan, and returns the plan as the command left it. */
export async function command(
  context: Context,
  { plan, ...asked }: Unsigned<PersonCommand> & { plan: string },
): Promise<PlanView> {
  const { id } = await findPlan(context.db, plan);
  const moved = await transact(context.store, id, async (transition) => {
    await transition.decide(id, { ...asked, by: personOf(context) });
    return transition.load(id);
  });
  return viewPlan(context, moved);
}

export async function resume(
  context: Context,
  input: { plan: string; dry_run?: boolean },
): Promise<ApiOutputs['plans']['resume']> {
  const { id } = await findPlan(context.db, input.plan);
  const dryRun = input.dry_run ?? false;
  const { plan, summary } = await (dryRun ? rehearse : transact)(
    context.store,
    id,
    async (transition) => {
      const before = await transition.load(id);
      await transition.decide(id, { type: 'resume', by: personOf(context) });
      const resumedBelow = [...transition.touched.values()].some(
        (it) => it.id !== id && it.dueAt === transition.surroundings.now,
      );
      const summary = resumeSummary(before, transition.surroundings.now, { dryRun, resumedBelow });
      return { plan: dryRun ? before : await transition.load(id), summary };
    },
  );
  return { ...(await viewPlan(context, plan)), resume: summary };
}
