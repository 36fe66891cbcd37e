import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { PackedCheckout } from '@coppice/core';
import { CoppiceError, firstLine, toShellWord } from '@coppice/core';
import type { Command } from 'commander';
import { Clone } from '../client/clone';
import { paragraphs } from '../terminal/layout';
import { nextSection, shortId } from '../views/words';
import type { Context } from './context';
import { notEmpty, planCommand } from './values';
import type { WaitOptions } from './waiting';
import { moveCommand, showPlan } from './waiting';
import { workerHint } from './worker-hint';

const POLL_MS = 200;

async function awaitPack(
  context: Context,
  plan: string,
): Promise<{ checkout: string; pack: PackedCheckout }> {
  const { api } = context;
  const hint = workerHint(context, 'the files cannot be packed');
  const { checkout_id: checkout } = await api.plans.checkout({ plan });
  for (;;) {
    await pause(POLL_MS);
    const { pack, error } = await api.plans.getCheckout({ plan, checkout });
    if (error)
      throw new CoppiceError('failed', `The worker could not pack the plan's files: ${error}`);
    if (pack) return { checkout, pack };
    await hint();
  }
}

export function addEditingCommands(plans: Command, context: Context): void {
  const { api, output } = context;

  planCommand(plans, 'checkout', "make a git clone with the plan's result, to run and edit")
    .argument('<dir>', 'a new or empty folder', notEmpty)
    .action(async (reference: string, dir: string) => {
      const clone = new Clone(resolve(dir));
      clone.requireFree();
      const { plan_id: plan } = await api.plans.get({ plan: reference });
      const { checkout, pack } = await awaitPack(context, plan);
      await clone.create(plan, pack, async (part) =>
        Buffer.from((await api.plans.getCheckoutPart({ plan, checkout, part })).content, 'base64'),
      );
      output.result({ path: clone.path }, ({ path }) =>
        paragraphs(
          `The plan's result is in ${path}, as the last commit.`,
          nextSection([
            'Bring your edits back',
            `plan push ${shortId(plan)} ${toShellWord(dir)} --wait`,
          ]),
        ),
      );
    });

  moveCommand(plans, 'push', 'add what you edited in a checkout, committed or not, as a step')
    .argument('<dir>', 'the folder that "plan checkout" made', notEmpty)
    .option('--message <text>', 'what the edits do (default: the subjects of your commits)')
    .option('--all', 'also what was pushed from there before, as after a rollback')
    .action(
      async (
        reference: string,
        dir: string,
        options: WaitOptions & { message?: string; all?: boolean },
      ) => {
        const { plan_id: plan } = await api.plans.get({ plan: reference });
        const { files, subjects, markPushed } = new Clone(resolve(dir)).readEdits(
          plan,
          options.all ?? false,
        );
        if (files.length === 0)
          throw new CoppiceError(
            'invalid',
            `Nothing in ${dir} has changed since it was checked out or last pushed.`,
          );
        const edited = await api.plans.push({
          plan,
          files,
          message: options.message ?? firstLine(subjects.join('; '), 2000),
        });
        markPushed();
        await showPlan(context, edited, options);
      },
    );
}
