import type { NextAction } from '../base/next-actions';
import { adviseInWords } from '../base/terminal-wording';
import { count, listSome, suggest } from '../base/text';
import { isHandEdit } from '../decisions/work';
import { takesTasks } from '../definitions/actor-kinds';
import { composeCommitMessage } from '../plan/commit-message';
import { checksToRun, listHandEdited, writesOfAllSteps } from '../plan/plan';
import { isFinished, newStep } from '../plan/step';
import {
  blockingChecks,
  failsAtBase,
  findWaiver,
  hashOfBase,
  whyNotWaivable,
} from '../plan/waivers';
import { contradictedBy } from './apply';
import { carryApprovals, reachApplyGate } from './apply-gate';
import type { CommandOf } from './commands';
import { fail } from './leases';
import { describeStanding, mayRecheck, requireOpen } from './standing';
import type { TransitionBuilder } from './transition-builder';

// The end of Execute: the checks, rounds of fixes, and what a person can do about a failure.

export const MAX_FIX_ROUNDS = 3;

export function recordCheck(transition: TransitionBuilder, command: CommandOf<'check_ran'>): void {
  const { plan } = transition;
  const { hash, name, required, record, wasStopped } = command;
  if (plan.checks.forHash !== hash) plan.checks = { ...plan.checks, results: [], forHash: hash };
  const seq = transition.journal({
    run: null,
    step: null,
    entry: { kind: 'check', name, ...record },
  });
  const stopped = wasStopped && record.failure ? { stopped: record.failure } : {};
  plan.checks.results.push({ name, required, passed: record.failure === null, seq, ...stopped });
  // One that is run again keeps its place.
  const names = checksToRun(plan).map((it) => it.name);
  plan.checks.results.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}

export function recordBaseCheck(
  transition: TransitionBuilder,
  { name, record }: CommandOf<'base_check_ran'>,
): void {
  const { plan } = transition;
  const forBase = hashOfBase(plan);
  if (plan.baseChecks.forBase !== forBase) plan.baseChecks = { forBase, results: [] };
  const entry = { kind: 'check' as const, name, isOnBase: true, ...record };
  const seq = transition.journal({ run: null, step: null, entry });
  plan.baseChecks.results.push({ name, passed: record.failure === null, seq });
}

function giveUp(transition: TransitionBuilder, failed: string[], after: string): void {
  const { plan } = transition;
  const broken = failed.filter((name) => failsAtBase(plan, name));
  const waivable = broken.filter((name) => !whyNotWaivable(plan, name));
  const summary = [
    `A required check failed${after}: ${failed.join(', ')}. Nothing was applied.`,
    ...blockingChecks(plan).flatMap(({ name, stopped }) =>
      stopped ? `"${name}" ${stopped}.` : [],
    ),
    ...broken.map((name) => `"${name}" fails without this plan's changes too.`),
  ].join(' ');
  const next: NextAction[] = [
    { do: 'read_checks', plan_id: plan.id },
    ...waivable.slice(0, 1).map((check) => ({ do: 'waive' as const, plan_id: plan.id, check })),
  ];
  const text = adviseInWords(
    summary,
    next,
    (log, waive) =>
      `Read its output with "${log}", then correct a decision, resume or cancel.${waive ? ` To go on in spite of it, a reviewer can run: ${waive}` : ''}`,
    '\n',
  );
  fail(transition, { error: { code: 'checks_failed', ...text } });
}

/** Null if a repair round may start. Otherwise the end of a sentence that says which checks failed. */
function reasonNotToFix({ plan, tree }: TransitionBuilder): string | null {
  const { fixRounds, forHash, hashBeforeFix } = plan.checks;
  if (!takesTasks(plan.spec.actors.execution) || plan.spec.readOnly) return '';
  // A round could pass the checks by taking the edit back, so a person says what is to happen.
  const last = plan.steps.at(-1);
  if (last && isHandEdit(tree.step(last.key).work)) return ' after the hand edit';
  if (fixRounds > 0 && forHash === hashBeforeFix)
    return ', and the attempt to fix it changed nothing';
  return fixRounds >= MAX_FIX_ROUNDS ? ` after ${MAX_FIX_ROUNDS} attempts to fix it` : null;
}

export function respondToChecks(
  transition: TransitionBuilder,
  { findings }: CommandOf<'checks_failed'>,
): void {
  const { plan, tree } = transition;
  const failed = blockingChecks(plan).map((it) => it.name);
  // It has been waived since the worker looked.
  if (failed.length === 0) return;
  const reason = reasonNotToFix(transition);
  if (reason !== null) {
    giveUp(transition, failed, reason);
    return;
  }
  plan.checks.fixRounds += 1;
  plan.checks.hashBeforeFix = plan.checks.forHash ?? undefined;
  const writes = writesOfAllSteps(plan, tree);
  const edits = listHandEdited(plan, tree);
  const fix = transition.record(
    {
      key: transition.freshKey('fix-checks'),
      type: 'validation_response',
      question: `What to do about the failing ${failed.join(', ')}?`,
      chosen: `Fix the cause (round ${plan.checks.fixRounds} of ${MAX_FIX_ROUNDS})`,
      confidence: 1,
      work: {
        kind: 'instructions',
        instructions:
          edits.length > 0
            ? `${findings}\n\nPeople have edited ${listSome(edits, 20)} by hand, so you cannot change those.`
            : findings,
        writes,
      },
    },
    { origin: 'execution', actor: 'system' },
  );
  plan.steps.push(newStep(fix.key, fix.decision_id));
  // The next run of the checks counts even if the fix changes nothing.
  plan.checks.forHash = null;
}

export function finishExecution(
  transition: TransitionBuilder,
  {
    hash,
    files,
    generated,
    shares,
    databases,
    destructive,
    afterDrift,
  }: CommandOf<'execution_finished'>,
): void {
  const { plan } = transition;
  const results = plan.checks.forHash === hash ? plan.checks.results : [];
  const unproven = checksToRun(plan).some(
    ({ name, required }) =>
      required && !results.some((it) => it.name === name && (it.passed || findWaiver(plan, it))),
  );
  if (unproven || !plan.steps.every(isFinished)) {
    transition.refuse(
      'Execute cannot end before every step is done and every required check has passed.',
    );
  }
  const contradicted = contradictedBy(plan, shares);
  if (contradicted.length > 0) {
    const message =
      `The changes to ${listSome(contradicted)} have already landed, and the plan would now make other ones there.\n` +
      'Roll back to the version that landed, or cancel the plan and start a follow-up for the rest.';
    fail(transition, { error: { code: 'partly_applied', message } });
    return;
  }
  const commitMessage = composeCommitMessage(plan, transition.tree);
  plan.checks.checked = { hash, files, generated, shares, databases, destructive, commitMessage };
  transition.markCorrections('completed');
  plan.rebuild.openCorrections = [];
  const size = files === 0 ? 'no changes' : `${count(files, 'file')} changed`;
  transition.announce('executed', `Execute complete: ${size}`);
  reachApplyGate(transition, carryApprovals(transition, afterDrift));
}

export function waive(
  transition: TransitionBuilder,
  { by, check: name, reason }: CommandOf<'waive'>,
): void {
  const { plan } = transition;
  requireOpen(transition, 'given a waiver');
  const objection = whyNotWaivable(plan, name);
  if (objection) transition.refuse(objection);
  plan.review.waivers = [
    ...plan.review.waivers.filter((it) => it.name !== name),
    { name, by, reason },
  ];
  transition.announce('waived', `Waived the check "${name}"`, { by, detail: reason });
  if (plan.status.error?.code === 'checks_failed' && blockingChecks(plan).length === 0)
    transition.makeDue('processing');
}

export function recheck(transition: TransitionBuilder, { by, check }: CommandOf<'recheck'>): void {
  const { plan } = transition;
  requireOpen(transition, 'checked again');
  if (!mayRecheck(plan)) transition.refuse(`The checks have not ended: ${describeStanding(plan)}.`);
  const names = plan.checks.results.map(({ name }) => name);
  if (check !== undefined && !names.includes(check))
    transition.refuse(`No check "${check}" has run.${suggest(check, names)}`, 'not_found');
  const stays = ({ name }: { name: string }): boolean => check !== undefined && name !== check;
  plan.checks = { ...plan.checks, results: plan.checks.results.filter(stays), checked: null };
  plan.baseChecks.results = plan.baseChecks.results.filter(stays);
  transition.announce('rechecked', `Ran ${check ? `the check "${check}"` : 'the checks'} again`, {
    by,
  });
  transition.makeDue('queued');
}

export function recordOpinion(
  transition: TransitionBuilder,
  { opinion, lines }: CommandOf<'opinion_given'>,
): void {
  transition.plan.review.opinion = { ...opinion, lines };
  const met = opinion.parts.filter((part) => part.met === 'yes').length;
  const verdict =
    opinion.parts.length > 0
      ? `finds ${met} of ${count(opinion.parts.length, 'part')} met`
      : 'gave no review';
  transition.announce('reviewed', `${opinion.by} ${verdict}`, { detail: opinion.summary });
}
