import { resourceOf } from '../plan/spec';
import type { CommandOf } from './commands';
import type { Move } from './move';

export function enterApply(move: Move): void {
  const { plan } = move;
  if (plan.parentId) {
    move.rest('queued', { for: 'parent', reason: 'It is merged once its siblings have finished.' });
    plan.phase = 'apply';
    move.wakeParent();
    return;
  }
  const resource = resourceOf(plan.spec);
  plan.results = [{ resource: resource.name, status: 'pending' }];
  move.makeDue('queued', 'apply');
  if (resource.apply === 'merge' && plan.checked?.files) plan.turnAt ??= move.now;
}

export function recordIntent(move: Move, { intent }: CommandOf<'intent_recorded'>): void {
  move.plan.intent = intent;
}

/** The worker has made sure that nothing of the change is in the target. */
export function withdrawIntent(move: Move): void {
  move.plan.intent = null;
}

export function land(move: Move, { result }: CommandOf<'landed'>): void {
  const { plan } = move;
  Object.assign(plan, { intent: null, results: [result] });
  const unchanged = plan.checked?.files ? 'the resource takes no changes' : 'no changes';
  const outcome = result.commit ? `${result.commit.slice(0, 12)} on ${result.branch}` : unchanged;
  move.announce('applied', `Applied: ${outcome}`);
  move.rest('applied');
}

/** A plan below waits for a person, and the others for this branch must not wait with it. */
export function yieldTurn({ plan }: Move): void {
  plan.turnAt = null;
}
