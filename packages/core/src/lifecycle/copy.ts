import type { Decision, Dependency } from '../decisions/decision';
import type { SqlOfSteps, Trial } from '../plan/links';
import { joinSql, noLinks } from '../plan/links';
import type { Plan } from '../plan/plan';
import type { Review } from '../plan/review';
import { emptyReview } from '../plan/review';
import type { PlanSpec } from '../plan/spec';
import type { Step } from '../plan/step';
import { newStep } from '../plan/step';
import type { Origin } from './start';
import { newPlan } from './start';
import type { Outcome, Surroundings } from './transition-builder';
import { TransitionBuilder } from './transition-builder';

// A new plan that has another's decisions, and shares its runs. It rebuilds, as after a correction.

/** A plan with all of its decisions, and the same for its children. */
export interface Original {
  plan: Plan;
  decisions: readonly Decision[];
  dependencies: readonly Dependency[];
  children: readonly Original[];
  sql: SqlOfSteps;
}

export interface Copy {
  outcome: Outcome;
  /** The new id of each plan and decision, by its old one. */
  ids: ReadonlyMap<string, string>;
}

export interface CopyOrigin extends Pick<Origin, 'by' | 'parent' | 'follows' | 'round'> {
  trial?: Trial;
  /** Gives each plan of the copy its spec, from the original's. */
  adapt(spec: PlanSpec, isRoot: boolean): PlanSpec;
}

/** A child that was cancelled, or is still making its strategy, starts afresh in the copy. */
function isWorthCopying({ plan }: Original): boolean {
  return plan.status.state !== 'cancelled' && plan.strategy.request === null;
}

function copyStep(step: Step, ids: ReadonlyMap<string, string>): Step {
  const blank = newStep(step.key, ids.get(step.decisionId) ?? '');
  const childId = ids.get(step.child?.id ?? '');
  const child = step.child && childId ? { ...step.child, id: childId } : null;
  // A run that has not ended belongs to the plan that it is going on in.
  if (step.child ? !child : step.summary === null) return blank;
  const { run, runs, summary, incomplete, granted, effect, ignored } = step;
  return { ...blank, child, run, runs, summary, incomplete, granted, effect, ignored };
}

/** Whoever shaped or blocked the original has shaped or blocked the copy. No approval of its changes carries over. */
function copyReview({ review, createdBy }: Plan): Review {
  const { verdicts, contributors, objections, waivers } = review;
  return {
    ...emptyReview(),
    verdicts: verdicts.filter(({ gate }) => gate !== 'apply'),
    contributors: [
      { by: createdBy, how: 'started the plan that this one was made from' },
      ...contributors,
    ],
    objections,
    waivers,
  };
}

function copyInto(
  ids: Map<string, string>,
  surroundings: Surroundings,
  original: Original,
  origin: CopyOrigin,
): Outcome {
  const { plan: source, decisions, dependencies } = original;
  const { by, parent, trial, follows } = origin;
  const spec = origin.adapt(source.spec, !parent);
  const { budget, goal, invariants, strategy, stepActors, content, journalSeq } = source;
  const plan = newPlan(surroundings, { spec, budget, by, parent, base: content.base ?? undefined });
  ids.set(source.id, plan.id);
  for (const { decision_id } of decisions) ids.set(decision_id, surroundings.newId());
  const spawned = original.children
    .filter(isWorthCopying)
    .map((child) => copyInto(ids, surroundings, child, { ...origin, parent: plan }));
  const sources = [
    { planId: source.id, journalSeq, undone: content.undone },
    ...source.links.sources,
  ];
  const links = {
    ...noLinks(),
    sources: follows ? sources.map((it) => ({ ...it, hasLanded: true })) : sources,
    landedSql: joinSql(source.links.landedSql, follows ? original.sql : {}),
    ...(!parent && {
      trial: trial ?? null,
      follows: follows ?? source.links.follows,
      rework: source.links.rework,
      round: follows ? (origin.round ?? null) : source.links.round,
    }),
  };
  const transition = new TransitionBuilder({
    ...surroundings,
    decisions: [],
    plan: {
      ...plan,
      goal,
      invariants,
      strategy,
      stepActors,
      decisionSeq: source.decisionSeq,
      isolated: follows !== undefined || source.isolated,
      steps: source.steps.map((step) => copyStep(step, ids)),
      review: follows ? emptyReview() : copyReview(source),
      messages: source.messages.map((message) => ({ ...message, threads: [] })),
      links,
    },
  });
  const rename = (id: string | null): string | null => ids.get(id ?? '') ?? null;
  for (const decision of decisions) {
    transition.save({
      ...decision,
      plan_id: plan.id,
      decision_id: ids.get(decision.decision_id) ?? '',
      parent_decision_id: rename(decision.parent_decision_id),
      corrects_decision_id: rename(decision.corrects_decision_id),
      superseded_by: rename(decision.superseded_by),
    });
  }
  for (const {
    upstream_decision_id,
    downstream_decision_id,
    dependency_type,
    downstream_ref: ref,
  } of dependencies) {
    const [upstream, downstream] = [rename(upstream_decision_id), rename(downstream_decision_id)];
    if (upstream && downstream)
      transition.link(upstream, downstream, dependency_type, rename(ref) ?? ref);
  }
  transition.outcome.spawned.push(...spawned);
  transition.announce('created', `Made from the plan ${source.id}`, {
    by: parent ? undefined : by,
  });
  if (parent)
    transition.wait('queued', {
      for: 'parent',
      reason: 'It is rebuilt when its parent comes to its step.',
    });
  return transition.finish();
}

export function copyPlan(surroundings: Surroundings, original: Original, origin: CopyOrigin): Copy {
  const ids = new Map<string, string>();
  return { outcome: copyInto(ids, surroundings, original, origin), ids };
}
