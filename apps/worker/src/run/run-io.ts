import type { PathTest } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { Draft } from '@coppice/core/decisions';
import type { Entry, Message, Verdict, Wait } from '@coppice/core/plan';
import type { Contents, Edit, LoadContents } from '../files/edits';
import type { LiveSink } from '../isolation/live-text';
import type { RunApart } from '../isolation/program';
import type { Workspace } from '../workspace/workspace';

// All that a run may use. Nothing behind these shows a store, a lease or a plan.

export interface LogRow {
  seq: number;
  entry: Entry;
}

/** What is recorded in one write with an entry. */
export interface Attachments {
  observed?: Observation[];
  /** It is already in the workspace, and is checkpointed with the entry. */
  edit?: Edit;
  /** The bytes of the entry's images, unless they are stored already. */
  contents?: Contents;
  /** Rolling back to just before the edit keeps the journal up to here. Default: the entry before. */
  before?: number;
}

export type DecisionOutcome =
  | { kind: 'recorded'; seq: number }
  | { kind: 'refused'; advice: string }
  | { kind: 'waiting'; wait: Wait };

/** A run's part of the journal. */
export interface RunLog {
  readonly name: string;
  /** The number of the plan's latest entry. */
  readonly position: number;
  /** What the run has recorded so far. */
  load(): Promise<LogRow[]>;
  /** Stored contents, such as the bytes of an entry's images. */
  loadContents: LoadContents;
  append(entry: Entry, attachments?: Attachments): Promise<number>;
  /** Records a decision and the tool result that tells of it, both or neither. */
  recordDecision(draft: Draft, result: Entry, contextHash: string): Promise<DecisionOutcome>;
  withdrawDecision(key: string, result: Entry): Promise<DecisionOutcome>;
  /** Whether a decision of that confidence would wait for a person. */
  isGated(confidence: number | null): boolean;
  /** A name for a call that no call of another plan has. */
  nameCall(...parts: (string | number)[]): string;
  /** The paths of the run's recorded edits. */
  changedPaths(): string[];
}

export interface PersonReply extends Pick<Verdict, 'approved' | 'text' | 'by'> {
  /** Its place among the plan's replies of the same kind, from 1. */
  number: number;
}

/** What people have said to a run. */
export interface Inbox {
  replyTo(hash: string): PersonReply | undefined;
}

/** The messages for a run. Each is unread until the run's log has a prompt that names it. */
export interface MessageInbox extends Inbox {
  /** As of the run's latest entry, which costs nothing. With `isFresh`, as of now. */
  unread(how?: { isFresh: boolean }): Promise<Message[]>;
}

export interface RunIo {
  log: RunLog;
  workspace: Workspace;
  inbox: MessageInbox;
  /** The wait that is due if the budget is used up. */
  checkBudget(): Promise<Wait | undefined>;
  /** Workers have died again and again where the run now stands. */
  hasKilledWorkers?: boolean;
  /** For a run that is ahead of its turn, the paths that may be otherwise by then. */
  isUnsettled?: PathTest;
  live: LiveSink;
  runApart: RunApart;
  signal: AbortSignal;
}
