import { isStep } from '../decisions/decision';
import { contentOf, isFinished, type Step } from '../plan/plan';
import { checksOf } from '../plan/spec';
import { count, listSome } from '../text';
import { contradictedBy } from './apply';
import { reachApplyGate } from './apply-gate';
import type { CommandOf, Source } from './commands';
import { fail } from './leases';
import type { Move } from './move';
import { discardRun, dropFixesFrom, newStep } from './steps';

const MAX_FIX_ROUNDS = 3;
export const UNKNOWN_READS = 'reads not fully known';

export function enterExecute(move: Move): void {
  move.announce('executing', 'Execute begins');
  move.makeDue('queued', 'execute');
}

/** Notes that a step is doing new work, which voids later fixes and ends free drift. */
export function noteNewWork(move: Move, step: Step): void {
  const { plan, tree } = move;
  dropFixesFrom(move, plan.steps.indexOf(step) + 1, step.decisionId);
  if (plan.counts.drifting && tree.step(step.key).work.kind !== 'command') {
    plan.counts.drifting = false;
    plan.counts.reversions += 1;
  }
}

function linkSources(move: Move, step: Step, sources: readonly Source[]): void {
  for (const [key, path] of sources) {
    const source = move.tree.find(key);
    if (source && key !== step.key)
      move.link(source.decision_id, step.decisionId, 'artifact', path);
  }
}

export function startStep(move: Move, command: CommandOf<'step_started'>): void {
  const { plan, tree } = move;
  const step = move.step(command.key);
  const decision = tree.step(step.key);
  // The last run's own choices go with it. A person's corrections of them stay, as its orders.
  const made = [...tree.subtree(decision)].filter(
    (it) => it !== decision && it.origin === 'execution' && tree.owningStep(it) === decision,
  );
  move.supersede(
    made.filter((it) => !it.is_correction),
    decision.decision_id,
  );
  for (const correction of made.filter((it) => it.is_correction)) {
    move.save({ ...correction, parent_decision_id: decision.decision_id });
  }
  linkSources(move, step, command.sources);

  discardRun(move, step, command.redo ?? step.note);
  noteNewWork(move, step);
  const run = move.situation.newId();
  const entry = { kind: 'start' as const, brief: command.brief, from: contentOf(plan) };
  const startedSeq = move.journal({ run, step: step.key, entry });
  Object.assign(step, { status: 'running', run, runs: step.runs + 1, startedSeq });
}

/** Replays earlier runs whose inputs still hold. A run that had not ended goes on from there. */
export function keepSteps(move: Move, { kept }: CommandOf<'steps_kept'>): void {
  for (const { key, changes, uncertain } of kept) {
    const step = move.step(key);
    const note = uncertain ? UNKNOWN_READS : null;
    const ended = step.summary !== null;
    const entry = { kind: 'kept' as const, note, from: ended ? undefined : contentOf(move.plan) };
    const seq = move.journal({ run: ended ? null : step.run, step: key, entry });
    Object.assign(step, { note, startedSeq: seq, endedSeq: ended ? seq : null });
    step.status = ended ? 'kept' : 'running';
    move.checkpoint('on_tool_write_complete', step, { changes });
  }
}

export function finishStep(move: Move, report: CommandOf<'step_finished'>): void {
  const { key, summary, sources, command } = report;
  const step = move.step(key);
  const changes = command?.changes ?? [];
  if (changes.length > 0) move.checkpoint('on_tool_write', step);
  if (command) move.journal(command.row);
  step.endedSeq = move.journal({ run: step.run, step: key, entry: { kind: 'done', summary } });
  Object.assign(step, { status: 'done', summary });
  const trigger = changes.length > 0 ? 'on_tool_write_complete' : 'step_complete';
  move.checkpoint(trigger, step, { changes, run: step.run });
  linkSources(move, step, sources);
}

export function recordCheck(move: Move, command: CommandOf<'check_ran'>): void {
  const { plan } = move;
  const { hash, name, required, record } = command;
  if (plan.checksFor !== hash) Object.assign(plan, { checks: [], checksFor: hash });
  const seq = move.journal({ run: null, step: null, entry: { kind: 'check', name, ...record } });
  plan.checks.push({ name, required, passed: record.failure === null, seq });
}

export function respondToChecks(move: Move, { findings }: CommandOf<'checks_failed'>): void {
  const { plan, tree } = move;
  const failed = plan.checks.filter((it) => it.required && !it.passed).map((it) => it.name);
  const canFix = plan.spec.actors.execution.kind !== 'playbook' && !plan.spec.readOnly;
  if (!canFix || plan.counts.fixRounds >= MAX_FIX_ROUNDS) {
    const tried = canFix ? ` after ${MAX_FIX_ROUNDS} attempts to fix it` : '';
    const message =
      `A required check failed${tried}: ${failed.join(', ')}. Nothing was applied.\n` +
      `Read its output with "agents plan log ${plan.id}", then correct a decision, resume or cancel.`;
    fail(move, { error: { code: 'checks_failed', message } });
    return;
  }
  plan.counts.fixRounds += 1;
  const scopes = tree.all.filter(isStep).map((step) => step.work.writes);
  const writes = scopes.every((it) => it !== undefined) ? [...new Set(scopes.flat())] : undefined;
  const fix = move.record(
    {
      key: move.freshKey('fix-checks'),
      type: 'validation_response',
      question: `What to do about the failing ${failed.join(', ')}?`,
      chosen: `Fix the cause (round ${plan.counts.fixRounds} of ${MAX_FIX_ROUNDS})`,
      confidence: 1,
      work: { kind: 'instructions', instructions: findings, writes },
    },
    { origin: 'execution', actor: 'system' },
  );
  plan.steps.push(newStep(fix.key, fix.decision_id));
  // The next run of the checks counts even if the fix changes nothing.
  plan.checksFor = null;
}

export function finishExecution(
  move: Move,
  { hash, files, shares, databases, destructive }: CommandOf<'execution_finished'>,
): void {
  const { plan } = move;
  const results = plan.checksFor === hash ? plan.checks : [];
  const unproven = checksOf(plan).some(
    ({ name, required }) => required && !results.some((it) => it.name === name && it.passed),
  );
  if (unproven || !plan.steps.every(isFinished)) {
    move.refuse(
      'Execute cannot end before every step is done and every required check has passed.',
    );
  }
  const contradicted = contradictedBy(plan, shares);
  if (contradicted.length > 0) {
    const message =
      `The changes to ${listSome(contradicted)} have already landed, and the plan would now make other ones there.\n` +
      'Roll back to the version that landed, or cancel the plan and start a follow-up for the rest.';
    fail(move, { error: { code: 'partly_applied', message } });
    return;
  }
  plan.checked = { hash, files, shares, databases, destructive };
  move.markCorrections('completed');
  plan.openCorrections = [];
  const size = files === 0 ? 'no changes' : `${count(files, 'file')} changed`;
  move.announce('executed', `Execute complete: ${size}`);
  reachApplyGate(move);
}
