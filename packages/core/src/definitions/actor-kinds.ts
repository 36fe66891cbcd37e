import { count } from '../base/text';
import type { Actor } from './actor';

type ActorOfKind<Kind> = Extract<Actor, { kind: Kind }>;

interface ActorTraits<Described extends Actor> {
  label: string;
  /** To follow "It is". */
  noun: string;
  /** It is given a brief and follows guidance. Otherwise it is a fixed list of steps. */
  takesTasks: boolean;
  /** It can be asked for one answer, such as an estimate or a verdict on invariants. */
  givesAdvice: boolean;
  /** Coppice makes its calls for it, and so can make them again. */
  isReplayable: boolean;
  /** What it runs, for a list that has room for a line. */
  describe(actor: Described): string;
  /** The same, for a cell of a table. */
  describeBriefly(actor: Described): string;
}

const ACTOR_KINDS = {
  model: {
    label: 'Model',
    noun: 'a model',
    takesTasks: true,
    givesAdvice: true,
    isReplayable: true,
    describe: ({ provider, model }) => `${provider}: ${model}`,
    describeBriefly: ({ provider, model }) => `${provider} ${model}`,
  },
  acp: {
    label: 'Agent',
    noun: 'an outside agent',
    takesTasks: true,
    givesAdvice: false,
    isReplayable: false,
    describe: ({ command }) => command.join(' '),
    describeBriefly: ({ command }) => command.join(' '),
  },
  playbook: {
    label: 'Playbook',
    noun: 'a playbook',
    takesTasks: false,
    givesAdvice: false,
    isReplayable: false,
    describe: ({ steps }) => steps.map(({ key }) => key).join(', '),
    describeBriefly: ({ steps }) => count(steps.length, 'step'),
  },
} as const satisfies { [Kind in Actor['kind']]: ActorTraits<ActorOfKind<Kind>> };

/** The actors whose row has a trait, so that the table alone decides what a guard narrows to. */
type ActorWith<Trait extends 'takesTasks' | 'givesAdvice'> = {
  [Kind in Actor['kind']]: (typeof ACTOR_KINDS)[Kind][Trait] extends true
    ? ActorOfKind<Kind>
    : never;
}[Actor['kind']];

export type TaskActor = ActorWith<'takesTasks'>;

export function actorTraits({ kind }: Pick<Actor, 'kind'>): ActorTraits<Actor> {
  return ACTOR_KINDS[kind];
}

export function takesTasks(actor: Pick<Actor, 'kind'>): actor is TaskActor {
  return actorTraits(actor).takesTasks;
}

export function givesAdvice(actor: Pick<Actor, 'kind'>): actor is ActorWith<'givesAdvice'> {
  return actorTraits(actor).givesAdvice;
}
