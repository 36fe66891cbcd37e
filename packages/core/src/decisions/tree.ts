import { reachable } from '../base/graph';
import { hashOf } from '../base/hash';
import { ROOT_KEY } from '../definitions/names';
import { type Decision, isStep, type StepDecision } from './decision';
import { isGroup } from './work';

/** A plan's decisions. Everything but `byId` sees only those in force. */
export class DecisionTree {
  private readonly everything = new Map<string, Decision>();
  private readonly inForce = new Map<string, Decision>();

  constructor(decisions: Iterable<Decision>) {
    for (const decision of decisions) this.put(decision);
  }

  /** Adds a decision, or replaces the stored copy of it. */
  put(decision: Decision): void {
    const { decision_id: id, key } = decision;
    this.everything.set(id, decision);

    if (decision.superseded_by === null) this.inForce.set(key, decision);
    else if (this.inForce.get(key)?.decision_id === id) this.inForce.delete(key);
  }

  get all(): Decision[] {
    return [...this.inForce.values()].sort((a, b) => a.sequence_number - b.sequence_number);
  }

  get root(): Decision {
    return this.get(ROOT_KEY);
  }

  get invariants(): Decision[] {
    const enforced = [...this.inForce.values()].filter(
      (it) => it.decision_type === 'invariant_enforced',
    );
    return enforced.sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  find(key: string): Decision | undefined {
    return this.inForce.get(key);
  }

  get(key: string): Decision {
    const decision = this.find(key);
    if (!decision) throw new Error(`No decision in force has the key "${key}".`);
    return decision;
  }

  step(key: string): StepDecision {
    const decision = this.get(key);
    if (!isStep(decision)) throw new Error(`The decision "${key}" is not a step.`);
    return decision;
  }

  byId(id: string | null): Decision | undefined {
    return id === null ? undefined : this.everything.get(id);
  }

  parent(decision: Decision): Decision | undefined {
    return this.byId(decision.parent_decision_id);
  }

  children({ decision_id }: Decision): Decision[] {
    return [...this.inForce.values()].filter((it) => it.parent_decision_id === decision_id);
  }

  /** From the root down to its parent. */
  ancestors(decision: Decision): Decision[] {
    const parent = this.parent(decision);
    return parent ? [...this.ancestors(parent), parent] : [];
  }

  /** The decision and all below it. */
  subtree(decision: Decision): Set<Decision> {
    return reachable([decision], (node) => this.children(node));
  }

  /** The step that a decision is, or that it was made in. */
  owningStep(decision: Decision): StepDecision | undefined {
    if (isStep(decision)) return decision;
    return decision.origin === 'execution' ? this.ancestors(decision).findLast(isStep) : undefined;
  }

  /** The choices that were made while a step ran. */
  madeIn(step: StepDecision): Decision[] {
    return [...this.subtree(step)].filter(
      (it) => it !== step && it.origin === 'execution' && this.owningStep(it) === step,
    );
  }

  /** What a decision builds on: its own needs and its ancestors'. A group stands for its members. */
  needsOf(decision: Decision): Decision[] {
    const line = [...this.ancestors(decision), decision];
    const needed = line.flatMap((it) => it.needs).flatMap((key) => this.find(key) ?? []);
    const expanded = needed.flatMap((it) => (isGroup(it.work) ? this.children(it) : it));
    return [...new Set(expanded)].filter((it) => !line.includes(it));
  }

  /** What an approval of these decisions is bound to. */
  hash(decisions: readonly Decision[]): string {
    const shown = decisions.map((it) => hashBelow(it, this.parent(it)?.key));
    return hashOf(shown.sort());
  }
}

/** A decision is never changed in place, and a parent's gate asks after each of its children at every launch. */
const hashes = new WeakMap<Decision, { parent: string | undefined; hash: string }>();

function hashBelow(decision: Decision, parent: string | undefined): string {
  const known = hashes.get(decision);
  if (known && known.parent === parent) return known.hash;
  const hash = hashOf([contentOfDecision(decision), parent]);
  hashes.set(decision, { parent, hash });
  return hash;
}

/** What a decision says, apart from when and by whom it was recorded. */
export function contentOfDecision(decision: Decision): unknown {
  const { key, decision_type, question, chosen_option, correction_reason, needs, work } = decision;
  return { key, decision_type, question, chosen_option, correction_reason, needs, work };
}
