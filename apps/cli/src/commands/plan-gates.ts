import { CoppiceError } from '@coppice/core';
import type { Command } from 'commander';
import { canPrompt } from '../terminal/prompt';
import type { Context } from './context';
import { review } from './review';
import { amount, notEmpty, planCommand, wholeNumber } from './values';
import { moveCommand, showPlan, type WaitOptions } from './waiting';

const APPROVALS = {
  execute: 'approve the strategy, so that work starts in a sandbox',
  apply: 'approve the changes, so that they land',
  approve: 'approve whichever gate is open',
} as const;

const SHORTEST_HASH = 8;

interface GateOptions extends WaitOptions {
  expect?: string;
}

function gateCommand(plans: Command, name: string, description: string): Command {
  return moveCommand(plans, name, description).option(
    '--expect <hash>',
    'refuse unless the gate still has this hash, or one that starts so',
    notEmpty,
  );
}

/** The server compares whole hashes, so it still refuses a gate that changes after this lookup. */
async function gate(
  { api }: Context,
  plan: string,
  { expect }: GateOptions,
): Promise<{ plan: string; expect?: string }> {
  if (!expect || expect.length < SHORTEST_HASH) return { plan, expect };
  const view = await api.plans.get({ plan });
  const hashes = [view, ...view.steps].map(({ waiting }) => waiting?.hash);
  return { plan, expect: hashes.find((hash) => hash?.startsWith(expect)) ?? expect };
}

export function addGateCommands(plans: Command, context: Context): void {
  const { api } = context;

  planCommand(plans, 'review', 'follow a plan in this terminal, and be asked at each gate').action(
    async (plan: string) => {
      if (!canPrompt() || context.output.isJson) {
        throw new CoppiceError(
          'usage',
          'A review needs a terminal. In a script, use: agents plan wait PLAN',
        );
      }
      await review(context, await api.plans.get({ plan }));
    },
  );

  for (const verb of Object.keys(APPROVALS) as (keyof typeof APPROVALS)[]) {
    gateCommand(plans, verb, APPROVALS[verb]).action(async (plan: string, options: GateOptions) =>
      showPlan(context, await api.plans[verb](await gate(context, plan, options)), options),
    );
  }

  gateCommand(plans, 'reject', 'send the plan back with a reason')
    .requiredOption('--reason <text>', 'what should change')
    .action(async (plan: string, options: GateOptions & { reason: string }) => {
      const input = { ...(await gate(context, plan, options)), reason: options.reason };
      await showPlan(context, await api.plans.reject(input), options);
    });

  gateCommand(plans, 'answer', "answer the actor's question")
    .argument('<text>', 'the answer')
    .action(async (plan: string, text: string, options: GateOptions) => {
      const input = { ...(await gate(context, plan, options)), text };
      await showPlan(context, await api.plans.answer(input), options);
    });

  moveCommand(plans, 'budget', "set the budget of the plan's tree")
    .option('--usd <n>', 'dollars in all', amount)
    .option('--model-calls <n>', 'model calls in all', wholeNumber(0, 1_000_000))
    .action(async (plan: string, options: WaitOptions & { usd?: number; modelCalls?: number }) => {
      const { usd, modelCalls } = options;
      if (usd === undefined && modelCalls === undefined) {
        throw new CoppiceError(
          'usage',
          'Give the new budget with --usd N, --model-calls N or both.',
        );
      }
      await showPlan(
        context,
        await api.plans.budget({ plan, usd, model_calls: modelCalls }),
        options,
      );
    });
}
