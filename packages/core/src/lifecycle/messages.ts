import { clip, firstLine, firstOwnLine, listSome, suggest } from '../base/text';
import type { Draft } from '../decisions/decision';
import { isResumable } from '../decisions/work';
import { actorTraits, takesTasks } from '../definitions/actor-kinds';
import { ROOT_KEY } from '../definitions/names';
import type { Message } from '../plan/messages';
import { MAX_MESSAGES, unheardMessages } from '../plan/messages';
import type { Plan } from '../plan/plan';
import { actorOfStep, writesOfAllSteps, writesOfStep } from '../plan/plan';
import type { Step } from '../plan/step';
import { isFinished, isPaused, isReady } from '../plan/step';
import type { CommandOf } from './commands';
import { resume } from './control';
import { addStepOnTop, requireExtensible } from './on-top';
import { beginRebuild } from './reversion';
import { requestForMessage } from './steps';
import type { TransitionBuilder } from './transition-builder';

// Where a person's message goes: to the strategy's actor, to a step's, or into a step of its own.

type Address = Pick<Message, 'audience' | 'step'>;

const AFTER_ALL: Address = { audience: 'step', step: null };

/** Whether an actor will yet work on the step. A pending one with earlier work may be kept unasked. */
function willListen({ tree }: TransitionBuilder, step: Step): boolean {
  const isOpen =
    step.status === 'pending'
      ? step.run === null || (step.isAhead && !isReady(step))
      : !isFinished(step) && !isReady(step);
  return isOpen && isResumable(tree.find(step.key)?.work);
}

function isStrategyOpen({ phase, status, strategy, steps, spec }: Plan): boolean {
  if (phase !== 'strategize' || !takesTasks(spec.actors.strategy)) return false;
  return (
    strategy.request !== null ||
    status.state === 'complete' ||
    steps.every(({ runs }) => runs === 0)
  );
}

function findAddress(transition: TransitionBuilder, key: string | undefined): Address {
  const { plan } = transition;
  if (key === undefined && isStrategyOpen(plan)) return { audience: 'strategy', step: null };
  if (!takesTasks(plan.spec.actors.execution))
    transition.refuse(
      'A playbook cannot follow a message. Correct a step that has options, or edit the files by hand.',
      'invalid',
    );
  const keys = plan.steps.map((step) => step.key);
  if (key !== undefined && !keys.includes(key))
    transition.refuse(`The plan has no step "${key}".${suggest(key, keys)}`, 'not_found');
  const step = plan.steps.find((it) =>
    key === undefined ? !isFinished(it) && !isReady(it) : it.key === key,
  );
  return step && willListen(transition, step) ? { audience: 'step', step: step.key } : AFTER_ALL;
}

function freshMessageKey({ plan, tree }: TransitionBuilder): string {
  let number = 1;
  const isTaken = (key: string): boolean =>
    plan.messages.some((it) => it.key === key) || tree.find(key) !== undefined;
  while (isTaken(`message-${number}`)) number += 1;
  return `message-${number}`;
}

function toMessageDraft({ key, by, text }: Message): Draft {
  return {
    key,
    type: 'user_intervention',
    question: `What did ${by.name} ask for?`,
    chosen: firstOwnLine(text, 120),
    confidence: 1,
    rationale: text,
  };
}

/** It is written once, so that the step does not hang on how other steps word their summaries. */
function describeWorkSoFar({ plan, tree }: TransitionBuilder): string {
  const lines = plan.steps.map(({ key, summary }) => {
    const paths = listSome(writesOfStep(plan, tree.step(key)) ?? []);
    return `- ${key}${paths && ` (${paths})`}: ${firstLine(summary ?? '', 150)}`;
  });
  return `This comes on top of the work so far, and outranks it:\n${clip(lines.join('\n'), 4000)}`;
}

/** Makes one step of all the messages that no step has acted on. */
export function takeUpMessages(transition: TransitionBuilder): void {
  const { plan, tree } = transition;
  const messages = unheardMessages(plan.messages);
  const last = messages.at(-1);
  if (!last || !plan.steps.every(isFinished))
    transition.refuse('No message is due to become a step.');
  const rationale = messages.map(({ text }) => text).join('\n\n');
  const draft = toMessageDraft(last);
  const work = {
    kind: 'instructions' as const,
    instructions: [rationale !== draft.chosen && rationale, describeWorkSoFar(transition)]
      .filter(Boolean)
      .join('\n\n'),
    reads: [...new Set(messages.flatMap(({ paths }) => paths))],
    writes: writesOfAllSteps(plan, tree),
  };
  for (const message of messages) {
    message.step = last.key;
    message.isStep = true;
  }
  addStepOnTop(
    transition,
    { ...draft, rationale, work },
    last.by,
    messages.every((it) => it.isApproved) ? last.by : undefined,
  );
}

/** An outside agent watches its inbox by itself, since ending its process would lose its turn's work. */
function cutsShort(plan: Plan, { isUrgent, step: key }: Message): boolean {
  const isAtWork =
    key === null
      ? plan.phase === 'strategize'
      : plan.steps.some((it) => it.key === key && it.status === 'running' && !it.stop);
  const actor = key === null ? plan.spec.actors.strategy : actorOfStep(plan, key);
  return isUrgent && isAtWork && plan.lease.worker !== null && actorTraits(actor).isReplayable;
}

export function say(transition: TransitionBuilder, command: CommandOf<'say'>): void {
  const { plan, tree, now } = transition;
  const { type: _type, step: wanted, ...said } = command;
  const { by } = said;
  requireExtensible(transition, 'sent a message');
  if (plan.messages.length >= MAX_MESSAGES)
    transition.refuse(
      `A plan takes ${MAX_MESSAGES} messages. Land it, and start another.`,
      'too_large',
    );
  const address = findAddress(transition, wanted);
  const message = {
    ...said,
    ...address,
    key: freshMessageKey(transition),
    at: now,
    isHeard: false,
  };
  if (wanted !== undefined && message.step === null)
    message.text = `About the step "${wanted}": ${message.text}`;
  plan.messages.push(message);
  const to =
    address.audience === 'strategy'
      ? ' to the strategy'
      : address.step
        ? ` to the step "${address.step}"`
        : '';
  transition.announce('said', `Sent a message${to}`, { by, detail: message.text });

  if (address.audience === 'step' && plan.phase !== 'strategize' && plan.steps.every(isFinished)) {
    takeUpMessages(transition);
    return;
  }
  const parent = tree.find(address.step ?? ROOT_KEY)?.key;
  transition.record(
    { ...toMessageDraft(message), parent },
    { origin: 'history', actor: `user:${by.name}` },
  );
  if (address.audience === 'strategy' && !plan.strategy.request)
    beginRebuild(transition, requestForMessage(transition));
  else if (cutsShort(plan, message)) transition.makeDue('processing');
  else if (
    plan.status.state === 'errored' ||
    plan.status.waiting?.for === 'resume' ||
    plan.steps.some(isPaused)
  )
    resume(transition, { type: 'resume', by });
}
