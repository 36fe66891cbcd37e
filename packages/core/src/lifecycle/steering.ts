import { isFinal, type Plan } from '../plan/plan';
import { hearsGuidance } from '../plan/spec';
import type { Steerer } from '../review/approvals';
import type { Command } from './commands';
import type { Move } from './move';

// Whoever chooses a plan's content, or puts words before its agent, is one of its authors.

function steererOf(plan: Plan, command: Command): Steerer | undefined {
  const isHeard = hearsGuidance(plan.spec.actors);
  switch (command.type) {
    case 'correct':
    case 'revise':
      return { by: command.by, how: 'corrected the plan' };
    case 'rollback':
      return { by: command.by, how: 'rolled the plan back' };
    case 'answer':
      return { by: command.by, how: "answered the agent's question" };
    case 'reject':
    case 'revert':
      return isHeard && command.reason
        ? { by: command.by, how: 'told the agent what to change' }
        : undefined;
    default:
      return undefined;
  }
}

export function addSteerer({ plan }: Move, { by, how }: Steerer): void {
  if (isFinal(plan) || plan.steerers.some((it) => it.by.id === by.id)) return;
  plan.steerers.push({ by, how });
}

/** The root keeps the list for its whole tree, since only its Apply reaches a resource. */
export function noteSteering(move: Move, command: Command): void {
  const { plan } = move;
  const steerer = steererOf(plan, command);
  if (!steerer) return;
  if (plan.parentId) move.send(plan.rootId, { type: 'steered', ...steerer }, true);
  else addSteerer(move, steerer);
}
