import type { Person } from '../base/person';
import { adviseOption } from '../base/terminal-wording';
import { listSome, suggest } from '../base/text';
import { type Decision, type Draft, isStep } from '../decisions/decision';
import {
  type CorrectionRequest,
  computeImpact,
  dependentSteps,
  isGuidanceForStep,
  stepsOf,
} from '../decisions/impact';
import { describeChoice } from '../decisions/wording';
import {
  isCarry,
  isChildWork,
  isCommand,
  isGroup,
  isHandEdit,
  isResumable,
  type Work,
} from '../decisions/work';
import { takesTasks } from '../definitions/actor-kinds';
import { ROOT_KEY } from '../definitions/names';
import { endCarrying } from '../plan/review';
import type { StrategyRequest } from '../plan/strategy';
import { firstStrategyRequest } from '../plan/strategy';
import type { CommandOf } from './commands';
import { toDraft } from './drafts';
import { beginRebuild } from './reversion';
import { requireOpen } from './standing';
import { discardRun, noteInStrategy } from './steps';
import type { TransitionBuilder } from './transition-builder';
import { saveVersion } from './versions';

/** A goal or an invariant, which guidance adds to and does not replace. */
function isStatement(decision: Decision): boolean {
  return decision.key === ROOT_KEY || decision.decision_type === 'invariant_enforced';
}

/** Whether the correction adds its guidance to the decision, and leaves the choice as it is. */
function keepsGuidance(decision: Decision, request: { choose?: string }): boolean {
  return isStatement(decision) || isGuidanceForStep(decision, request);
}

function requireCorrectable(transition: TransitionBuilder): void {
  const { parentId, status } = transition.plan;
  // Only a root's `applied` is final. A merged child is reopened.
  if (parentId === null || status.state !== 'applied') requireOpen(transition, 'corrected');
}

function requireTarget(
  transition: TransitionBuilder,
  { decisionId, choose, guidance }: CorrectionRequest,
): Decision {
  const { plan, tree } = transition;
  const decision = tree.byId(decisionId);
  if (!decision || decision.superseded_by) {
    transition.refuse(
      'That decision has been superseded. Look at the tree again and correct the one in force.',
    );
  }
  if (decision.origin === 'history') {
    transition.refuse(
      `"${decision.key}" records what happened, and is no choice to correct.`,
      'invalid',
    );
  }
  if (isHandEdit(decision.work))
    transition.refuse(
      `"${decision.key}" is a hand edit. Edit again, send a message, or roll back to before it.`,
      'invalid',
    );
  if (isCarry(decision.work))
    transition.refuse(
      `"${decision.key}" only merges what the other steps changed. Correct one of those, or send a message.`,
      'invalid',
    );
  if (!choose && !guidance) {
    transition.refuse(
      adviseOption('Say what should change.', 'Use --choose or --guidance.'),
      'invalid',
    );
  }
  if (
    plan.strategy.request?.cause === 'correction' &&
    plan.status.state !== 'errored' &&
    !plan.status.waiting
  ) {
    transition.refuse(
      'Another correction of this plan is being worked in. Try again when it has been.',
    );
  }
  return decision;
}

/** A playbook cannot read guidance, so correcting its step means picking another of its options. */
function chosenCommand(
  transition: TransitionBuilder,
  decision: Decision,
  work: Work,
  choose?: string,
): Work {
  const actor = transition.plan.spec.actors.strategy;
  const isFixed = !takesTasks(actor) && (isChildWork(work) || isGroup(work));
  if (isFixed && choose && choose !== decision.chosen_option) {
    const message = `The playbook offers no options for "${decision.key}". Give guidance for its child plans, or correct a decision inside one.`;
    transition.refuse(message, 'invalid');
  }
  if (!isCommand(work)) return work;
  const corrected = transition.tree.byId(decision.corrects_decision_id) ?? decision;
  const step = !takesTasks(actor) ? actor.steps.find((it) => it.key === corrected.key) : undefined;
  const options = new Map(Object.entries(step?.options ?? {}));
  const command = options.get(choose ?? '');
  if (command) return { ...work, command };

  const names = [...options.keys()];
  if (names.length === 0) {
    const message = `"${decision.key}" is a fixed command of the playbook, with no options. Edit the playbook and start a new plan.`;
    transition.refuse(message, 'invalid');
  }
  const message = choose
    ? `"${decision.key}" has no option "${choose}".${suggest(choose, names)}`
    : adviseOption(
        `A playbook cannot follow guidance. Pick an option: ${names.join(', ')}.`,
        'Name it with --choose.',
      );
  return transition.refuse(message, 'invalid');
}

function replacement(
  transition: TransitionBuilder,
  decision: Decision,
  { choose, guidance }: CorrectionRequest,
): Draft {
  const old = decision.chosen_option;
  // Guidance stands in for the choice until a model makes a new one.
  const isRethought =
    !keepsGuidance(decision, { choose }) &&
    (decision.origin === 'execution' || takesTasks(transition.plan.spec.actors.strategy));
  const chosen = choose ?? (isRethought && guidance ? guidance : old);
  return {
    ...toDraft(transition.tree, decision),
    chosen,
    alternatives: [...new Set([old, ...decision.alternatives_considered])].filter(
      (it) => it !== chosen,
    ),
    confidence: 1,
    rationale: keepsGuidance(decision, { choose })
      ? decision.rationale
      : (guidance ?? 'Chosen by a reviewer'),
    reasoning: null,
    work: decision.work && chosenCommand(transition, decision, decision.work, choose),
  };
}

function correctiveStep(
  transition: TransitionBuilder,
  decision: Decision,
  request: CorrectionRequest,
): Draft {
  const { plan, tree } = transition;
  const { choose, guidance } = request;
  const owner = tree.owningStep(decision);
  const rerunsCommand =
    isCommand(owner?.work) && (choose || !takesTasks(plan.spec.actors.execution));
  if (plan.strategy.request)
    transition.refuse('The strategy is not finished, so there is nothing to append to.');
  if (!rerunsCommand && !takesTasks(plan.spec.actors.execution)) {
    transition.refuse(
      adviseOption(
        'A playbook cannot follow guidance, so no step can be added. Correct the decision itself.',
        'That is --mode revert.',
      ),
      'invalid',
    );
  }
  const instructions = [
    'A reviewer corrected this decision after the work was done. Change the work to match.',
    describeChoice(decision),
    choose && `Choose instead: ${choose}`,
    guidance && `Guidance: ${guidance}`,
  ];
  return {
    key: transition.freshKey(`${decision.key}-correction`),
    type: 'user_intervention',
    question: decision.question,
    chosen: choose ?? guidance ?? '',
    confidence: 1,
    rationale: guidance,
    needs: (owner ? [owner] : [...tree.subtree(decision)].filter(isStep)).map((it) => it.key),
    work: rerunsCommand
      ? chosenCommand(transition, decision, owner.work, choose)
      : { kind: 'instructions', instructions: instructions.filter(Boolean).join('\n') },
  };
}

/** Why steps are expected to change, by their keys. */
type Reasons = Map<string, string>;

/** Replaces a decision or appends a step. Returns what that asks of the strategy actor. */
function applyCorrection(
  transition: TransitionBuilder,
  decision: Decision,
  command: CorrectionRequest & { by: Person; snapshot: string },
  reasons: Reasons,
): StrategyRequest | null {
  const { plan, tree } = transition;
  const { by, choose, guidance, mode, snapshot } = command;
  const appends = mode === 'append';
  const draft = appends
    ? correctiveStep(transition, decision, command)
    : replacement(transition, decision, command);
  const impact = appends ? undefined : computeImpact(tree, decision, command);

  const detail = [choose && `Choose: ${choose}`, guidance].filter(Boolean).join('\n');
  transition.announce('corrected', `Corrected "${decision.key}"`, { by, detail });
  const id = transition.situation.newId();
  // A new choice replaces a goal or an invariant whole. What a step was told to do stays.
  const isAddedTo = isStatement(decision)
    ? !choose
    : isStep(decision) && decision.correction_reason !== decision.chosen_option;
  const earlier = !appends && isAddedTo ? decision.correction_reason : null;
  transition.supersede(impact?.superseded ?? [], id);
  transition.record(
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
  for (const [key, reason] of impact?.redo ?? []) reasons.set(key, reason);
  const afresh = impact && command.fresh ? stepsOf(tree, tree.get(decision.key)) : [];
  for (const step of plan.steps.filter(({ key }) => afresh.includes(key)))
    discardRun(transition, step, null);

  const attempt = transition.situation.newId();
  plan.rebuild.openCorrections.push(attempt);
  transition.outcome.newCorrections.push({
    attempt_id: attempt,
    plan_id: plan.id,
    original_decision_id: decision.decision_id,
    new_decision_id: id,
    original_subtree_snapshot: snapshot,
    correction_reason: guidance ?? detail,
    status: 'pending',
    created_at: new Date(transition.now).toISOString(),
    completed_at: null,
  });

  if (!impact || impact.rethink === 'nothing' || isGuidanceForStep(decision, command)) {
    if (choose) noteInStrategy(plan, decision.key, choose);
    return null;
  }
  const request = firstStrategyRequest(transition.situation.newId());
  return { ...request, cause: 'correction', decisionId: id, scoped: impact.rethink === 'subtree' };
}

/** One request for all the corrections, and for what the actor had not yet finished. */
function joinStrategyRequests(
  { plan, tree }: TransitionBuilder,
  parts: StrategyRequest[],
): StrategyRequest | null {
  const [first] = parts;
  if (!first) return null;
  const unfinished = plan.strategy.request;
  const all = unfinished ? [unfinished, ...parts] : parts;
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

type How = Pick<CommandOf<'correct'>, 'by' | 'mode' | 'strict'>;

/** What the plan merged from a child no longer stands, since a decision in it is corrected. */
function reopenChild(
  transition: TransitionBuilder,
  childId: string,
  { by, mode }: How,
  reasons: Reasons,
): void {
  const { plan, tree } = transition;
  const step = plan.steps.find(({ child }) => child?.id === childId);
  if (!step || !tree.find(step.key))
    transition.refuse('That child plan has been replaced by another.');
  transition.announce('corrected', `Corrected a decision in the child plan "${step.key}"`, { by });
  reasons.set(step.key, 'The decision is in its child plan');
  if (mode === 'revert')
    for (const [key, reason] of dependentSteps(tree, step.key)) reasons.set(key, reason);
}

/** Saves a version, makes the corrections, and starts the rebuild. It discards no work. */
function correctAndRebuild(
  transition: TransitionBuilder,
  requests: CorrectionRequest[],
  childIds: string[],
  how: How,
): void {
  const { plan, situation } = transition;
  requireCorrectable(transition);
  const snapshot = saveVersion(transition, 'before_correction');
  // Those that led to the error have failed for good.
  if (plan.status.state === 'errored' && requests.length > 0) plan.rebuild.openCorrections = [];
  const reasons: Reasons = new Map();
  const parts = requests.flatMap(
    (request) =>
      applyCorrection(
        transition,
        requireTarget(transition, request),
        { ...request, by: how.by, snapshot },
        reasons,
      ) ?? [],
  );
  for (const childId of childIds) reopenChild(transition, childId, how, reasons);

  const { treeUsage: spentBefore } = situation;
  // Before any step has run, there is no first run to hold a correction's cost against.
  const isNewCopy = plan.attempt === 1 && plan.links.sources.length > 0;
  if (spentBefore && !isNewCopy && plan.steps.some(({ runs }) => runs > 0))
    plan.lastCorrection = {
      since: snapshot,
      spentBefore,
      firstRun: plan.lastCorrection?.firstRun ?? spentBefore,
    };
  endCarrying(plan.review);
  plan.lease.turnAt = null;
  beginRebuild(transition, joinStrategyRequests(transition, parts), how.strict);
  for (const step of plan.steps.filter(({ runs }) => runs > 0))
    step.note = reasons.get(step.key) ?? null;
}

function tellParent(transition: TransitionBuilder, { by, mode, strict }: How): void {
  const { id, parentId } = transition.plan;
  if (parentId)
    transition.send(parentId, { type: 'child_corrected', childId: id, by, mode, strict }, true);
}

export function correct(transition: TransitionBuilder, command: CommandOf<'correct'>): void {
  correctAndRebuild(transition, [command], [], command);
  tellParent(transition, command);
}

export function recast(
  transition: TransitionBuilder,
  { decisionId, actor, by }: CommandOf<'recast'>,
): void {
  const { plan, tree } = transition;
  const decision = tree.byId(decisionId) ?? transition.refuse('That decision has been superseded.');
  const keys = stepsOf(tree, decision).filter((key) => isResumable(tree.step(key).work));
  if (!takesTasks(actor))
    transition.refuse(
      `${actor.name} is a playbook, which cannot take another actor's step.`,
      'invalid',
    );
  if (keys.length === 0)
    transition.refuse(
      `No model or agent carries out "${decision.key}", so no other can take its place.`,
      'invalid',
    );
  const how = { by, mode: 'revert' as const, strict: false };
  transition.announce('recast', `Gave ${listSome(keys)} to ${actor.name}`, { by });
  correctAndRebuild(transition, [], [], how);
  for (const key of keys) {
    plan.stepActors[key] = actor;
    discardRun(transition, transition.step(key), `${actor.name} does it instead`);
  }
  tellParent(transition, how);
}

export function childCorrected(
  transition: TransitionBuilder,
  command: CommandOf<'child_corrected'>,
): void {
  correctAndRebuild(transition, [], [command.childId], command);
  tellParent(transition, command);
}

/** Goes from the root down, so that each plan saves one version and is rebuilt once. */
export function revise(transition: TransitionBuilder, command: CommandOf<'revise'>): void {
  const { own, below, by, mode, strict } = command;
  const requests = own.map((it) => ({ ...it, mode, strict }));
  correctAndRebuild(
    transition,
    requests,
    below.map(({ childId }) => childId),
    command,
  );
  for (const { childId, ...batch } of below)
    transition.send(childId, { type: 'revise', ...batch, by, mode, strict }, true);
}
