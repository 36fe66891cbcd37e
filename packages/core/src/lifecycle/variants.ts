import { count } from '../base/text';
import { landedResults } from '../plan/landing';
import { MAX_VARIANTS } from '../plan/links';
import type { Plan } from '../plan/plan';
import { isFinal } from '../plan/plan';
import { passIfApproved } from './apply-gate';
import type { CommandOf } from './commands';
import { cancel, passOverVariants } from './control';
import { requireOpen } from './standing';
import type { TransitionBuilder } from './transition-builder';

// Root plans that differ in one decision, and of which at most one lands.

/** Why no variant can be made of a plan, if none can. */
export function whyNotTried(plan: Plan): string | undefined {
  if (isFinal(plan))
    return `The plan is ${plan.status.state}, so nothing else can be tried in its place.`;
  if (plan.landing.intent || landedResults(plan).length > 0)
    return 'The plan has begun to land, so nothing else can be tried in its place.';
  return plan.strategy.request
    ? 'The strategy is being made. Try again when it is finished.'
    : undefined;
}

export function joinGroup(
  { plan }: TransitionBuilder,
  { groupId, members }: CommandOf<'joined_group'>,
): void {
  plan.groupId = groupId;
  plan.links.variants = members.filter((id) => id !== plan.id);
  plan.links.isPicked = false;
}

export function addVariants(
  transition: TransitionBuilder,
  { by, ids, decision }: CommandOf<'try'>,
): void {
  const { plan } = transition;
  const objection = whyNotTried(plan);
  if (objection) transition.refuse(objection, isFinal(plan) ? 'terminal_state' : 'conflict');
  const members = [plan.id, ...plan.links.variants, ...ids].sort();
  if (members.length > MAX_VARIANTS)
    transition.refuse(`A plan and its variants can be ${MAX_VARIANTS} in all.`, 'too_large');
  const joining = { type: 'joined_group' as const, groupId: plan.groupId ?? plan.id, members };
  joinGroup(transition, joining);
  for (const id of plan.links.variants) transition.send(id, joining, true);
  transition.announce('tried', `Tried ${count(ids.length, 'variant')} of "${decision}"`, { by });
}

export function pick(transition: TransitionBuilder, { by }: CommandOf<'pick'>): void {
  const { plan } = transition;
  requireOpen(transition, 'picked');
  if (plan.links.variants.length === 0)
    transition.refuse('The plan has no variants to be picked among.');
  plan.links.isPicked = true;
  transition.announce('picked', 'Picked this variant', { by });
  passOverVariants(transition, by, true);
  passIfApproved(transition);
}

/** The group has one lock, so of two variants that ask this of each other, the second is refused. */
export function giveWay(transition: TransitionBuilder): void {
  const { plan } = transition;
  if (plan.landing.intent) transition.refuse(`Its variant ${plan.id} is landing`);
  if (plan.status.state === 'applied' || landedResults(plan).length > 0)
    transition.refuse(`Its variant ${plan.id} has landed`);
}

export function passOver(transition: TransitionBuilder, { by }: CommandOf<'passed_over'>): void {
  giveWay(transition);
  if (isFinal(transition.plan)) return;
  transition.announce('passed_over', 'Another variant was chosen');
  cancel(transition, { type: 'cancel', by });
}
