import type { PlanView } from '@coppice/core/api';
import { CoppiceError } from '@coppice/core/base';
import type { Command } from 'commander';
import { renderComparison } from '../views/variants';
import type { Context } from './context';
import { EXIT } from './context';
import { decisionArgument, planCommand, repeated } from './values';
import type { WaitOptions } from './waiting';
import { exitStatusOf, moveCommand, settle, showPlan, withWaiting } from './waiting';

interface TryOptions extends WaitOptions {
  choose?: string[];
  guidance?: string[];
  actor?: string[];
}

/** The time limit is for all of them together. The exit status is that of the one that needs most attention. */
async function settleAll(
  context: Context,
  started: PlanView[],
  { timeout }: WaitOptions,
): Promise<PlanView[]> {
  const end = Date.now() + (timeout ?? 0) * 1000;
  const plans: PlanView[] = [];
  for (const plan of started)
    plans.push(
      await settle(context, plan, { timeout: timeout && Math.max(end - Date.now(), 1) / 1000 }),
    );
  const statuses = plans.map(exitStatusOf);
  process.exitCode =
    [EXIT.timeout, EXIT.ok, EXIT.waiting].find((status) => statuses.includes(status)) ??
    EXIT.failed;
  return plans;
}

export function addVariantCommands(plans: Command, context: Context): void {
  const { api, output } = context;

  withWaiting(plans.command('try'))
    .description('make variants of a plan that decide one thing otherwise, and share the rest')
    .addArgument(decisionArgument())
    .option('--choose <option>', 'an option to try (repeatable)', repeated)
    .option('--guidance <text>', 'guidance to try (repeatable)', repeated)
    .option('--actor <name>', 'another actor for its steps (repeatable)', repeated)
    .action(async (decision: string, options: TryOptions) => {
      const { choose, guidance, actor: actors } = options;
      if (!choose && !guidance && !actors)
        throw new CoppiceError('usage', 'Give --choose OPTION, --guidance TEXT or --actor NAME.');
      const { plans: started } = await api.plans.try({ decision, choose, guidance, actors });
      const made = options.wait ? await settleAll(context, started, options) : started;
      if (output.isJson) output.result({ plans: made }, () => '');
      else
        output.result(await api.plans.compare({ plan: made[0]?.plan_id ?? '' }), renderComparison);
    });

  planCommand(plans, 'compare', 'show a plan beside its variants').action(async (plan: string) =>
    output.result(await api.plans.compare({ plan }), renderComparison),
  );

  moveCommand(plans, 'pick', 'keep this variant, and cancel the others').action(
    async (plan: string, options: WaitOptions) =>
      showPlan(context, await api.plans.pick({ plan }), options),
  );
}
