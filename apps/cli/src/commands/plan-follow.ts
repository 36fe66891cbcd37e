import type { ApiInputs } from '@coppice/core/api';
import type { Command } from 'commander';
import { Option } from 'commander';
import { readAttachments } from '../client/attachments';
import { paragraphs } from '../terminal/layout';
import { DRY_RUN, renderUndoPreview } from '../views/previews';
import type { Context } from './context';
import { attachOption, repeated } from './values';
import type { WaitOptions } from './waiting';
import { moveCommand, showPlan } from './waiting';

type MendOptions = WaitOptions &
  Pick<ApiInputs['plans']['mend'], 'only' | 'resource'> & { thread?: string[] };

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

  moveCommand(plans, 'refresh', 'ask the code host about its pull request now').action(
    async (plan: string, options: WaitOptions) =>
      showPlan(context, await api.plans.refresh({ plan }), options),
  );

  moveCommand(plans, 'mend', "start a round on its pull request's conflict, failed CI or comments")
    .addOption(
      new Option('--only <kind>', 'only that')
        .choices(['conflict', 'ci', 'comments'])
        .conflicts('thread'),
    )
    .option('--thread <id>', 'answer this thread, whoever wrote in it (repeatable)', repeated)
    .option('--resource <name>', 'where it has several pull requests')
    .action(async (plan: string, options: MendOptions) => {
      const { only, resource, thread: threads } = options;
      await showPlan(context, await api.plans.mend({ plan, only, resource, threads }), options);
    });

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
