import { spawnSync } from 'node:child_process';
import type { UserLocation } from '@coppice/core';
import { CoppiceError, isRemote } from '@coppice/core';
import type { Command } from 'commander';
import { readAttachments } from '../client/attachments';
import { canPrompt } from '../terminal/prompt';
import type { Context } from './context';
import { meetRepository } from './first-meeting';
import { review } from './review';
import { amount, assignment, attachOption, notEmpty, repeated } from './values';
import { showPlan, type WaitOptions, withWaiting } from './waiting';

interface StartOptions extends WaitOptions {
  profile?: string;
  invariant?: string[];
  budget?: number;
  key?: string;
  attach?: string[];
}

interface DoOptions extends StartOptions {
  project?: string;
  actor?: string;
  setup?: string;
  check?: string[];
  readOnly?: boolean;
  detach?: boolean;
  issue?: string;
}

function withStartOptions(command: Command): Command {
  command
    .option('--profile <name>', 'which gates ask a person', notEmpty)
    .option('--invariant <text>', 'a rule that the plan must keep (repeatable)', repeated)
    .option('--budget <usd>', 'dollars that the plan may spend', amount)
    .addOption(attachOption())
    .option('--key <key>', 'return the unfinished plan with this key instead of starting a second');
  return withWaiting(command);
}

function startInput({ profile, invariant, budget, key, attach }: StartOptions) {
  return {
    profile,
    invariants: invariant,
    budget_usd: budget,
    key,
    attachments: readAttachments(attach),
  };
}

function whereabouts(): UserLocation {
  const git = (...args: string[]) =>
    spawnSync('git', args, { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
  const { status, stdout, stderr, error } = git('rev-parse', '--show-toplevel', '--show-prefix');
  if (/not a git repository/.test(stderr ?? '')) return { directory: process.cwd() };
  if (status !== 0) {
    throw new CoppiceError(
      'invalid',
      `${process.cwd()} cannot be read by git (${stderr?.trim() ?? error?.message}).\nRun this inside a repository, or name a project with --project NAME.`,
    );
  }
  const [directory, prefix = ''] = stdout.split('\n');
  const addresses = git('config', '--get-regexp', '^remote[.].*[.]url$').stdout.split('\n');
  // An address may hold a token, which the server has no need of.
  const remotes = addresses
    .map((line) => line.replace(/^\S* /, '').replace(/(?<=:\/\/)[^/]*@/, ''))
    .filter(isRemote);
  return { directory, folder: prefix.replace(/\/$/, ''), remotes };
}

export function addUse(plans: Command, context: Context): void {
  const use = plans
    .command('use')
    .description('start a plan from an action')
    .argument('<action>', 'what to do')
    .argument('<project>', 'where to do it')
    .option('--arg <name=value>', 'an argument of the action (repeatable)', assignment);
  withStartOptions(use).action(
    async (
      action: string,
      project: string,
      options: StartOptions & { arg?: Record<string, string> },
    ) => {
      const plan = await context.api.plans.use({
        action,
        project,
        args: options.arg,
        ...startInput(options),
      });
      for (const warning of plan.warnings ?? []) context.output.note(warning);
      await showPlan(context, plan, options);
    },
  );
}

export function addDo(program: Command, context: Context): void {
  const command = program
    .command('do')
    .description('start a plan from a sentence, on the current repository')
    .argument('[intent]', 'what you want, in quotes')
    .option('--issue <url>', 'start from an issue and its discussion', notEmpty)
    .option('--project <name>', 'use this project instead', notEmpty)
    .option('--actor <name>', 'who does the work, such as anthropic/MODEL', notEmpty)
    .option('--setup <command>', 'installs what the checks need, such as "npm ci"')
    .option('--check <command>', 'must pass before the work can land (repeatable)', repeated)
    .option('--read-only', 'answer with a report and change nothing')
    .option('--detach', 'in a terminal, return at once instead of asking at each gate');
  withStartOptions(command).action(async (intent: string | undefined, options: DoOptions) => {
    const { project, issue, actor, setup, check, readOnly } = options;
    if (intent === undefined && !issue)
      command.error("error: missing required argument 'intent'", {
        code: 'commander.missingArgument',
      });
    const here = project || issue ? undefined : whereabouts();
    const isAttended = canPrompt() && process.stdout.isTTY && !context.output.isJson;
    const mayAsk = isAttended && !options.detach && !options.wait;
    if (mayAsk && here && setup === undefined && !check) await meetRepository(context, here);
    const plan = await context.api.plans.do({
      intent,
      issue,
      project,
      ...here,
      actor,
      setup,
      checks: check,
      read_only: readOnly,
      ...startInput(options),
    });
    for (const warning of plan.warnings ?? []) context.output.note(warning);
    if (mayAsk) await review(context, plan);
    else await showPlan(context, plan, options);
  });
}
