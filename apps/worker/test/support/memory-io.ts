import { hashOf } from '@coppice/core/base';
import { type Change, type Observation, pathsOf } from '@coppice/core/content';
import type { Draft } from '@coppice/core/decisions';
import type { Entry, Message, ToolResult, Wait } from '@coppice/core/plan';
import type { Edit } from '../../src/files/edits';
import { NOBODY_WATCHING } from '../../src/isolation/live-text';
import type {
  Attachments,
  DecisionOutcome,
  LogRow,
  PersonReply,
  RunIo,
  RunLog,
} from '../../src/run/run-io';
import type { MemoryWorkspace } from './memory-workspace';

export interface MemoryRow extends LogRow {
  observed?: Observation[];
  edit?: Edit;
}

/** Stands for the state machine. It returns nothing to let the decision be recorded. */
export type DecisionRule = (
  draft: Draft,
  contextHash: string,
) => Exclude<DecisionOutcome, { kind: 'recorded' }> | undefined;

export interface LogOptions {
  name?: string;
  judgeDecision?: DecisionRule;
}

/** A run's journal as a list. `sumUpRun(base, log.rows, log.changes)` gives the run's result. */
export class MemoryLog implements RunLog {
  readonly name: string;
  readonly rows: MemoryRow[] = [];
  readonly contents = new Map<string, Buffer>();
  readonly decisions: Draft[] = [];
  private readonly judgeDecision: DecisionRule | undefined;

  constructor(
    private readonly workspace: MemoryWorkspace,
    { name = 'run', judgeDecision }: LogOptions = {},
  ) {
    this.name = name;
    this.judgeDecision = judgeDecision;
  }

  get position(): number {
    return this.rows.length;
  }

  /** The recorded changes, in the order that they were made. */
  get changes(): Change[] {
    return this.rows.flatMap(({ edit }) => edit?.changes ?? []);
  }

  get results(): ToolResult[] {
    return this.rows.flatMap(({ entry }) => (entry.kind === 'tool' ? entry : []));
  }

  async load(): Promise<LogRow[]> {
    return this.rows.map(({ seq, entry }) => ({ seq, entry }));
  }

  async loadContents(hashes: string[]): Promise<Map<string, Buffer>> {
    return new Map([...this.contents].filter(([hash]) => hashes.includes(hash)));
  }

  async append(entry: Entry, { observed, edit, contents }: Attachments = {}): Promise<number> {
    for (const [hash, bytes] of contents ?? []) this.contents.set(hash, bytes);
    // The real journal holds JSON, so a run that goes on sees only what survives that.
    const stored = JSON.parse(JSON.stringify(entry));
    this.rows.push({ seq: this.position + 1, entry: stored, observed, edit });
    if (edit) this.workspace.accept(edit);
    return this.position;
  }

  async recordDecision(draft: Draft, result: Entry, hash: string): Promise<DecisionOutcome> {
    const objection = this.judgeDecision?.(draft, hash);
    if (objection) return objection;
    this.decisions.push(draft);
    return { kind: 'recorded', seq: await this.append(result) };
  }

  withdrawDecision(): never {
    throw new Error('A withdrawal needs the state machine.');
  }

  isGated(): boolean {
    return false;
  }

  nameCall(...parts: (string | number)[]): string {
    return hashOf([this.name, ...parts]);
  }

  changedPaths(): string[] {
    return [...new Set(pathsOf(this.changes))];
  }
}

export interface IoOptions extends LogOptions {
  signal?: AbortSignal;
}

/** All that one run may use. Pass it again to go on with the run after a wait. */
export class MemoryIo implements RunIo {
  readonly log: MemoryLog;
  readonly signal: AbortSignal;
  readonly live = NOBODY_WATCHING;
  /** What people have replied, by the hash of the request. */
  readonly replies = new Map<string, PersonReply>();
  /** What people have said to the run. */
  readonly messages: Message[] = [];
  readonly inbox = {
    replyTo: (hash: string) => this.replies.get(hash),
    unread: async () =>
      this.messages.filter(({ key }) => !this.log.rows.some(({ entry }) => entry.message === key)),
  };
  /** How many replies of a model the run may record. */
  maxModelCalls = Number.POSITIVE_INFINITY;

  constructor(
    readonly workspace: MemoryWorkspace,
    { signal = new AbortController().signal, ...log }: IoOptions = {},
  ) {
    this.log = new MemoryLog(workspace, log);
    this.signal = signal;
  }

  async checkBudget(): Promise<Wait | undefined> {
    const calls = this.log.rows.filter(({ entry }) => entry.kind === 'reply').length;
    if (calls < this.maxModelCalls) return undefined;
    return { for: 'budget', reason: 'The budget is used up.' };
  }

  runApart(): never {
    throw new Error('A program needs a real sandbox.');
  }
}
