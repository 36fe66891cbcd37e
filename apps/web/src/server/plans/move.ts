import {
  type ApiOutputs,
  type Caller,
  may,
  type Person,
  type PersonCommand,
  type Plan,
  type PlanView,
  resumeSummary,
  ruleFor,
} from '@coppice/core';
import { dryRun, findPlan, transact, viewPlans } from '@coppice/db';
import type { Context } from '../routes/route';
import { decideAs } from './decide-as';

type WithoutSender<Command> = Command extends unknown ? Omit<Command, 'by'> : never;

export function personOf({ caller }: Context): Person {
  return { id: caller.personId, name: caller.name };
}

/** Offers only the verbs that the caller's role has. */
export function offeredTo(caller: Caller, view: PlanView): PlanView {
  const isAllowed = (verb: string): boolean => may(caller, ruleFor(['plans', verb]) ?? 'steer');
  return { ...view, can: view.can.filter(isAllowed), can_also: view.can_also.filter(isAllowed) };
}

export async function viewPlan({ db, origin, caller }: Context, plan: Plan): Promise<PlanView> {
  const [view] = await viewPlans(db, [plan], origin);
  return offeredTo(caller, view as PlanView);
}

/** Puts a person's command to a plan, and returns the plan as the command left it. */
export async function command(
  context: Context,
  { plan, ...asked }: WithoutSender<PersonCommand> & { plan: string },
): Promise<PlanView> {
  const { id } = await findPlan(context.db, plan);
  const moved = await transact(context.store, id, async (transition) => {
    await decideAs(transition, context.caller, id, { ...asked, by: personOf(context) });
    return transition.load(id);
  });
  return viewPlan(context, moved);
}

export async function resume(
  context: Context,
  input: { plan: string; dry_run?: boolean },
): Promise<ApiOutputs['plans']['resume']> {
  const { id } = await findPlan(context.db, input.plan);
  const isDryRun = input.dry_run ?? false;
  const { plan, summary } = await (isDryRun ? dryRun : transact)(
    context.store,
    id,
    async (transition) => {
      const before = await transition.load(id);
      await decideAs(transition, context.caller, id, { type: 'resume', by: personOf(context) });
      const resumedBelow = [...transition.touched.values()].some(
        (it) => it.id !== id && it.lease.dueAt === transition.surroundings.now,
      );
      const summary = resumeSummary(before, transition.surroundings.now, {
        dryRun: isDryRun,
        resumedBelow,
      });
      return { plan: isDryRun ? before : await transition.load(id), summary };
    },
  );
  return { ...(await viewPlan(context, plan)), resume: summary };
}
