import { pruningNotice, STATES, type State } from '@coppice/core';
import { type Command, Option } from 'commander';
import { entriesAfter } from '../client/journal';
import { lines, paragraphs } from '../terminal/layout';
import { printableCopy } from '../terminal/printable';
import { patchBytes, renderBlame, renderDiff, renderDiffStat } from '../views/diff';
import { renderExplanation } from '../views/explanation';
import { renderCheckpoints, renderEntry } from '../views/journal';
import { approvalOffer } from '../views/next-actions';
import { renderPlanList } from '../views/plan';
import { renderTimeline } from '../views/timeline';
import { renderTree, treeOffers } from '../views/tree';
import { nextSection } from '../views/words';
import type { Context } from './context';
import { decisionArgument, notEmpty, planCommand, wholeNumber } from './values';
import { conclude, settle, showPlan, timeoutOption, type WaitOptions } from './waiting';

interface ListOptions {
  project?: string;
  state?: State;
  waiting?: boolean;
  search?: string;
  limit?: number;
  cursor?: string;
}

function atOption(): Option {
  return new Option('--at <checkpoint>', 'as it was at that checkpoint').argParser(notEmpty);
}

export function addReadCommands(plans: Command, context: Context): void {
  const { api, output } = context;

  plans
    .command('list')
    .description('list root plans, newest first')
    .option('--project <name>', 'only those of a project', notEmpty)
    .addOption(new Option('--state <state>', 'only those in a state').choices(STATES))
    .option('--waiting', 'only those that wait for a person')
    .option('--search <text>', 'only those with this in their title, action or id')
    .option('--limit <n>', 'how many to show (default: 50)', wholeNumber(1, 200))
    .option('--cursor <cursor>', 'continue an earlier listing')
    .action(async (options: ListOptions) =>
      output.result(await api.plans.list(options), renderPlanList),
    );

  planCommand(plans, 'status', 'show a plan and what to do next')
    .alias('show')
    .action(async (plan: string) => showPlan(context, await api.plans.get({ plan })));

  planCommand(plans, 'wait', 'wait until the plan ends or needs a person')
    .addOption(timeoutOption())
    .action(async (plan: string, { timeout }: WaitOptions) =>
      showPlan(context, await api.plans.get({ plan }), { wait: true, timeout }),
    );

  planCommand(
    plans,
    'watch',
    'like wait, but print the journal from its start, and output as it is made',
  )
    .addOption(timeoutOption())
    .action(async (plan: string, { timeout }: WaitOptions) => {
      const start = await api.plans.get({ plan });
      conclude(context, await settle(context, start, { timeout, fromStart: true }));
    });

  planCommand(plans, 'tree', 'show the decisions')
    .addOption(atOption())
    .option('--all', 'include superseded decisions')
    .action(async (plan: string, { at, all }: { at?: string; all?: boolean }) => {
      // Read first, so that the hash on offer is never newer than the tree on screen.
      const now = at || output.isJson ? undefined : await api.plans.get({ plan });
      const tree = await api.plans.tree({ plan, at });
      const steps = printableCopy(now?.steps ?? []);
      output.result(tree, (shown) => renderTree(shown, steps, all));
      if (!now || !process.stdout.isTTY) return;
      output.note({ tree, now }, (shown) => {
        const approval = shown.now.waiting?.gate !== 'apply' && approvalOffer(shown.now);
        return `\n${nextSection(...treeOffers(shown.tree, shown.now.can.includes('correct'), shown.now.can_also.includes('try')), approval) || ''}`;
      });
    });

  planCommand(plans, 'diff', 'show the changes')
    .addOption(atOption())
    .option('--since <checkpoint>', 'only what differs from that checkpoint', notEmpty)
    .option('--against <plan>', 'only what differs from that variant', notEmpty)
    .option('--stat', 'only list the files')
    .option('--patch', 'only the patch, byte for byte, for git apply')
    .action(
      async (
        plan: string,
        {
          at,
          since,
          against,
          stat,
          patch,
        }: { at?: string; since?: string; against?: string; stat?: boolean; patch?: boolean },
      ) => {
        if (patch && !output.isJson)
          return output.verbatim(patchBytes(await api.plans.diff({ plan, at, since, against })));
        const isCurrent = !at && !against && !output.isJson && process.stdout.isTTY;
        const now = isCurrent ? await api.plans.get({ plan }) : undefined;
        output.result(
          await api.plans.diff({ plan, at, since, against }),
          stat ? renderDiffStat : renderDiff,
        );
        // Someone who had read the plan has read it all once they see what the correction changed.
        const isEnough = !since || now?.correction?.since.endsWith(since);
        if (isEnough && now?.waiting?.gate === 'apply')
          output.note(now, (shown) => `\n${nextSection(approvalOffer(shown))}`);
      },
    );

  planCommand(plans, 'timeline', 'show where the time and the money went').action(
    async (plan: string) => output.result(await api.plans.timeline({ plan }), renderTimeline),
  );

  planCommand(plans, 'blame', 'show which step wrote each changed line of a file')
    .argument('<path>', 'the file, as the diff names it')
    .action(async (plan: string, path: string) =>
      output.result(await api.plans.blame({ plan, path }), renderBlame),
    );

  planCommand(plans, 'log', 'show the journal, with the output of whatever failed')
    .option('--full', 'include every prompt, reply and output')
    .option('--step <key>', 'only the entries of one step')
    .action(async (plan: string, { full, step }: { full?: boolean; step?: string }) => {
      const all = await entriesAfter(api, plan, 0);
      const entries = all.filter((entry) => step === undefined || entry.step === step);
      const { journal_pruned_at } = await api.plans.get({ plan });
      output.result({ entries, journal_pruned_at }, (shown) =>
        paragraphs(
          lines(...shown.entries.map((entry) => renderEntry(entry, full))) || 'No entries.',
          journal_pruned_at && pruningNotice(journal_pruned_at),
        ),
      );
    });

  planCommand(plans, 'checkpoints', 'list the checkpoints that it can be rolled back to').action(
    async (plan: string) => output.result(await api.plans.checkpoints({ plan }), renderCheckpoints),
  );

  planCommand(plans, 'children', 'list the child plans').action(async (plan: string) =>
    output.result(await api.plans.children({ plan }), (shown) =>
      renderPlanList({ ...shown, next_cursor: null }),
    ),
  );

  plans
    .command('explain')
    .description('show why a decision was made, what it saw and what it changed')
    .addArgument(decisionArgument())
    .action(async (decision: string) =>
      output.result(await api.decisions.explain({ decision }), renderExplanation),
    );
}
