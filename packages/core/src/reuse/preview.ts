import type { Decision } from '../decisions/decision';
import type { CorrectionRequest } from '../decisions/impact';
import {
  computeImpact,
  dependentSteps,
  findDownstream,
  isGuidanceForStep,
  stepsOf,
} from '../decisions/impact';
import { findBatch } from '../decisions/schedule';
import type { DecisionTree } from '../decisions/tree';
import { isCommand, isHandEdit } from '../decisions/work';
import { takesTasks } from '../definitions/actor-kinds';
import { gatherStepInputs } from '../plan/gather-inputs';
import type { Rung, Usage } from '../plan/status';
import { NO_USAGE, scaleUsage, totalUsage } from '../plan/status';
import type { Step } from '../plan/step';
import type { Difference } from './affected-reads';
import { collectRuns, findChild, type PlanHistory, recordedInputs } from './history';
import { changedReads, describeCause, judgeRun, type StaleCause } from './judge';
import type { CorrectionPreview } from './preview-schema';
import { lowestRung, redoingOf } from './rungs';

type Request = Omit<CorrectionRequest, 'decisionId' | 'guidance'> & { decision: Decision };
type Forecast = CorrectionPreview['steps'][number];
type Finding = Pick<Forecast, 'verdict' | 'reuse' | 'reason' | 'files'>;

function contains(history: PlanHistory, planId: string): boolean {
  const children = [...history.children.values()];
  return history.plan.id === planId || children.some((child) => contains(child, planId));
}

/** `unsettled` has the earlier steps that may run again, each with the paths that it changed. */
function judgeStep(
  history: PlanHistory,
  step: Step,
  unsettled: ReadonlyMap<string, Difference[]>,
  strict: boolean,
): Finding {
  const keep = (reuse: Rung | null, reason: string): Finding => ({
    verdict: 'keep',
    reuse,
    reason,
    files: [],
  });
  const runs = collectRuns(history, step);
  if (runs.length === 0) return keep(null, 'It has not run yet');
  const run = {
    reads: runs.flatMap(({ reads }) => reads),
    inputs: recordedInputs(step, history.runs.get(step.run?.id ?? '')),
  };
  const judgement = judgeRun(run, {
    inputs: gatherStepInputs(history.plan, history.tree, step.key),
    differences: [...unsettled.values()].flat(),
    mayDifferElsewhere: unsettled.size > 0,
    unsettledSteps: [...unsettled.keys()],
    strict,
  });
  // Nothing is run for a preview, so a search is expected to find something else.
  const searched = judgement.openSearches.flatMap(({ paths }) => paths);
  const files = [...new Set([...changedReads(judgement), ...searched])];
  const [first] = judgement.causes;
  const isAboutFiles = files.length > 0 && first?.kind !== 'reads_anything';
  const cause: StaleCause | undefined = isAboutFiles ? { kind: 'reads', paths: files } : first;
  const redoing = redoingOf(history.plan, history.tree.step(step.key));
  if (cause) {
    // A file that it read and that is being changed will most likely show it something new.
    const hasRead = run.reads.some((seen) => seen.kind === 'file' && files.includes(seen.path));
    const lowest = lowestRung({ ...judgement, causes: [cause, ...judgement.causes] }, redoing);
    const reuse = lowest === 'replayed' && (hasRead || redoing === 'merge') ? 'amended' : lowest;
    return { verdict: 'recheck', reuse, reason: describeCause(cause, { expected: true }), files };
  }
  const reuse = lowestRung(judgement, redoing);
  if (reuse === 'replayed') return keep(reuse, 'Its commands run again, with no model call');
  const caveat = judgement.isUncertain ? '; its reads are not fully known' : '';
  return keep(reuse, `It saw nothing that a redone step wrote${caveat}`);
}

function forecast(history: PlanHistory, target: Request, prefix: string): Forecast[] {
  const { plan, tree } = history;
  const holder = plan.steps.find((step) => {
    const child = findChild(history, step);
    return child && contains(child, target.decision.plan_id);
  });
  const redo = holder
    ? dependentSteps(tree, holder.key)
    : computeImpact(tree, tree.get(target.decision.key)).redo;
  if (target.mode === 'append') redo.clear();
  const afresh = target.fresh && !holder ? stepsOf(tree, tree.get(target.decision.key)) : [];
  const order = plan.steps.map((step) => step.key).filter((key) => tree.find(key));
  const unsettled = new Map<string, Difference[]>();

  return plan.steps.flatMap((step): Forecast[] => {
    const decision = tree.find(step.key);
    if (!decision) return [];
    // Children of one wave start from the same content, so none has seen another's work.
    const wave = findBatch(tree, order, step.key).waves.find((keys) => keys.includes(step.key));
    const earlier = new Map([...unsettled].filter(([key]) => !wave?.includes(key)));
    const runs = collectRuns(history, step);
    const changes = runs.flatMap((run) => run.changes);
    const files = [...new Set(changes.map((change) => change.path))];

    let finding = judgeStep(history, step, earlier, target.strict);
    if (decision.decision_type === 'validation_response' && earlier.size > 0) {
      finding = {
        verdict: 'redo',
        reuse: null,
        reason: 'It is dropped, and the checks run again',
        files,
      };
    }
    const certain = step === holder ? 'The decision is in its child plan' : redo.get(step.key);
    if (certain) {
      const byActor = isHandEdit(decision.work) ? 'merged' : 'amended';
      const isFresh = isCommand(decision.work) || afresh.includes(step.key);
      finding = {
        verdict: 'redo',
        reuse: finding.reuse && (isFresh ? 'fresh' : byActor),
        reason: certain,
        files,
      };
    }
    if (finding.verdict !== 'keep') {
      unsettled.set(
        step.key,
        changes.map((it) => ({ path: it.path, listed: !it.old || !it.new })),
      );
    }

    const child = step === holder ? findChild(history, step) : undefined;
    const key = prefix + step.key;
    const usage = child ? NO_USAGE : totalUsage(runs.map((run) => run.usage));
    const own = { key, plan_id: plan.id, decision_id: step.decisionId, usage, ...finding };
    return [own, ...(child ? forecast(child, target, `${key}/`) : [])];
  });
}

export function keysByVerdict(
  steps: readonly Forecast[],
): Pick<CorrectionPreview, 'redo' | 'recheck' | 'keep'> {
  const having = (verdict: Forecast['verdict']): string[] =>
    steps.filter((step) => step.verdict === verdict).map((step) => step.key);
  return { redo: having('redo'), recheck: having('recheck'), keep: having('keep') };
}

/** An amendment or an appended step takes about two calls, and a revised strategy one. */
export function estimateUsage(
  steps: readonly Forecast[],
  { asksStrategy = false, appends = false },
): Usage {
  const ofCalls = (usage: Usage, calls: number): Usage =>
    scaleUsage(usage, Math.min(calls / (usage.model_calls || 1), 1));
  const ofSteps = steps.flatMap(({ reuse, usage }) => {
    if (reuse === 'fresh') return usage;
    return reuse === 'amended' ? ofCalls(usage, 2) : [];
  });
  const all = totalUsage(steps.map(({ usage }) => usage));
  const otherCalls = (asksStrategy ? 1 : 0) + (appends ? 2 : 0);
  return totalUsage([...ofSteps, ...(otherCalls > 0 ? [ofCalls(all, otherCalls)] : [])]);
}

/** The decision, and those that hang on it, which its strategy's or its step's actor may replace too. */
function findReplaceable(tree: DecisionTree, corrected: Decision): Decision[] {
  const isInvariant = (it: Decision): boolean => it.decision_type === 'invariant_enforced';
  if (isInvariant(corrected)) return [corrected];
  const reached =
    corrected.origin === 'execution' ? tree.subtree(corrected) : findDownstream(tree, corrected);
  return [...reached].filter((it) => it.origin !== 'history' && !isInvariant(it));
}

function findUnlisted(
  decision: Decision,
  chosen: string | undefined,
): CorrectionPreview['unlisted_option'] {
  const recorded = [decision.chosen_option, ...decision.alternatives_considered];
  return chosen && !recorded.includes(chosen) ? { chosen, recorded } : null;
}

/** Sorts a tree's steps into redo, recheck and keep. An appended correction keeps them all. */
export function previewCorrection(
  root: PlanHistory,
  own: DecisionTree,
  request: Request,
): CorrectionPreview {
  const appends = request.mode === 'append';
  const steps = forecast(root, request, '').map((step): Forecast => {
    if (!appends || step.plan_id !== request.decision.plan_id) return step;
    return {
      ...step,
      verdict: 'keep',
      reuse: step.reuse && 'kept',
      reason: 'The corrective step comes after it',
      files: [],
    };
  });
  const redone = steps.filter((step) => step.verdict === 'redo');
  const corrected = own.get(request.decision.key);
  const asksStrategy =
    !appends &&
    computeImpact(own, corrected).rethink !== 'nothing' &&
    !isGuidanceForStep(corrected, request) &&
    takesTasks(root.plan.spec.actors.strategy);
  const superseded = appends ? [] : findReplaceable(own, corrected);
  return {
    ...keysByVerdict(steps),
    steps,
    superseded: superseded.map((decision) => decision.decision_id),
    redo_usage: totalUsage(redone.map((step) => step.usage)),
    estimated_usage: estimateUsage(steps, { asksStrategy, appends }),
    unlisted_option: findUnlisted(corrected, request.choose),
  };
}
