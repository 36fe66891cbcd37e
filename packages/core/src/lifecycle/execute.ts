import type { Base } from '../content/base';
import type { Change } from '../content/changeset';
import { combine } from '../content/changeset';
import type { StepDecision } from '../decisions/decision';
import { isBriefed, isHandEdit } from '../decisions/work';
import { baseForStep, gatherStepInputs } from '../plan/gather-inputs';
import { describePathRequest } from '../plan/path-request';
import type { RunStart } from '../plan/run';
import { listIgnored, readsOfScript } from '../plan/run';
import type { RunName, Step } from '../plan/step';
import { isReady, newStep } from '../plan/step';
import type { CommandOf, Source } from './commands';
import { askInStep, confidenceOf, isCleared } from './gates';
import { discardRun, dropFixesFrom, markHeard, noteInStrategy } from './steps';
import type { TransitionBuilder } from './transition-builder';

export const UNKNOWN_READS = 'reads not fully known';

export function enterExecute(transition: TransitionBuilder): void {
  transition.announce('executing', 'Execute begins');
  transition.makeDue('queued', 'execute');
}

/** Notes that a step is doing new work, which voids later fixes and ends free drift. */
export function noteNewWork(transition: TransitionBuilder, step: Step): void {
  const { plan, tree } = transition;
  dropFixesFrom(transition, plan.steps.indexOf(step) + 1, step.decisionId);
  if (plan.rebuild.isFreeDrift && isBriefed(tree.step(step.key).work)) {
    plan.rebuild.isFreeDrift = false;
    plan.reversions.findings += 1;
  }
}

function requireRun(transition: TransitionBuilder, { key, run }: Step): RunName {
  return run ?? transition.refuse(`The step "${key}" has no run.`);
}

function linkSources(transition: TransitionBuilder, step: Step, sources: readonly Source[]): void {
  for (const [key, path] of sources) {
    const source = transition.tree.find(key);
    if (source && key !== step.key)
      transition.link(source.decision_id, step.decisionId, 'artifact', path);
  }
}

/** The last run's own choices go with it. A person's corrections of them stay, as its orders. */
function dropOwnChoices(transition: TransitionBuilder, decision: StepDecision): void {
  const made = transition.tree.madeIn(decision);
  transition.supersede(
    made.filter((it) => !it.is_correction),
    decision.decision_id,
  );
  for (const correction of made.filter((it) => it.is_correction)) {
    transition.save({ ...correction, parent_decision_id: decision.decision_id });
  }
}

/** Gives the step a new run, by default on the present content. Its calls go under `journal`, or else its own id. */
function openRun(
  transition: TransitionBuilder,
  step: Step,
  more: Pick<RunStart, 'continues' | 'carryover'> & { journal?: string; base?: Base },
): RunStart {
  const { plan, tree } = transition;
  const id = transition.situation.newId();
  const { continues, carryover, journal = id } = more;
  const inputs = gatherStepInputs(plan, tree, step.key);
  const run = {
    id,
    step: step.key,
    journal,
    continues,
    carryover,
    inputs,
    base: more.base ?? baseForStep(plan, step.key),
  };
  transition.outcome.runs.push({ kind: 'started', run });
  step.run = { id, journal };
  return run;
}

/** Starts a step for its actor: afresh, or with a `carryover`, to amend its earlier work. */
export function startStep(transition: TransitionBuilder, command: CommandOf<'step_started'>): void {
  const { key, redo, sources, changes = [], carryover = null, aheadOn } = command;
  const step = transition.step(key);
  const continues = carryover && requireRun(transition, step).id;
  // Starting over after a failure is no reuse of anything.
  const isAgain =
    carryover !== null || isReady(step) || (step.runs > 0 && transition.plan.attempt > 1);
  if (!carryover) {
    dropOwnChoices(transition, transition.tree.step(key));
    step.granted = [];
  }
  linkSources(transition, step, sources);
  // What the graph says of it is nearer to the person's correction than what the judge found.
  discardRun(transition, step, step.note ?? redo ?? null);
  noteNewWork(transition, step);

  // Work that is taken back is no run's, and no part of the new one's base.
  if (!carryover && changes.length > 0)
    transition.checkpoint('on_tool_write_complete', step, { changes });
  const { journal } = openRun(transition, step, { continues, carryover, base: aheadOn });
  step.isAhead = aheadOn !== undefined;
  step.status = 'running';
  step.runs += 1;
  if (isAgain) step.reuse = carryover ? 'amended' : 'fresh';
  const seq = transition.journal({
    run: journal,
    step: key,
    entry: { kind: 'start', isAmended: carryover !== null },
  });
  step.startedSeq = step.isAhead ? null : seq;
  if (carryover && changes.length > 0)
    transition.checkpoint('on_tool_write_complete', step, { changes, run: journal });
}

/** Lets a run that a rebuild had stopped go on from where it was, ahead of its turn. */
export function sendAhead(
  transition: TransitionBuilder,
  { key }: CommandOf<'step_went_ahead'>,
): void {
  const step = transition.step(key);
  requireRun(transition, step);
  step.status = 'running';
  step.isAhead = true;
}

/** Makes an ended run's changes part of the content. One from ahead of its turn is new work, and no reuse. */
function takeIn(
  transition: TransitionBuilder,
  step: Step,
  changes: Change[],
  how: 'kept' | 'replayed' | 'merged',
  uncertain: boolean,
): void {
  const { key, isAhead } = step;
  const note = uncertain ? UNKNOWN_READS : null;
  step.isAhead = false;
  if (isAhead) {
    if (changes.length > 0) transition.checkpoint('on_tool_write', step);
    transition.announce('accepted', 'Accepted in its turn', {
      step: key,
      detail: note ?? undefined,
    });
  } else {
    const entry = { kind: 'kept' as const, note, how: how === 'kept' ? undefined : how };
    transition.journal({ run: null, step: key, entry });
    step.reuse = how;
  }
  step.status = isAhead ? 'done' : 'kept';
  step.note = note;
  step.startedSeq = transition.plan.journalSeq;
  step.endedSeq = step.startedSeq;
  transition.checkpoint('on_tool_write_complete', step, { changes });
}

/** Takes the result of an earlier run's calls, made again on the present content, with no actor. */
export function replayStep(
  transition: TransitionBuilder,
  { key, how, script, uncertain, effect, usage }: CommandOf<'step_replayed'>,
): void {
  const step = transition.step(key);
  const earlier = requireRun(transition, step);
  const summary = step.summary ?? transition.refuse(`The run of "${key}" has not ended.`);
  const { id, base } = openRun(transition, step, {
    continues: earlier.id,
    journal: earlier.journal,
    carryover: { script, amendment: null },
  });
  const reads = readsOfScript(script);
  const changes = combine(script.flatMap((it) => it.changes));
  transition.outcome.runs.push({
    kind: 'ended',
    id,
    summary,
    result: { base, reads, changes, usage },
  });

  step.effect = effect;
  step.ignored = listIgnored(reads);
  // All of a hand edit has fitted, or it would not have been merged.
  if (isHandEdit(transition.tree.step(key).work)) step.incomplete = null;
  takeIn(transition, step, changes, how, uncertain);
}

/** Keeps earlier runs whose inputs still hold. A run that had not ended goes on from there. */
export function keepSteps(transition: TransitionBuilder, { kept }: CommandOf<'steps_kept'>): void {
  for (const { key, changes, uncertain } of kept) {
    const step = transition.step(key);
    if (step.summary === null) goOnInTurn(transition, step, changes, uncertain);
    else takeIn(transition, step, changes, 'kept', uncertain);
  }
}

function goOnInTurn(
  transition: TransitionBuilder,
  step: Step,
  changes: Change[],
  uncertain: boolean,
): void {
  const { key, isAhead } = step;
  step.note = uncertain ? UNKNOWN_READS : null;
  step.startedSeq = transition.journal({
    run: requireRun(transition, step).journal,
    step: key,
    entry: {
      kind: 'kept',
      note: step.note,
      from: baseForStep(transition.plan, key),
      how: isAhead ? 'in_turn' : undefined,
    },
  });
  step.endedSeq = null;
  step.status = 'running';
  step.isAhead = false;
  transition.checkpoint('on_tool_write_complete', step, { changes });
}

function handOver(transition: TransitionBuilder, step: Step, instructions: string): void {
  const { steps } = transition.plan;
  const { key, decision_id } = transition.record(
    {
      key: transition.freshKey('fit-the-rest'),
      type: 'validation_response',
      question: 'What becomes of the part that does not merge?',
      chosen: "Make it by hand, and keep others' work",
      confidence: 1,
      work: { kind: 'instructions', instructions },
    },
    { origin: 'execution', actor: 'system' },
  );
  steps.splice(steps.indexOf(step) + 1, 0, newStep(key, decision_id));
}

export function finishStep(
  transition: TransitionBuilder,
  report: CommandOf<'step_finished'>,
): void {
  const { key, summary, result, effect, sources, command } = report;
  const step = transition.step(key);
  const run = requireRun(transition, step);
  const changes = command?.changes ?? [];
  if (changes.length > 0) transition.checkpoint('on_tool_write', step);
  if (command) transition.journal(command.row);
  const seq = transition.journal({ run: run.journal, step: key, entry: { kind: 'done', summary } });
  if (!step.isAhead) {
    step.endedSeq = seq;
    step.status = 'done';
  }
  step.summary = summary;
  step.incomplete = report.incomplete ?? null;
  step.effect = effect;
  step.ignored = listIgnored(result.reads);
  const own = transition.plan.messages.filter((it) => it.isStep && it.step === key);
  markHeard(transition.plan, [...(report.heard ?? []), ...own.map((it) => it.key)]);
  const isGuided = transition.tree.step(key).correction_reason !== null;
  if (isGuided && step.reuse && command === undefined)
    noteInStrategy(transition.plan, key, summary);
  transition.outcome.runs.push({ kind: 'ended', id: run.id, summary, result });
  const trigger = changes.length > 0 ? 'on_tool_write_complete' : 'step_complete';
  transition.checkpoint(trigger, step, { changes, run: run.journal });
  if (report.leftOver) handOver(transition, step, report.leftOver);
  linkSources(transition, step, sources);
}

/** Lets a step write more than the strategy foresaw, if the gate for going back to the strategy allows it. */
export function grantPaths(
  transition: TransitionBuilder,
  { key, paths, reason, hash }: CommandOf<'paths_requested'>,
): void {
  const { plan, tree } = transition;
  const step = transition.step(key);
  const request = {
    gate: 'revert_from_execute' as const,
    hash,
    confidence: confidenceOf(tree.all),
    reason: describePathRequest(key),
    detail: `${paths.join('\n')}\n\n${reason}`,
  };
  if (!isCleared(plan, request)) {
    askInStep(transition, key, request);
    return;
  }
  step.granted = [...new Set([...step.granted, ...paths])];
  transition.record(
    {
      key: transition.freshKey(`${key}-paths`),
      type: 'resource_selection',
      question: `What else may "${key}" write?`,
      chosen: paths.join(', '),
      confidence: 1,
      rationale: reason,
      parent: key,
    },
    { origin: 'history', actor: `run:${requireRun(transition, step).journal}` },
  );
}
