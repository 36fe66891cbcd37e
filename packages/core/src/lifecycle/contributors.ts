import { isFinal, type Plan } from '../plan/plan';
import type { Contributor } from '../plan/review';
import { hearsGuidance } from '../plan/spec';
import type { Command } from './commands';
import type { TransitionBuilder } from './transition-builder';

// Whoever chooses a plan's content, or puts words before its agent, is one of its authors.

function findContributor(plan: Plan, command: Command): Contributor | undefined {
  const isHeard = hearsGuidance(plan.spec.actors);
  switch (command.type) {
    case 'correct':
    case 'revise':
    case 'recast':
      return { by: command.by, how: 'corrected the plan' };
    case 'edit':
      return { by: command.by, how: 'edited the changes by hand' };
    case 'say':
      return { by: command.by, how: 'told the agent what to do' };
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

export function addContributor({ plan }: TransitionBuilder, { by, how }: Contributor): void {
  if (isFinal(plan) || plan.review.contributors.some((it) => it.by.id === by.id)) return;
  plan.review.contributors.push({ by, how });
}

/** The root keeps the list for its whole tree, since only its Apply reaches a resource. */
export function noteContributor(transition: TransitionBuilder, command: Command): void {
  const { plan } = transition;
  const suggester = command.type === 'edit' &&
    command.suggestedBy && { by: command.suggestedBy, how: 'suggested lines that were applied' };
  for (const contributor of [findContributor(plan, command), suggester]) {
    if (!contributor) continue;
    if (plan.parentId) transition.send(plan.rootId, { type: 'contributed', ...contributor }, true);
    else addContributor(transition, contributor);
  }
}
