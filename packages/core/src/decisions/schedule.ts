import { findCycle, type Graph, inOrder } from '../base/graph';
import { DEFAULT_MAX_PARALLEL } from '../definitions/playbook';
import { type Decision, isStep } from './decision';
import type { DecisionTree } from './tree';
import { isGroup } from './work';

/** The group of parallel children that a decision belongs to. */
export function findGroup(tree: DecisionTree, decision: Decision): Decision | undefined {
  const parent = tree.parent(decision);
  return isGroup(parent?.work) && isStep(decision) ? parent : undefined;
}

/** What must come before what, with each group as one node, since its members run together. */
function unitGraph(tree: DecisionTree, decisions: readonly Decision[]): Graph {
  const unitOf = (decision: Decision): string => (findGroup(tree, decision) ?? decision).key;
  const graph = new Map<string, string[]>();
  for (const decision of decisions) {
    const unit = unitOf(decision);
    const before = [tree.parent(decision), ...decision.needs.map((key) => tree.find(key))];
    const others = before.flatMap((it) => (it && unitOf(it) !== unit ? unitOf(it) : []));
    graph.set(unit, [...(graph.get(unit) ?? []), ...others]);
  }
  return graph;
}

export function findDecisionCycle(tree: DecisionTree): string[] | undefined {
  const { all } = tree;
  return findCycle(new Map(all.map((it) => [it.key, it.needs]))) ?? findCycle(unitGraph(tree, all));
}

/** A group's members in waves: each wave needs only the waves before it. */
function wavesOf(members: readonly Decision[]): string[][] {
  const graph = new Map(members.map((member) => [member.key, member.needs]));
  const depth = new Map<string, number>();
  for (const key of inOrder(graph)) {
    const needs = (graph.get(key) ?? []).map((need) => depth.get(need) ?? -1);
    depth.set(key, Math.max(-1, ...needs) + 1);
  }
  return Array.from({ length: Math.max(-1, ...depth.values()) + 1 }, (_, wave) =>
    [...graph.keys()].filter((key) => depth.get(key) === wave),
  );
}

/**
 * Steps keep the place that they had, so that recording one again moves nothing. A new step goes
 * after the step that was recorded before it on this pass, or else takes the place of `vacated`.
 */
function preferredOrder(steps: readonly Decision[], previous: Previous): string[] {
  const order = [...previous.keys];
  const vacancy = order.findIndex((key) => previous.vacated.has(key));
  let next = vacancy < 0 ? order.length : vacancy;
  for (const { key, sequence_number } of steps) {
    if (!order.includes(key)) order.splice(next++, 0, key);
    else if (sequence_number >= previous.since) next = order.indexOf(key) + 1;
  }
  return order;
}

export interface Previous {
  keys: readonly string[];
  /** Keys of the steps that have been withdrawn. */
  vacated: ReadonlySet<string>;
  /** The first sequence number of this pass through Strategize. */
  since: number;
}

/** The keys of the tree's steps, in the order in which Execute takes them. */
export function scheduleSteps(tree: DecisionTree, previous: Previous): string[] {
  const { all } = tree;
  const steps = preferredOrder(all.filter(isStep), previous)
    .flatMap((key) => tree.find(key) ?? [])
    .filter(isStep);
  const units = inOrder(unitGraph(tree, [...steps, ...all.filter((it) => !isStep(it))]));
  return units.flatMap((key) => {
    const unit = tree.get(key);
    if (isStep(unit)) return [key];
    if (unit.work === null) return [];
    return wavesOf(steps.filter((step) => findGroup(tree, step) === unit)).flat();
  });
}

/** Child plans that are scheduled together. A sequential child is a batch of one. */
export interface Batch {
  waves: string[][];
  maxParallel: number;
}

export function findBatch(tree: DecisionTree, order: readonly string[], key: string): Batch {
  const group = findGroup(tree, tree.get(key));
  if (!group) return { waves: [[key]], maxParallel: 1 };
  const members = order.map((it) => tree.get(it)).filter((it) => findGroup(tree, it) === group);
  const maxParallel = isGroup(group.work) ? group.work.max_parallel : DEFAULT_MAX_PARALLEL;
  return { waves: wavesOf(members), maxParallel };
}
