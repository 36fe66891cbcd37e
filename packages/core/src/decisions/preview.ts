import type { CorrectionPreview } from '../api/views';
import { changedInputs, type Difference } from '../content/inputs';
import type { RunRecord } from '../plan/journal';
import type { Plan, Step } from '../plan/plan';
import { NO_USAGE, totalUsage } from '../plan/status';
import { listSome } from '../text';
import type { Decision } from './decision';
import { dependentSteps, impactOf } from './impact';
import { batchOf } from './schedule';
import type { DecisionTree } from './tree';

/** A plan with what its steps' runs recorded, and the same for its children. */
export interface PlanHistory {
  plan: Plan;
  tree: DecisionTree;
  runs: ReadonlyMap<string, RunRecord>;
  children: ReadonlyMap<string, PlanHistory>;
}

type Request = { decision: Decision; strict: boolean; mode: 'revert' | 'append' };
type Forecast = CorrectionPreview['steps'][number];
type Finding = Pick<Forecast, 'verdict' | 'reason' | 'files'>;

/** What may differ when a step is reached. `active` is true once any earlier step may run again. */
interface Upheaval {
  active: boolean;
  differences: Difference[];
}

function childOf(history: PlanHistory, step: Step): PlanHistory | undefined {
  return step.child ? history.children.get(step.child.id) : undefined;
}

/** A step's run or, for a child plan, the runs of all the steps in it. */
export function runsOf(history: PlanHistory, step: Step): RunRecord[] {
  const child = childOf(history, step);
  if (child) {
    const surveys = child.plan.survey?.runs.flatMap((id) => child.runs.get(id) ?? []) ?? [];
    return [...surveys, ...child.plan.steps.flatMap((inner) => runsOf(child, inner))];
  }
  const run = step.run ? history.runs.get(step.run) : undefined;
  return run ? [run] : [];
}

function contains(history: PlanHistory, planId: string): boolean {
  const children = [...history.children.values()];
  return history.plan.id === planId || children.some((child) => contains(child, planId));
}

function inspect(runs: RunRecord[], upheaval: Upheaval, strict: boolean): Finding {
  const keep = (reason: string): Finding => ({ verdict: 'keep', reason, files: [] });
  if (runs.length === 0) return keep('It has not run yet');
  const observed = runs.flatMap((run) => run.observed);
  const { paths, searches } = changedInputs(observed, upheaval.differences, strict);
  const files = [...new Set([...paths, ...searches.flatMap((search) => search.paths)])];
  const readsAll = observed.some((seen) => seen.kind === 'reads' && seen.globs === null);
  const ranCommands = observed.some((seen) => seen.kind === 'command');

  if (upheaval.active && (readsAll || (strict && ranCommands))) {
    return { verdict: 'recheck', reason: 'Its commands may read any file', files };
  }
  if (files.length > 0) {
    return { verdict: 'recheck', reason: `It saw ${listSome(files, 3)}, which may change`, files };
  }
  const caveat = upheaval.active && ranCommands ? '; its reads are not fully known' : '';
  return keep(`It saw nothing that a redone step wrote${caveat}`);
}

function forecast(history: PlanHistory, target: Request, prefix: string): Forecast[] {
  const { plan, tree } = history;
  const holder = plan.steps.find((step) => {
    const child = childOf(history, step);
    return child && contains(child, target.decision.plan_id);
  });
  const redo = holder
    ? dependentSteps(tree, holder.key)
    : impactOf(tree, tree.get(target.decision.key)).redo;
  if (target.mode === 'append') redo.clear();
  const order = plan.steps.map((step) => step.key).filter((key) => tree.find(key));
  const unsettled = new Map<string, Difference[]>();

  return plan.steps.flatMap((step): Forecast[] => {
    const decision = tree.find(step.key);
    if (!decision) return [];
    // Children of one wave start from the same content, so none has seen another's work.
    const wave = batchOf(tree, order, step.key).waves.find((keys) => keys.includes(step.key));
    const earlier = [...unsettled].filter(([key]) => !wave?.includes(key));
    const upheaval = { active: earlier.length > 0, differences: earlier.flatMap(([, it]) => it) };
    const runs = runsOf(history, step);
    const changes = runs.flatMap((run) => run.changes);
    const files = [...new Set(changes.map((change) => change.path))];

    let finding = inspect(runs, upheaval, target.strict);
    const shaky = tree.needsOf(decision).find((need) => unsettled.has(need.key));
    if (
      finding.verdict === 'keep' &&
      shaky &&
      decision.work?.kind !== 'command' &&
      runs.length > 0
    ) {
      finding = { verdict: 'recheck', reason: `It was told what "${shaky.key}" did`, files: [] };
    }
    if (decision.decision_type === 'validation_response' && upheaval.active) {
      finding = { verdict: 'redo', reason: 'It is dropped, and the checks run again', files };
    }
    const certain = step === holder ? 'The decision is in its child plan' : redo.get(step.key);
    if (certain) finding = { verdict: 'redo', reason: certain, files };
    if (finding.verdict !== 'keep') {
      unsettled.set(
        step.key,
        changes.map((it) => ({ path: it.path, listed: !it.old || !it.new })),
      );
    }

    const child = step === holder ? childOf(history, step) : undefined;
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

/** Sorts a tree's steps into redo, recheck and keep. An appended correction keeps them all. */
export function previewCorrection(
  root: PlanHistory,
  own: DecisionTree,
  request: Request,
): CorrectionPreview {
  const appends = request.mode === 'append';
  const steps = forecast(root, request, '').map((step): Forecast => {
    if (!appends || step.plan_id !== request.decision.plan_id) return step;
    return { ...step, verdict: 'keep', reason: 'The corrective step comes after it', files: [] };
  });
  const redone = steps.filter((step) => step.verdict === 'redo');
  const corrected = own.get(request.decision.key);
  const superseded = appends ? [] : [corrected, ...impactOf(own, corrected).superseded];
  return {
    ...keysByVerdict(steps),
    steps,
    superseded: superseded.map((decision) => decision.decision_id),
    redo_usage: totalUsage(redone.map((step) => step.usage)),
  };
}
