import { firstLine } from '../base/text';
import type { Base } from '../content/base';
import type { ImageType } from '../content/images';
import type { Observation } from '../content/observation';
import type { Usage } from './status';

export interface ToolCall {
  id: string;
  name: string;
  input: unknown;
}

export interface CommandRecord {
  command: string;
  output: string;
  /** Why it failed, such as "exited with status 1". Null when it succeeded. */
  failure: string | null;
  ms: number;
}

/** An image whose bytes are among the stored contents. */
export interface StoredImage {
  /** What the model is told that it is, such as its path. */
  name: string;
  hash: string;
  mediaType: ImageType;
  bytes: number;
}

/** Why a conversation starts again from its brief and a recap. */
export type CutReason = 'full' | 'too_long' | 'rejected' | 'declined';

export type Entry =
  | { kind: 'event'; type: string; message: string; detail?: string; by?: string }
  /** Opens a step's run. */
  | { kind: 'start'; isAmended?: boolean }
  /** A run's first is its brief. Any other is a note between two turns, or a cut. */
  | {
      kind: 'prompt';
      system?: string;
      text: string;
      images?: StoredImage[];
      resetsLimits?: boolean;
      /** Every later recap repeats it word for word. */
      isLasting?: boolean;
      /** How much of a brief's text the plan's other steps start with too. */
      sharedLength?: number;
      /** The key of the person's message that it passes on. */
      message?: string;
      /** The text of the next reply is the model's notes for the cut that follows. */
      asksForNotes?: boolean;
      /** From here on, the model gets `text` and `images` in place of all that followed the brief. */
      cut?: CutReason;
      /** The outside agent that a prompt is for, or that a reply is from. */
      agent?: string;
    }
  /** `content` is the provider's message, kept whole so that it can be sent back as it came. */
  | {
      kind: 'reply';
      content: unknown;
      text: string;
      calls: number;
      truncated: boolean;
      /** It was paid for and is of no use. `text` says what is known of why. */
      flaw?: 'declined' | 'malformed' | 'prompt_cut';
      usage: Usage;
      ms: number;
      agent?: string;
    }
  /** `output` is what the model saw. `log` is a command's fuller output, for people. */
  | {
      kind: 'tool';
      call: ToolCall;
      output: string;
      log?: string;
      images?: StoredImage[];
      failed: boolean;
      /** The tool itself failed, so a replay leaves the call out. */
      threw?: boolean;
      /** It was not made, so a replay leaves it out too. */
      isSkipped?: boolean;
      wrote?: boolean;
      /** An outside agent's words for a call of one of its own tools. */
      title?: string;
      ms: number;
    }
  | ({ kind: 'command' | 'setup' } & CommandRecord)
  | ({ kind: 'check'; name: string; isOnBase?: boolean } & CommandRecord)
  /** A run that had not ended goes on over new content, which `from` names. */
  | { kind: 'kept'; note: string | null; from?: Base; how?: 'replayed' | 'merged' | 'in_turn' }
  | { kind: 'done'; summary: string };

export type Prompt = Extract<Entry, { kind: 'prompt' }>;
export type Reply = Extract<Entry, { kind: 'reply' }>;
export type ToolResult = Extract<Entry, { kind: 'tool' }>;

export interface NewJournalRow {
  /** One conversation, or one execution of a playbook step. */
  run: string | null;
  step: string | null;
  entry: Entry;
  observed?: Observation[];
}

export interface JournalRow extends NewJournalRow {
  seq: number;
  at: number;
}

/** Journal entries after the first number, up to and including the second, that a rollback undid. */
export type UndoneRange = [after: number, through: number];

export function isUndone(undone: readonly UndoneRange[], seq: number): boolean {
  return undone.some(([after, through]) => seq > after && seq <= through);
}

/** The arguments that say most about a call, in order of preference. */
const SUBJECTS = ['path', 'from', 'command', 'sql', 'pattern', 'glob', 'key', 'question'];

export function callTitle({ name, input }: ToolCall): string {
  const values = new Map(Object.entries(typeof input === 'object' && input ? input : {}));
  const subject = SUBJECTS.map((field) => values.get(field)).find((it) => typeof it === 'string');
  return subject ? `${name} ${firstLine(subject)}` : name;
}
