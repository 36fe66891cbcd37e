import type { Command } from 'commander';
import { readAttachments } from '../client/attachments';
import { paragraphs } from '../terminal/layout';
import { DRY_RUN, renderUndoPreview } from '../views/previews';
import type { Context } from './context';
import { attachOption, repeated } from './values';
import type { WaitOptions } from './waiting';
import { moveCommand, showPlan } from './waiting';

export function addFollowCommands(plans: Command, context: Context): void {
  const { api, output } = context;

  moveCommand(plans, 'follow', 'start a plan that knows what an applied one decided and did')
    .argument('<intent>', 'what you want next, in quotes')
    .addOption(attachOption())
    .action(async (plan: string, intent: string, options: WaitOptions & { attach?: string[] }) =>
      showPlan(
        context,
        await api.plans.follow({ plan, intent, attachments: readAttachments(options.attach) }),
        options,
      ),
    );

  moveCommand(plans, 'undo', 'start a plan that takes back an applied one')
    .option('--step <key>', 'only this step, and what depends on it (repeatable)', repeated)
    .option('--dry-run', 'show what would be taken back, and change nothing')
    .action(async (plan: string, options: WaitOptions & { step?: string[]; dryRun?: boolean }) => {
      const input = { plan, steps: options.step };
      const preview = await api.plans.previewUndo(input);
      if (options.dryRun)
        return output.result(preview, (view) => paragraphs(renderUndoPreview(view), DRY_RUN));
      output.aside(preview, (view) => `${renderUndoPreview(view)}\n`);
      await showPlan(context, await api.plans.undo(input), options);
    });
}
