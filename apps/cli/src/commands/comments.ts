import { CoppiceError, count } from '@coppice/core';
import { type Command, Option } from 'commander';
import { paragraphs } from '../terminal/layout';
import { renderSendPreview, renderThread } from '../views/discussion';
import { DRY_RUN } from '../views/previews';
import type { Context } from './context';
import { decisionIn, identifier, lineOfFile, notEmpty, planCommand, strictOption } from './values';
import { moveCommand, showPlan, type WaitOptions, withWaiting } from './waiting';

interface AddOptions {
  decision?: string;
  line?: { path: string; line: number };
  side: 'old' | 'new';
}

interface SendOptions extends WaitOptions {
  mode: 'revert' | 'append';
  strict?: boolean;
  dryRun?: boolean;
  expect?: string;
}

const THREAD = [
  '<thread>',
  "a thread's id, or a unique end of it",
  identifier('thread_id'),
] as const;
const COMMENT = [
  '<comment>',
  "a comment's id, or a unique end of it",
  identifier('comment_id'),
] as const;
const TEXT = ['<text>', 'Markdown; @handle notifies that person'] as const;

function addSend(command: Command, context: Context): void {
  const { api, output } = context;
  const modes = 'amend the steps that wrote the lines, or keep everything and add a step';
  withWaiting(command)
    .argument('<thread...>', 'ids of threads, or unique ends of them')
    .addOption(new Option('--mode <mode>', modes).choices(['revert', 'append']).default('revert'))
    .addOption(strictOption())
    .option(
      '--dry-run',
      'show what the agent would be told and what that costs, and change nothing',
    )
    .option(
      '--expect <hash>',
      "refuse unless a dry run's JSON would still have this hash",
      notEmpty,
    )
    .action(async (plan: string, threads: string[], options: SendOptions) => {
      const request = { plan, threads, mode: options.mode, strict: options.strict };
      const preview = await api.threads.previewSend(request);
      if (options.dryRun) {
        return output.result(preview, (view) => paragraphs(renderSendPreview(view), DRY_RUN));
      }
      const sent = await api.threads.send({ ...request, expect: options.expect ?? preview.hash });
      output.aside(preview, (view) => `${renderSendPreview(view)}\n`);
      await showPlan(context, sent, options);
    });
}

export function addCommentCommands(program: Command, context: Context): void {
  const { api, output } = context;
  const group = program
    .command('comment')
    .description('discuss a plan, and send comments to its agent');

  planCommand(group, 'add', 'start a thread on the plan, a decision or a line of the diff')
    .argument(...TEXT)
    .addOption(
      new Option('--decision <key>', 'on a decision; CHILD/KEY is one in a child plan')
        .argParser(notEmpty)
        .conflicts('line'),
    )
    .option('--line <path:line>', 'on a line of the diff', lineOfFile)
    .addOption(
      new Option('--side <side>', '"old" for a removed line')
        .choices(['new', 'old'])
        .default('new'),
    )
    .action(async (plan: string, body: string, { decision: key, line, side }: AddOptions) => {
      if (side === 'old' && !line)
        throw new CoppiceError('usage', '--side needs --line PATH:LINE.');
      const decision = decisionIn(plan, key);
      output.result(
        await api.threads.create({ plan, body, decision, side, ...line }),
        renderThread,
      );
    });

  planCommand(group, 'list', 'show the threads')
    .option('--unresolved', 'leave out those that are resolved')
    .action(async (plan: string, { unresolved }: { unresolved?: boolean }) => {
      const all = (await api.threads.list({ plan })).threads;
      const threads = all.filter(({ resolved }) => !(unresolved && resolved));
      const none =
        all.length > 0 ? `${count(all.length, 'thread')}, all resolved.` : 'No comments.';
      output.result({ threads }, (shown) => paragraphs(...shown.threads.map(renderThread)) || none);
    });

  planCommand(group, 'reply', 'reply in a thread')
    .argument(...THREAD)
    .argument(...TEXT)
    .action(async (plan: string, thread: string, body: string) =>
      output.result(await api.threads.reply({ plan, thread, body }), renderThread),
    );

  for (const [verb, resolved] of [
    ['resolve', true],
    ['reopen', false],
  ] as const) {
    planCommand(group, verb, `${verb} a thread`)
      .argument(...THREAD)
      .action(async (plan: string, thread: string) =>
        output.result(await api.threads.resolve({ plan, thread, resolved }), renderThread),
      );
  }

  planCommand(group, 'edit', 'replace the text of your comment')
    .argument(...COMMENT)
    .argument(...TEXT)
    .action(async (plan: string, comment: string, body: string) =>
      output.result(await api.threads.edit({ plan, comment, body }), renderThread),
    );

  planCommand(group, 'delete', "delete your comment, or as an admin anyone's")
    .argument(...COMMENT)
    .action(async (plan: string, comment: string) =>
      output.result(await api.threads.remove({ plan, comment }), () => 'Deleted the comment.'),
    );

  moveCommand(group, 'apply', "make the edit that a comment's suggestion block proposes")
    .argument(...COMMENT)
    .action(async (plan: string, comment: string, options: WaitOptions) =>
      showPlan(context, await api.plans.applySuggestion({ plan, comment }), options),
    );

  addSend(
    planCommand(group, 'send', 'turn threads into one correction of the decisions behind them'),
    context,
  );
}
