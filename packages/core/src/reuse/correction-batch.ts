import type { Decision } from '../decisions/decision';
import { isStep } from '../decisions/decision';
import {
  type CorrectionBatch,
  type CorrectionRequest,
  computeImpact,
  findDownstream,
} from '../decisions/impact';
import { isCommand } from '../decisions/work';
import { takesTasks } from '../definitions/actor-kinds';
import { hearsGuidance } from '../plan/spec';
import { totalUsage } from '../plan/status';
import type { PlanHistory } from './history';
import { estimateUsage, keysByVerdict, previewCorrection } from './preview';
import type { CorrectionPreview } from './preview-schema';

// Turns comments on several decisions of a tree into one correction.

/** What a thread says, and the decision that it is about. */
export interface Remark {
  threadId: string;
  decision: Decision;
  text: string;
}

export interface Placement {
  /** The decision's key, after those of the child steps that lead to its plan. */
  address: string;
  history: PlanHistory;
  decision: Decision;
  guidance: string;
  threadIds: string[];
}

type How = Pick<CorrectionRequest, 'mode' | 'strict'>;

function childrenOf(history: PlanHistory): { key: string; child: PlanHistory }[] {
  return history.plan.steps.flatMap(({ key, child: link }) => {
    const child = history.children.get(link?.id ?? '');
    return child && history.tree.find(key) ? [{ key, child }] : [];
  });
}

/** A plan of the tree, unless it has been replaced. */
export function historyOf(history: PlanHistory, planId: string): PlanHistory | undefined {
  if (history.plan.id === planId) return history;
  return childrenOf(history).flatMap(({ child }) => historyOf(child, planId) ?? [])[0];
}

function hasAgent(history: PlanHistory): boolean {
  const isOwn = hearsGuidance(history.plan.spec.actors);
  return isOwn || childrenOf(history).some(({ child }) => hasAgent(child));
}

/** Whether guidance on a decision would reach anything that can read. A playbook cannot. */
export function reachesAgent(history: PlanHistory, decision: Decision, mode: How['mode']): boolean {
  const { strategy, execution } = history.plan.spec.actors;
  if (mode === 'append') return takesTasks(execution);
  if (isCommand(decision.work)) return false;
  if (takesTasks(strategy) || decision.origin === 'execution') return true;
  const { redo } = computeImpact(history.tree, decision);
  return childrenOf(history).some(({ key, child }) => redo.has(key) && hasAgent(child));
}

/** A correction may supersede a step that was appended to it, so dependents are corrected first. */
function dependentsFirst({ tree }: PlanHistory, decisions: Decision[]): Decision[] {
  const reach = new Map(decisions.map((it) => [it, findDownstream(tree, it).size]));
  return decisions.toSorted((a, b) => (reach.get(a) ?? 0) - (reach.get(b) ?? 0));
}

export function placeRemarks(
  history: PlanHistory,
  remarks: readonly Remark[],
  prefix = '',
): { revision: CorrectionBatch; placements: Placement[] } {
  const { plan, tree } = history;
  const holders = childrenOf(history)
    .map((it) => ({
      ...it,
      within: remarks.filter(({ decision }) => historyOf(it.child, decision.plan_id)),
    }))
    .filter(({ within }) => within.length > 0);
  const here = remarks
    .filter(({ decision }) => decision.plan_id === plan.id)
    .map((it) => ({ ...it, decision: tree.get(it.decision.key) }));

  const own = dependentsFirst(history, [...new Set(here.map((it) => it.decision))]).map(
    (decision): Placement => {
      const said = here.filter((it) => it.decision === decision);
      return {
        address: prefix + decision.key,
        history,
        decision,
        guidance: said.map((it) => it.text).join('\n\n'),
        threadIds: said.map((it) => it.threadId),
      };
    },
  );
  const below = holders.map(({ key, child, within }) => ({
    childId: child.plan.id,
    ...placeRemarks(child, within, `${prefix}${key}/`),
  }));
  return {
    revision: {
      own: own.map(({ decision, guidance }) => ({ decisionId: decision.decision_id, guidance })),
      below: below.map(({ childId, revision }) => ({ childId, ...revision })),
    },
    placements: [...own.toReversed(), ...below.flatMap((it) => it.placements)],
  };
}

const SEVERITY = ['keep', 'recheck', 'redo'];

/** Each step gets the worst that any one of the corrections would do to it. */
export function previewBatch(
  root: PlanHistory,
  placements: readonly Placement[],
  how: How,
): CorrectionPreview {
  const previews = placements.map(({ history, decision }) =>
    previewCorrection(root, history.tree, { ...how, decision }),
  );
  const worst = new Map<string, CorrectionPreview['steps'][number]>();
  for (const step of previews.flatMap((it) => it.steps)) {
    const known = worst.get(step.key);
    if (!known || SEVERITY.indexOf(step.verdict) > SEVERITY.indexOf(known.verdict)) {
      worst.set(step.key, step);
    }
  }
  const steps = [...worst.values()];
  const redone = steps.filter((step) => step.verdict === 'redo');
  // A step whose child is listed step by step is paid for there.
  const leaves = redone.filter(({ key }) => !steps.some((it) => it.key.startsWith(`${key}/`)));
  return {
    ...keysByVerdict(steps),
    steps,
    superseded: [...new Set(previews.flatMap((it) => it.superseded))],
    redo_usage: totalUsage(leaves.map((step) => step.usage)),
    estimated_usage: estimateUsage(steps, {
      asksStrategy: placements.some((it) => !isStep(it.decision)),
      appends: how.mode === 'append',
    }),
    unlisted_option: null,
  };
}
