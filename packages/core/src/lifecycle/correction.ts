import { type Decision, type Draft, isStep, ROOT_KEY, type Work } from '../decisions/decision';
import { dependentSteps, impactOf } from '../decisions/impact';
import { describeChoice } from '../decisions/wording';
import type { Person } from '../plan/person';
import type { Assignment } from '../plan/plan';
import { suggest } from '../text';
import type { CommandOf, CorrectionRequest } from './commands';
import { draftOf } from './drafts';
import type { Move } from './move';
import { beginRebuild } from './reversion';
import { requireOpen } from './standing';
import { discardRun } from './steps';
import { saveVersion } from './versions';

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
    (decision.origin === 'execution' || move.plan.spec.actors.strategy.kind !== 'playbook');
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
    owner?.work.kind === 'command' && (choose || plan.spec.actors.execution.kind === 'playbook');
  if (plan.assignment)
    move.refuse('The strategy is not finished, so there is nothing to append to.');
  if (!isCommand && plan.spec.actors.execution.kind === 'playbook') {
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

/** Replaces a decision or appends a step. Returns what that asks of the strategy actor. */
function amend(
  move: Move,
  decision: Decision,
  command: CorrectionRequest & { by: Person; snapshot: string },
): Assignment | null {
  const { plan, tree } = move;
  const { by, choose, guidance, mode, snapshot } = command;
  const appends = mode === 'append';
  const draft = appends
    ? correctiveStep(move, decision, command)
    : replacement(move, decision, command);
  const impact = appends ? undefined : impactOf(tree, decision);

  const detail = [choose && `Choose: ${choose}`, guidance].filter(Boolean).join('\n');
  move.announce('corrected', `Corrected "${decision.key}"`, { by, detail });
  const id = move.situation.newId();
  const earlier = !appends && !choose && isStatement(decision) ? decision.correction_reason : null;
  move.supersede(impact?.superseded ?? [], id);
  move.record(
    draft,
    { origin: appends ? 'strategy' : decision.origin, actor: `user:${by.name}` },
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
  plan.openCorrections.push(attempt);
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

  if (!impact || impact.rethink === 'nothing') return null;
  const ids = (decisions: Decision[]): string[] => decisions.map((it) => it.decision_id);
  return {
    run: move.situation.newId(),
    cause: 'correction',
    findings: null,
    decisionId: id,
    scoped: impact.rethink === 'subtree',
    replaced: ids(impact.superseded),
    dependents: ids(impact.dependents),
  };
}

/** One assignment for all the corrections, and for what the actor had not yet finished. */
function joinAssignments({ plan, tree }: Move, parts: Assignment[]): Assignment | null {
  const [first] = parts;
  if (!first) return null;
  const unfinished = plan.assignment;
  const all = unfinished ? [unfinished, ...parts] : parts;
  // One that depends on another is superseded by it, and comes back with its guidance.
  const [decisionId = null, ...alsoCorrected] = parts
    .flatMap((it) => it.decisionId ?? [])
    .filter((id) => !tree.byId(id)?.superseded_by);
  return {
    ...first,
    findings: unfinished?.findings ?? null,
    decisionId,
    alsoCorrected,
    scoped: !unfinished && parts.every((it) => it.scoped),
    replaced: all.flatMap((it) => it.replaced),
    dependents: all.flatMap((it) => it.dependents),
  };
}

function amendAll(move: Move, requests: CorrectionRequest[], by: Person): Assignment | null {
  const { plan } = move;
  const snapshot = saveVersion(move, 'before_correction');
  // Those that led to the error have failed for good.
  if (plan.state === 'errored' && requests.length > 0) plan.openCorrections = [];
  const parts = requests.flatMap(
    (request) => amend(move, requireTarget(move, request), { ...request, by, snapshot }) ?? [],
  );
  return joinAssignments(move, parts);
}

export function correct(move: Move, command: CommandOf<'correct'>): void {
  requireCorrectable(move);
  rebuildUpwards(move, amendAll(move, [command], command.by), command);
}

/** What the plan merged from a child no longer stands, since a decision in it is corrected. */
function reopenChild(
  move: Move,
  { childId, by, mode }: Omit<CommandOf<'child_corrected'>, 'type' | 'strict'>,
): void {
  const { plan, tree } = move;
  const step = plan.steps.find(({ child }) => child?.id === childId);
  if (!step || !tree.find(step.key)) move.refuse('That child plan has been replaced by another.');
  move.announce('corrected', `Corrected a decision in the child plan "${step.key}"`, { by });
  if (mode === 'revert') discardRuns(move, dependentSteps(tree, step.key));
}

export function childCorrected(move: Move, command: CommandOf<'child_corrected'>): void {
  requireCorrectable(move);
  saveVersion(move, 'before_correction');
  reopenChild(move, command);
  rebuildUpwards(move, null, command);
}

/** Goes from the root down, so that each plan saves one version and is rebuilt once. */
export function revise(move: Move, command: CommandOf<'revise'>): void {
  const { own, below, by, mode, strict } = command;
  requireCorrectable(move);
  const requests = own.map((it) => ({ ...it, mode, strict }));
  const assignment = amendAll(move, requests, by);
  for (const { childId, ...revision } of below) {
    reopenChild(move, { childId, by, mode });
    move.send(childId, { type: 'revise', ...revision, by, mode, strict }, true);
  }
  move.plan.turnAt = null;
  beginRebuild(move, assignment, strict);
}
