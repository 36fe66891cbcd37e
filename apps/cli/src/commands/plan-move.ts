import { CoppiceError } from '@coppice/core';
import { type Command, Option } from 'commander';
import { shellWord } from '../installation';
import { paragraphs } from '../terminal/layout';
import { printable } from '../terminal/printable';
import { canPrompt } from '../terminal/prompt';
import { renderResume } from '../views/plan';
import { DRY_RUN, renderCorrectionPreview, renderRollbackPreview } from '../views/previews';
import { nextSection } from '../views/words';
import type { Context } from './context';
import { review } from './review';
import { amount, decisionArgument, identifier, notEmpty, planCommand, wholeNumber } from './values';
import { conclude, settle, showPlan, type WaitOptions, withWaiting } from './waiting';

const APPROVALS = {
  execute: 'approve the strategy, so that work starts in a sandbox',
  apply: 'approve the changes, so that they land',
  approve: 'approve whichever gate is open',
} as const;

const SHORTEST_HASH = 8;

interface GateOptions extends WaitOptions {
  expect?: string;
}

interface DryRunOptions extends WaitOptions {
  dryRun?: boolean;
}

interface CorrectOptions extends DryRunOptions {
  choose?: string;
  guidance?: string;
  mode: 'revert' | 'append';
  strict?: boolean;
}

function moveCommand(plans: Command, name: string, description: string): Command {
  return withWaiting(planCommand(plans, name, description));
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
  const hash = (await api.plans.get({ plan })).waiting?.hash;
  return { plan, expect: hash?.startsWith(expect) ? hash : expect };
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

function addCorrect(plans: Command, context: Context): void {
  const { api, output } = context;
  const modes = 'replace the decision, or keep everything and add a step';
  withWaiting(plans.command('correct'))
    .description('change a decision, and redo only what depended on it')
    .addArgument(decisionArgument())
    .option('--choose <option>', 'what to choose instead')
    .option('--guidance <text>', 'what the actor should do differently')
    .addOption(new Option('--mode <mode>', modes).choices(['revert', 'append']).default('revert'))
    .option('--strict', 'also redo steps whose reads are not fully known')
    .option('--dry-run', 'show what would be redone and kept, and change nothing')
    .action(async (decision: string, options: CorrectOptions) => {
      const { choose, guidance, mode, strict } = options;
      const correction = { decision, choose, guidance, mode, strict };
      if (!options.dryRun) {
        if (choose === undefined && guidance === undefined) {
          const advice = 'To see only what depends on the decision, add --dry-run.';
          throw new CoppiceError('usage', `Give --choose OPTION or --guidance TEXT. ${advice}`);
        }
        if (!output.isJson) {
          output.aside(
            await api.decisions.previewCorrection(correction),
            (preview) => `${renderCorrectionPreview(preview)}\n`,
          );
        }
        return showPlan(context, await api.decisions.correct(correction), options);
      }
      const again = [
        decision,
        ...(choose ? ['--choose', choose] : []),
        ...(guidance ? ['--guidance', guidance] : []),
        ...(mode === 'append' ? ['--mode', mode] : []),
        ...(strict ? ['--strict'] : []),
      ];
      output.result(await api.decisions.previewCorrection(correction), (preview) =>
        paragraphs(
          renderCorrectionPreview(preview),
          DRY_RUN,
          (choose || guidance) &&
            nextSection([
              'Correct it',
              `plan correct ${printable(again.map(shellWord).join(' '))} --wait`,
            ]),
        ),
      );
    });
}

export function addRecoveryCommands(plans: Command, context: Context): void {
  const { api, output } = context;
  addCorrect(plans, context);

  moveCommand(plans, 'resume', 'continue after an error or a pause')
    .option('--dry-run', 'show where it would continue, and change nothing')
    .action(async (plan: string, options: DryRunOptions) => {
      const resumed = await api.plans.resume({ plan, dry_run: options.dryRun });
      const isDryRun = options.dryRun ?? false;
      if (isDryRun || !options.wait)
        return output.result(resumed, (view) => renderResume(view, isDryRun));
      output.aside(resumed, (view) => `${renderResume(view, false)}\n`);
      conclude(context, await settle(context, resumed, options));
    });

  moveCommand(plans, 'revert', 'go back to Strategize; it undoes no commit')
    .option('--reason <text>', 'what the next strategy should take into account')
    .action(async (plan: string, options: WaitOptions & { reason?: string }) =>
      showPlan(context, await api.plans.revert({ plan, reason: options.reason }), options),
    );

  moveCommand(plans, 'rollback', 'return the sandbox to a checkpoint')
    .argument(
      '<checkpoint>',
      "a checkpoint's id, or a unique end of it",
      identifier('checkpoint_id'),
    )
    .option('--dry-run', 'show what would be undone, and change nothing')
    .action(async (plan: string, checkpoint: string, options: DryRunOptions) => {
      const preview = await api.plans.previewRollback({ plan, checkpoint });
      if (options.dryRun)
        return output.result(preview, (view) => paragraphs(renderRollbackPreview(view), DRY_RUN));
      output.aside(preview, (view) => `${renderRollbackPreview(view)}\n`);
      await showPlan(context, await api.plans.rollback({ plan, checkpoint }), options);
    });

  moveCommand(
    plans,
    'abandon',
    'cancel a plan whose Apply stopped with its outcome unknown',
  ).action(async (plan: string, options: WaitOptions) =>
    showPlan(context, await api.plans.abandon({ plan }), options),
  );

  moveCommand(plans, 'cancel', 'stop the plan and its children').action(
    async (plan: string, options: WaitOptions) =>
      showPlan(context, await api.plans.cancel({ plan }), options),
  );
}
