import type { Change } from '../content/changeset';
import type { Observation } from '../content/inputs';
import type { Base, Version } from './plan';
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

export type Entry =
  | { kind: 'event'; type: string; message: string; detail?: string; by?: string }
  /** Opens a step's run. `brief` is a hash of what the actor was told; `from` is what it started on. */
  | { kind: 'start'; brief: string; from: Base }
  /** `agent` names the outside agent that a prompt is for, or that a reply is from. */
  | { kind: 'prompt'; system?: string; text: string; resetsLimits?: boolean; agent?: string }
  /** `content` is the provider's message, kept whole so that it can be sent back as it came. */
  | {
      kind: 'reply';
      content: unknown;
      text: string;
      calls: number;
      truncated: boolean;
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
      failed: boolean;
      wrote?: boolean;
      /** An outside agent's words for a call of one of its own tools. */
      title?: string;
      ms: number;
    }
  | ({ kind: 'command' | 'setup' } & CommandRecord)
  | ({ kind: 'check'; name: string } & CommandRecord)
  /** A run that had not ended goes on over new content, which `from` names. */
  | { kind: 'kept'; note: string | null; from?: Base }
  | { kind: 'done'; summary: string };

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
export type Cut = [after: number, through: number];

export function isCut(cuts: readonly Cut[], seq: number): boolean {
  return cuts.some(([after, through]) => seq > after && seq <= through);
}

export type VersionTrigger = 'before_correction' | 'before_reversion' | 'before_rollback';

export interface Checkpoint {
  id: string;
  planId: string;
  /** The checkpoint before it. A child's first one follows a checkpoint of its parent. */
  parentId: string | null;
  trigger: string;
  offered: boolean;
  /** Rolling back to it keeps the journal up to and including this entry. */
  seq: number;
  run: string | null;
  step: string | null;
  decisionId: string | null;
  changes: Change[];
  /** Set on a saved version of the plan, which rolling back restores. */
  version: Version | null;
  at: number;
}

/** What one run of a step has seen, changed and cost so far. */
export interface RunRecord {
  brief: string;
  from: Base;
  observed: Observation[];
  changes: Change[];
  usage: Usage;
}
