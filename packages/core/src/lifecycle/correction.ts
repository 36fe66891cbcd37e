import { type Decision, type Draft, isStep, ROOT_KEY, type Work } from '../decisions/decision';
import { dependentSteps, impactOf } from '../decisions/impact';
import { describeChoice } from '../decisions/wording';
import type { Assignment } from '../plan/plan';
import { suggest } from '../text';
import type { CommandOf, CorrectionRequest } from './commands';
import { draftOf, type Move } from './move';
import { beginRebuild, saveVersion } from './reversion';
import { requireOpen } from './standing';
import { discardRun } from './steps';

/** A goal or an invariant, which guidance adds to and does not replace. */
function isStatement(decision: Decision): boolean {
  return decision.key === ROOT_KEY || decision.decision_type === 'invariant_enforced';
}

function requireCorrectable(move: Move): void {
  const { parentId, state } = move.plan;
  // Only a root's `applied` is final. A merged child is reopened.
  if (parentId === null || state !== 'applied') requireOpen(move, 'corrected');
}

function requireTarget(move: Move, { decisionId, choose, guidance }: CorrectionRequest): Decision {
  const { plan, tree } = move;
  const decision = tree.byId(decisionId);
  if (!decision || decision.superseded_by) {
    move.refuse(
      'That decision has been superseded. Look at the tree again and correct the one in force.',
    );
  }
  if (decision.origin === 'history') {
    move.refuse(`"${decision.key}" records what happened, and is no choice to correct.`, 'invalid');
  }
  if (!choose && !guidance) {
    move.refuse('Say what should change, with --choose or --guidance.', 'invalid');
  }
  if (plan.assignment?.cause === 'correction' && plan.state !== 'errored' && !plan.waiting) {
    move.refuse('Another correction of this plan is being worked in. Try again when it has been.');
  }
  return decision;
}

/** A playbook cannot read guidance, so correcting its step means picking another of its options. */
function chosenCommand(move: Move, decision: Decision, work: Work, choose?: string): Work {
  const actor = move.plan.spec.actors.strategy;
  const isFixed =
    actor.kind === 'playbook' && work.kind !== 'instructions' && work.kind !== 'command';
  if (isFixed && choose && choose !== decision.chosen_option) {
    const message = `The playbook offers no options for "${decision.key}". Give --guidance for its child plans, or correct a decision inside one.`;
    move.refuse(message, 'invalid');
  }
  if (work.kind !== 'command') return work;
  const corrected = move.tree.byId(decision.corrects_decision_id) ?? decision;
  const step =
    actor.kind === 'playbook' ? actor.steps.find((it) => it.key === corrected.key) : undefined;
  const options = new Map(Object.entries(step?.options ?? {}));
  const command = options.get(choose ?? '');
  if (command) return { ...work, command };

  const names = [...options.keys()];
  if (names.length === 0) {
    const message = `"${decision.key}" is a fixed command of the playbook, with no options. Edit the playbook and start a new plan.`;
    move.refuse(message, 'invalid');
  }
  const message = choose
    ? `"${decision.key}" has no option "${choose}".${suggest(choose, names)}`
    : `A playbook cannot follow guidance. Pick an option with --choose: ${names.join(', ')}.`;
  return move.refuse(message, 'invalid');
}

function replacement(
  move: Move,
  decision: Decision,
  { choose, guidance }: CorrectionRequest,
): Draft {
  const old = decision.chosen_option;
  // Guidance stands in for the choice until a model makes a new one.
  const isRethought =
    !isStatement(decision) &&
    (decision.origin === 'execution' || move.plan.spec.actors.strategy.kind === 'model');
  const chosen = choose ?? (isRethought && guidance ? guidance : old);
  return {
    ...draftOf(move.tree, decision),
    chosen,
    alternatives: [...new Set([old, ...decision.alternatives_considered])].filter(
      (it) => it !== chosen,
    ),
    confidence: 1,
    rationale: isStatement(decision) ? decision.rationale : (guidance ?? 'Chosen by a reviewer'),
    reasoning: null,
    work: decision.work && chosenCommand(move, decision, decision.work, choose),
  };
}

function correctiveStep(move: Move, decision: Decision, request: CorrectionRequest): Draft {
  const { plan, tree } = move;
  const { choose, guidance } = request;
  const owner = tree.owningStep(decision);
  const isCommand =
    owner?.work.kind === 'command' && (choose || plan.spec.actors.execution.kind !== 'model');
  if (plan.assignment)
    move.refuse('The strategy is not finished, so there is nothing to append to.');
  if (!isCommand && plan.spec.actors.execution.kind !== 'model') {
    move.refuse('A playbook cannot follow guidance. Use --mode revert.', 'invalid');
  }
  const instructions = [
    'A reviewer corrected this decision after the work was done. Change the work to match.',
    describeChoice(decision),
    choose && `Choose instead: ${choose}`,
    guidance && `Guidance: ${guidance}`,
  ];
  return {
    key: move.freshKey(`${decision.key}-correction`),
    type: 'user_intervention',
    question: decision.question,
    chosen: choose ?? guidance ?? '',
    confidence: 1,
    rationale: guidance,
    needs: (owner ? [owner] : [...tree.subtree(decision)].filter(isStep)).map((it) => it.key),
    work: isCommand
      ? chosenCommand(move, decision, owner.work, choose)
      : { kind: 'instructions', instructions: instructions.filter(Boolean).join('\n') },
  };
}

function discardRuns(move: Move, redo: ReadonlyMap<string, string>): void {
  for (const step of move.plan.steps) {
    const reason = redo.get(step.key);
    if (reason) discardRun(move, step, reason);
  }
}

function rebuildUpwards(
  move: Move,
  assignment: Assignment | null,
  how: Pick<CommandOf<'correct'>, 'by' | 'mode' | 'strict'>,
): void {
  const { plan } = move;
  const { by, mode, strict } = how;
  plan.turnAt = null;
  beginRebuild(move, assignment, strict);
  if (plan.parentId) {
    move.send(plan.parentId, { type: 'child_corrected', childId: plan.id, by, mode, strict }, true);
  }
}

export function correct(move: Move, command: CommandOf<'correct'>): void {
  const { plan, tree } = move;
  const { by, choose, guidance, mode } = command;
  requireCorrectable(move);
  const decision = requireTarget(move, command);
  const appends = mode === 'append';
  const draft = appends
    ? correctiveStep(move, decision, command)
    : replacement(move, decision, command);
  const impact = appends ? undefined : impactOf(tree, decision);

  const snapshot = saveVersion(move, 'before_correction');
  const detail = [choose && `Choose: ${choose}`, guidance].filter(Boolean).join('\n');
  move.announce('corrected', `Corrected "${decision.key}"`, { by, detail });
  const id = move.situation.newId();
  const earlier = !appends && !choose && isStatement(decision) ? decision.correction_reason : null;
  move.supersede(impact?.superseded ?? [], id);
  move.record(
    draft,
    { origin: appends ? 'strategy' : decision.origin, actor: `user:${by}` },
    {
      decision_id: id,
      is_correction: true,
      corrects_decision_id: decision.decision_id,
      correction_reason: [earlier, guidance].filter(Boolean).join('\n') || null,
    },
  );
  if (impact && decision.key === ROOT_KEY) plan.goal = draft.chosen;
  if (impact) discardRuns(move, impact.redo);

  const attempt = move.situation.newId();
  // Those that led to the error have failed for good.
  plan.openCorrections = [...(plan.state === 'errored' ? [] : plan.openCorrections), attempt];
  move.outcome.newCorrections.push({
    attempt_id: attempt,
    plan_id: plan.id,
    original_decision_id: decision.decision_id,
    new_decision_id: id,
    original_subtree_snapshot: snapshot,
    correction_reason: guidance ?? detail,
    status: 'pending',
    created_at: new Date(move.now).toISOString(),
    completed_at: null,
  });

  const unfinished = plan.assignment;
  const ids = (decisions: Decision[]): string[] => decisions.map((it) => it.decision_id);
  const assignment: Assignment | null =
    impact && impact.rethink !== 'nothing'
      ? {
          run: move.situation.newId(),
          cause: 'correction',
          findings: unfinished?.findings ?? null,
          decisionId: id,
          scoped: impact.rethink === 'subtree' && !unfinished,
          replaced: [...(unfinished?.replaced ?? []), ...ids(impact.superseded)],
          dependents: [...(unfinished?.dependents ?? []), ...ids(impact.dependents)],
        }
      : null;
  rebuildUpwards(move, assignment, command);
}

/** A decision below this plan was corrected, so what it merged from that child no longer stands. */
export function childCorrected(move: Move, command: CommandOf<'child_corrected'>): void {
  const { childId, by, mode } = command;
  const { plan, tree } = move;
  requireCorrectable(move);
  const step = plan.steps.find(({ child }) => child?.id === childId);
  if (!step || !tree.find(step.key)) move.refuse('That child plan has been replaced by another.');
  saveVersion(move, 'before_correction');
  move.announce('corrected', `Corrected a decision in the child plan "${step.key}"`, { by });
  if (mode === 'revert') discardRuns(move, dependentSteps(tree, step.key));
  rebuildUpwards(move, null, command);
}
