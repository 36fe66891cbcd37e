import type { Person } from '../base/person';

// What people say to a plan while it works, or about its finished work.

export const MAX_MESSAGES = 200;

/** A picture or a text file. Its content is stored by `hash`, like that of a changed file. */
export interface Attachment {
  name: string;
  hash: string;
  size: number;
  /** An image's type, or `text/plain`. */
  media_type: string;
}

export interface Message {
  /** Also the key of the decision that records it. */
  key: string;
  by: Person;
  at: number;
  text: string;
  attachments: Attachment[];
  /** The threads that it passes on, and the files that they are about. */
  threads: string[];
  paths: string[];
  /** `everyone` is for what came with the goal. */
  audience: 'strategy' | 'step' | 'everyone';
  /** The step that it is for. With none, it becomes a step once the others are done. */
  step: string | null;
  /** That step was made of it, and has its text as its instructions. */
  isStep?: boolean;
  /** It cuts short whatever its actor is doing. */
  isUrgent: boolean;
  /** Its sender may approve the execute gate, so a step that is made of it needs no approval. */
  isApproved: boolean;
  /** A run that was told it has ended. Until then it is told again, to whoever goes on. */
  isHeard: boolean;
}

/** All that a step's actor is told, on any of its runs. `step` is null for the strategy's. */
export function messagesFor(messages: readonly Message[], step: string | null): Message[] {
  return messages.filter(
    (it) =>
      it.audience === 'everyone' ||
      (step === null
        ? it.audience === 'strategy'
        : it.audience === 'step' && it.step === step && (!it.isStep || it.attachments.length > 0)),
  );
}

/** Those that no step has acted on. */
export function unheardMessages(messages: readonly Message[]): Message[] {
  return messages.filter(({ audience, isHeard }) => audience === 'step' && !isHeard);
}
