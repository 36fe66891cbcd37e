import { hashOf } from '../base/hash';
import type { Decision } from '../decisions/decision';
import type { DecisionTree } from '../decisions/tree';
import type { Gate } from '../definitions/profile';
import { lowestConfidence, passesUnasked } from '../definitions/profile-gates';
import type { Plan } from '../plan/plan';
import type { PlanError, Wait } from '../plan/status';
import type { TransitionBuilder } from './transition-builder';

export interface GateRequest {
  gate: Gate;
  hash: string;
  confidence: number | null;
  reason: string;
  detail?: string;
}

/** The gates that a parent's own cover for its children. */
const COVERED_BY_PARENT: readonly Gate[] = ['execute', 'apply'];

export function confidenceOf(decisions: readonly Decision[]): number | null {
  return lowestConfidence(decisions.map((decision) => decision.confidence_score));
}

export function executeRequest({ plan, tree }: TransitionBuilder, reason: string): GateRequest {
  const strategy = tree.all.filter((decision) => decision.origin === 'strategy');
  const isRecast = Object.keys(plan.stepActors).length > 0;
  const hash = isRecast ? hashOf([tree.hash(strategy), plan.stepActors]) : tree.hash(strategy);
  return { gate: 'execute', hash, confidence: confidenceOf(strategy), reason };
}

/** The confidence behind a plan's whole result, its children's included. Incomplete work has none. */
export function overallConfidence(plan: Plan, tree: DecisionTree): number | null {
  if (plan.steps.some(({ incomplete }) => incomplete !== null)) return null;
  const ofChildren = plan.steps.map(({ child }) =>
    child?.confidence === undefined ? 1 : child.confidence,
  );
  return lowestConfidence([confidenceOf(tree.all), ...ofChildren]);
}

export function isCleared(plan: Plan, { gate, hash, confidence }: GateRequest): boolean {
  const { profile } = plan.spec;
  if (plan.parentId && !profile.gatesChildren && COVERED_BY_PARENT.includes(gate)) return true;
  const verdict = plan.review.verdicts.findLast((it) => it.gate === gate && it.hash === hash);
  return verdict?.approved || passesUnasked(profile.gates[gate], confidence);
}

function openGate(transition: TransitionBuilder, request: GateRequest, step?: string): Wait {
  const { gate, hash, confidence, detail } = request;
  const threshold = transition.plan.spec.profile.gates[gate];
  const doubt = confidence === null ? 'No confidence was given' : `Confidence is ${confidence}`;
  const unsure = typeof threshold === 'number' && !passesUnasked(threshold, confidence);
  const reason = unsure
    ? `${request.reason} ${doubt}, and the profile asks below ${threshold}.`
    : request.reason;
  transition.announce('gate_opened', `Waiting for approval: ${gate}`, {
    detail: detail ?? reason,
    step,
  });
  return { for: 'approval', gate, hash, reason, detail };
}

/** Leaves the plan waiting at the gate. With an error, it waits there constrained. */
export function ask(
  transition: TransitionBuilder,
  state: 'processing' | 'complete',
  request: GateRequest,
  error?: PlanError,
): void {
  const waiting = openGate(transition, request);
  if (error) transition.rest({ state: 'constrained', waiting, error });
  else transition.wait(state, waiting);
}

/** Leaves one step waiting at the gate, while the others go on. */
export function askInStep(transition: TransitionBuilder, key: string, request: GateRequest): void {
  transition.step(key).stop = { wait: openGate(transition, request, key) };
}
