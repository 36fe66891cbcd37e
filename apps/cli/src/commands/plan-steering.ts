import { text as readAll } from 'node:stream/consumers';
import { CoppiceError } from '@coppice/core';
import type { Command } from 'commander';
import { readAttachments } from '../client/attachments';
import type { Context } from './context';
import { attachOption, notEmpty, planCommand, repeated } from './values';
import type { WaitOptions } from './waiting';
import { moveCommand, showPlan } from './waiting';

interface SayOptions extends WaitOptions {
  step?: string;
  thread?: string[];
  attach?: string[];
  interrupt?: boolean;
}

export function addSteeringCommands(plans: Command, context: Context): void {
  const { api, output } = context;

  moveCommand(plans, 'say', 'steer the actor at work, or add a step to finished work')
    .argument('[text]', 'what to tell it, in quotes')
    .option('--step <key>', 'the step that it is for', notEmpty)
    .option('--thread <id>', 'pass on a thread of comments (repeatable)', repeated)
    .addOption(attachOption())
    .option('--interrupt', 'stop the call under way, instead of waiting for the next turn')
    .action(async (plan: string, text: string | undefined, options: SayOptions) => {
      const { step, thread: threads, interrupt } = options;
      const attachments = readAttachments(options.attach);
      await showPlan(
        context,
        await api.plans.say({ plan, text, step, threads, interrupt, attachments }),
        options,
      );
    });

  planCommand(plans, 'message', 'print or set the commit message')
    .argument('[text]', 'the new message, or - to read it from standard input')
    .option('--reset', 'go back to the message that is made from the work')
    .action(async (plan: string, given: string | undefined, { reset }: { reset?: boolean }) => {
      if (reset && given !== undefined)
        throw new CoppiceError('usage', 'Give a message or --reset, not both.');
      const text = reset ? null : given === '-' ? await readAll(process.stdin) : given;
      const view = await (text === undefined
        ? api.plans.get({ plan })
        : api.plans.setMessage({ plan, text }));
      output.result(view, (shown) => shown.commit_message ?? 'The plan has no commit message yet.');
    });

  moveCommand(plans, 'waive', 'go on in spite of a check that fails without the changes too')
    .argument('<check>', 'its name')
    .requiredOption('--reason <text>', 'why, for the audit trail and the commit')
    .action(async (plan: string, check: string, options: WaitOptions & { reason: string }) =>
      showPlan(context, await api.plans.waive({ plan, check, reason: options.reason }), options),
    );

  moveCommand(plans, 'recheck', 'run a check again, or all of them')
    .argument('[check]', 'its name')
    .action(async (plan: string, check: string | undefined, options: WaitOptions) =>
      showPlan(context, await api.plans.recheck({ plan, check }), options),
    );
}
