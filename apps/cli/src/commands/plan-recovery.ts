import { CoppiceError } from '@coppice/core';
import { type Command, Option } from 'commander';
import { shellWord } from '../installation';
import { paragraphs } from '../terminal/layout';
import { printable } from '../terminal/printable';
import { renderResume } from '../views/plan';
import {
  DRY_RUN,
  renderCorrectionPreview,
  renderRollbackPreview,
  renderUnlistedOption,
} from '../views/previews';
import { nextSection } from '../views/words';
import type { Context } from './context';
import { decisionArgument, identifier, strictOption } from './values';
import { conclude, moveCommand, settle, showPlan, type WaitOptions, withWaiting } from './waiting';

interface DryRunOptions extends WaitOptions {
  dryRun?: boolean;
}

interface CorrectOptions extends DryRunOptions {
  choose?: string;
  guidance?: string;
  mode: 'revert' | 'append';
  strict?: boolean;
  fresh?: boolean;
  followUp?: boolean;
}

function addCorrect(plans: Command, context: Context): void {
  const { api, output } = context;
  const modes = 'replace the decision, or keep everything and add a step';
  withWaiting(plans.command('correct'))
    .description('change a decision, and keep all the work that still holds')
    .addArgument(decisionArgument())
    .option('--choose <option>', 'what to choose instead')
    .option('--guidance <text>', 'what the actor should do differently')
    .addOption(new Option('--mode <mode>', modes).choices(['revert', 'append']).default('revert'))
    .option('--fresh', 'have the steps that carry it out drop their earlier work and start afresh')
    .option('--follow-up', 'for an applied plan: make the correction in a new plan')
    .addOption(strictOption())
    .option('--dry-run', 'show what would become of each step and the cost, and change nothing')
    .action(async (decision: string, options: CorrectOptions) => {
      const { choose, guidance, mode, strict, fresh } = options;
      const correction = {
        decision,
        choose,
        guidance,
        mode,
        strict,
        fresh,
        follow_up: options.followUp,
      };
      if (fresh && mode === 'append') {
        const message =
          '--fresh drops earlier work, and --mode append keeps it all. Give only one.';
        throw new CoppiceError('usage', message);
      }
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
        } else if (choose) {
          // If the preview is refused, so is the correction, and that is the error to report.
          const preview = await api.decisions.previewCorrection(correction).catch(() => undefined);
          if (preview) output.note(preview, (shown) => renderUnlistedOption(shown) || '');
        }
        return showPlan(context, await api.decisions.correct(correction), options);
      }
      const again = [
        decision,
        ...(choose ? ['--choose', choose] : []),
        ...(guidance ? ['--guidance', guidance] : []),
        ...(mode === 'append' ? ['--mode', mode] : []),
        ...(fresh ? ['--fresh'] : []),
        ...(strict ? ['--strict'] : []),
        ...(options.followUp ? ['--follow-up'] : []),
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
