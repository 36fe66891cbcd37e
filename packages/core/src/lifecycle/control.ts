import { childIdsOf, isFinal, landedOf } from '../plan/plan';
import { RESUMABLE_STATES } from '../plan/status';
import type { CommandOf } from './commands';
import type { Move } from './move';
import { describeStanding, isStranded, needsResume, requireOpen } from './standing';

// Commands that apply to a plan and to the plans below it.

export function resume(move: Move, command: CommandOf<'resume'>): void {
  const { plan } = move;
  if (!RESUMABLE_STATES.includes(plan.state)) {
    const message = `Plan ${plan.id} is in terminal state '${plan.state}' and cannot be resumed.`;
    move.refuse(message, 'terminal_state');
  }
  for (const step of plan.steps) {
    if (step.child && step.status === 'running') move.send(step.child.id, command);
  }
  if (!needsResume(plan, move.now)) return;

  for (const step of plan.steps.filter(({ status }) => status === 'failed')) {
    // A conversation goes on from its journal. A command or a child starts over.
    const continues = move.tree.find(step.key)?.work?.kind === 'instructions';
    Object.assign(step, continues ? { status: 'running' } : { status: 'pending', run: null });
  }
  if (plan.state === 'errored' && plan.phase === 'execute') {
    Object.assign(plan, { checks: [], checksFor: null });
  }
  for (const result of plan.results) if (result.status === 'failed') result.status = 'pending';
  Object.assign(plan.counts, { crashes: 0, retries: 0, fixRounds: 0 });
  move.announce('resumed', 'Resumed', { by: command.by });
  move.makeDue('processing');
}

export function cancel(move: Move, command: CommandOf<'cancel'>): void {
  const { plan } = move;
  requireOpen(move, 'cancelled');
  for (const id of childIdsOf(plan)) move.send(id, command);
  for (const step of plan.steps) if (step.status === 'running') step.status = 'pending';
  move.announce('cancelled', 'Cancelled', { by: command.by });
  move.rest('cancelled');
  move.markCorrections('failed');
  Object.assign(plan, { setback: null, results: landedOf(plan), openCorrections: [] });
  move.wakeParent();
}

/** The way out for a plan whose resource will never answer. */
export function abandon(move: Move, { by }: CommandOf<'abandon'>): void {
  const { plan } = move;
  if (!isStranded(plan))
    move.refuse(`No Apply has stopped with its outcome unknown: ${describeStanding(plan)}.`);
  move.announce(
    'abandoned',
    `Gave up on learning whether the change landed in ${plan.intent?.resource}`,
    { by },
  );
  const { results } = plan;
  plan.intent = null;
  cancel(move, { type: 'cancel', by });
  plan.results = results.filter(({ status }) => status !== 'pending');
}

export function setBudget(move: Move, command: CommandOf<'budget'>): void {
  const { plan } = move;
  if (plan.parentId) {
    move.send(plan.rootId, command, true);
    return;
  }
  if (isFinal(plan)) move.refuse(`The plan is ${plan.state} and spends no more.`, 'terminal_state');
  const { usd = plan.budget.usd, model_calls = plan.budget.model_calls, by } = command;
  plan.budget = { usd, model_calls };
  move.announce('budget_set', `Set the budget to $${usd} and ${model_calls} model calls`, { by });
  wake(move, { type: 'wake', for: 'budget' });
}

export function wake(move: Move, command: CommandOf<'wake'>): void {
  const { plan } = move;
  if (command.for === 'budget') for (const id of childIdsOf(plan)) move.send(id, command);
  if (plan.waiting?.for === command.for) move.makeDue('processing');
  else if (plan.worker) plan.nudged = true;
}
