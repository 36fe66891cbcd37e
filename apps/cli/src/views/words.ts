import { count, isPartlyApplied, type PlanView, type StepStatus, type Usage } from '@coppice/core';
import { agents } from '../installation';
import { columns, type Part, section } from '../terminal/layout';
import { style } from '../terminal/style';

// The small phrases that every view shares.

/** A ULID starts with its time, so its end is what tells it apart. */
export function shortId(id: string): string {
  return id.slice(-8);
}

export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}

export const STEP_MARKS: Record<StepStatus, string> = {
  pending: style.dim('○'),
  running: style.cyan('●'),
  done: style.green('✓'),
  kept: style.green('='),
  failed: style.red('✗'),
};

export function dollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}

export function spent({ model_calls, cost_usd }: Usage): Part {
  if (model_calls === 0) return false;
  return count(model_calls, 'model call') + (cost_usd === null ? '' : `, ${dollars(cost_usd)}`);
}

export function ago(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 48 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return `${Math.floor(minutes / (24 * 60))} days ago`;
}

export function standing(plan: PlanView): string {
  const { state, waiting, interrupted, settled } = plan;
  const partly = isPartlyApplied(plan) ? ', partly applied' : '';
  if (state === 'applied') return style.green(state);
  if (state === 'errored' || state === 'constrained') return style.red(state + partly);
  if (state === 'cancelled') return style.dim(state + partly);
  if (!waiting) return interrupted ? style.yellow('interrupted') : style.cyan(state);
  if (waiting.for === 'freeze') return style.yellow('frozen');
  const awaited = waiting.for === 'approval' ? `${waiting.gate} approval` : waiting.for;
  return (settled ? style.yellow : style.cyan)(`waiting for ${awaited}`);
}

/** What it is for, and the words that follow `agents`. */
export type Offer = [purpose: string, command: string];

export function nextSection(...offers: (Offer | false | undefined)[]): Part {
  const rows = offers.flatMap((offer) => (offer ? [[offer[0], style.cyan(agents(offer[1]))]] : []));
  return section('Next', columns(rows));
}
