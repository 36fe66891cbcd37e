import type { Wait } from '@coppice/core';
import {
  type Caller,
  type CorrectionBatch,
  commitMessageOf,
  findOpenWait,
  type Need,
  needsToCorrect,
  needsToRun,
  type Outcome,
  type PersonCommand,
  type Plan,
  pathsOf,
  withPresentNames,
} from '@coppice/core';
import { appendAudit, loadCatalog, loadTree, type Transition } from '@coppice/db';
import { authorizeAll } from '../access/change';

/** The commands that put a person's choice into what lands. */
const STEERING: readonly PersonCommand['type'][] = [
  'answer',
  'say',
  'edit',
  'set_commit_message',
  'correct',
  'revise',
  'revert',
  'rollback',
  'recast',
  'pick',
];

type Target = { planId: string; decisionId: string; guidance?: string };

function revised(planId: string, { own, below }: CorrectionBatch): Target[] {
  return [
    ...own.map((it) => ({ planId, ...it })),
    ...below.flatMap((child) => revised(child.childId, child)),
  ];
}

async function needsToSteer({ db, surroundings }: Transition, plan: Plan): Promise<Need[]> {
  const { profile, project } = withPresentNames(await loadCatalog(db), plan.spec, plan.createdAt);
  return needsToRun(profile, project, surroundings.settings);
}

function targetsOf(planId: string, command: PersonCommand): Target[] {
  if (command.type === 'correct') return [{ planId, ...command }];
  return command.type === 'revise' ? revised(planId, command) : [];
}

function standingOf({ phase, status: { state, waiting } }: Plan) {
  return { phase, state, gate: waiting?.gate };
}

/** What a command is about, besides where the plan stands. */
function factsOf(command: PersonCommand, before: Plan): [object, object] {
  const repliedTo = (kind: Wait['for'], expect?: string): Wait | undefined =>
    findOpenWait(before, (wait) => wait.for === kind, expect);
  switch (command.type) {
    case 'approve':
      return [{}, { approved: repliedTo('approval', command.expect)?.hash }];
    case 'reject':
      return [{}, { rejected: repliedTo('approval', command.expect)?.hash }];
    case 'budget':
      return [
        before.budget,
        {
          usd: command.usd ?? before.budget.usd,
          model_calls: command.model_calls ?? before.budget.model_calls,
        },
      ];
    case 'rollback':
      return [{ checkpoint: before.content.head }, { checkpoint: command.checkpoint.id }];
    case 'answer':
      return [{ question: repliedTo('answer', command.expect)?.reason }, { answer: command.text }];
    case 'say':
      return [
        {},
        {
          message: command.text,
          step: command.step,
          threads: command.threads,
          attachments: command.attachments.map(({ name }) => name),
        },
      ];
    case 'set_commit_message':
      return [{ commit_message: commitMessageOf(before) }, { commit_message: command.text }];
    case 'edit':
      return [{}, { paths: pathsOf(command.changes), summary: command.summary }];
    case 'try':
      return [{}, { decision: command.decision, variants: command.ids }];

    case 'recast':
      return [{}, { actor: command.actor.name }];
    case 'waive':
    case 'recheck':
      return [{}, { check: command.check }];
    case 'correct':
      return [{}, { choose: command.choose, mode: command.mode }];
    default:
      return [{}, {}];
  }
}

/**
 * Decides a person's command: asks the policy about what the command would reach, and audits it in
 * the words that the state machine has for it.
 */
export async function decideAs(
  transition: Transition,
  caller: Caller,
  planId: string,
  command: PersonCommand,
): Promise<Outcome> {
  const { db } = transition;
  const before = await transition.load(planId);
  const needs = STEERING.includes(command.type) ? await needsToSteer(transition, before) : [];
  const targets = targetsOf(planId, command);
  const chosen: Record<string, string> = {};
  for (const target of targets) {
    const decision = (await loadTree(db, target.planId)).byId(target.decisionId);
    if (!decision) continue;
    needs.push(...needsToCorrect(await transition.load(target.planId), decision));
    chosen[decision.key] = decision.chosen_option;
  }
  authorizeAll(caller, needs);

  const { budget } = await transition.load(before.rootId);
  const earlier = transition.announced.length;
  const outcome = await transition.decide(planId, command);
  // None where nothing came of it, as when a running plan is resumed.
  const told = transition.announced.slice(earlier).find(({ by }) => by !== undefined);
  if (!told) return outcome;
  const after = await transition.load(planId);
  const [was, is] = factsOf(command, { ...before, budget });
  const keys = Object.keys(chosen)
    .sort()
    .map((key) => `"${key}"`);
  const message = keys.length > 1 ? `Corrected ${keys.join(', ')}` : told.message;
  const guidance = targets.flatMap((it) => it.guidance ?? []).join('\n\n');
  await appendAudit(db, caller, {
    event: `plan.${told.type}`,
    subject: planId,
    project: before.spec.project.name,
    summary: `${message}: ${before.spec.title}`,
    before: { ...standingOf(before), ...was, ...(targets.length > 0 && { chosen }) },
    after: { ...standingOf(after), ...is },
    reason: ('reason' in command && command.reason) || guidance || undefined,
  });
  return outcome;
}
