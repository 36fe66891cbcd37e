import type { PlanView } from '@coppice/core';
import { type Command, Option } from 'commander';
import { follow } from '../client/follow';
import { entriesAfter } from '../client/journal';
import { lines } from '../terminal/layout';
import { renderEntry } from '../views/journal';
import { renderPlan } from '../views/plan';
import { type Context, EXIT } from './context';
import { livePrinter } from './live-printer';
import { amount, planCommand } from './values';
import { workerHint } from './worker-hint';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface WaitOptions {
  wait?: boolean;
  timeout?: number;
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'wait at most this long, then exit 4').argParser(amount);
}

export function withWaiting(command: Command): Command {
  return command
    .option('--wait', 'wait until the plan ends or needs a person')
    .addOption(timeoutOption().implies({ wait: true }));
}

export function exitStatusOf(plan: PlanView): number {
  if (!plan.settled) return EXIT.timeout;
  if (plan.state === 'applied') return EXIT.ok;
  return ['errored', 'constrained', 'cancelled'].includes(plan.state) ? EXIT.failed : EXIT.waiting;
}

function stallHint(context: Context): (plan: PlanView, signal?: AbortSignal) => Promise<void> {
  const hint = workerHint(context, 'this plan cannot move');
  return async (plan, signal) => {
    if (!plan.settled && (plan.state !== 'processing' || plan.interrupted || plan.waiting))
      await hint(signal);
  };
}

/** Returns a function that prints the entries that are new, from the time `since` on. */
function journalTail(
  { api, output }: Context,
  since: string,
): (plan: PlanView, signal: AbortSignal) => Promise<void> {
  let after = 0;
  return async (plan, signal) => {
    const entries = await entriesAfter(api, plan.plan_id, after, signal);
    after = entries.at(-1)?.seq ?? after;
    const fresh = entries.filter(({ at, kind }) => at >= since && kind !== 'prompt');
    output.note(fresh, (all) => lines(...all.map((entry) => renderEntry(entry))));
  };
}

/** Progress is for a person at a terminal, unless `fromStart` asks for the whole journal. */
export async function settle(
  context: Context,
  plan: PlanView,
  { timeout, fromStart }: { timeout?: number; fromStart?: boolean } = {},
): Promise<PlanView> {
  const isLive = fromStart || (process.stderr.isTTY && !context.output.isJson && !plan.settled);
  const tail = isLive ? journalTail(context, fromStart ? '' : plan.updated_at) : undefined;
  const live = isLive ? livePrinter(context) : undefined;
  const hint = stallHint(context);
  const settled = await follow(context.api, plan, {
    deadline:
      timeout === undefined
        ? undefined
        : AbortSignal.timeout(Math.min(Math.ceil(timeout * 1000), LONGEST_TIMER_MS)),
    withOutput: isLive || undefined,
    async onChange(current, signal) {
      await tail?.(current, signal);
      if (!current.settled) await live?.(current.plan_id, signal);
      await hint(current, signal);
    },
    onOutage: () => context.output.note('The server does not answer. Still waiting…'),
  });
  if (isLive) console.error();
  return settled;
}

/** Prints a plan that has waited, and sets the exit status from it. */
export function conclude({ output }: Context, plan: PlanView): void {
  output.result(plan, renderPlan);
  if (!plan.settled) output.note('Timed out. The plan carries on.');
  process.exitCode = exitStatusOf(plan);
}

/** The end of every command that moves a plan. */
export async function showPlan(
  context: Context,
  plan: PlanView,
  options: WaitOptions = {},
): Promise<void> {
  if (options.wait) return conclude(context, await settle(context, plan, options));
  context.output.result(plan, renderPlan);
  // The command has succeeded, whatever becomes of the hint.
  await stallHint(context)(plan).catch(() => {});
}

/** A command that moves a plan, and can wait for what comes of it. */
export function moveCommand(plans: Command, name: string, description: string): Command {
  return withWaiting(planCommand(plans, name, description));
}
