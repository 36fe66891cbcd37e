import { CoppiceError } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import type { Intent, Plan, Result } from '@coppice/core/plan';
import type { Db } from '@coppice/db';
import type { Contents } from '../files/edits';
import type { Mirror } from '../git/mirror';
import { adviseOnMissing, readVariable } from '../process/variables';

// What the lifecycle needs of every type of resource.

/** What a driver may use, for as long as one job lasts. */
export interface DriverContext {
  db: Db;
  mirror: Mirror;
  signal: AbortSignal;
}

/** A resource's files at some revision, as a commit in the mirror. */
export interface Files {
  commit: string;
  /** Folders that are there to be read, and cannot be changed. */
  submodules: string[];
  /** The name by which commands know the commit. */
  branch?: string;
  /** Patterns to ignore that are in no file of the commit. They count from its top. */
  ignored?: string[];
}

export interface Driver {
  /** Where the real resource stands now. */
  revision(): Promise<string>;
  /** Undefined if that revision is gone. A resource with no files lacks the method. */
  files?(revision: string): Promise<Files | undefined>;
  /** Whatever besides the revision decides what `files` gives, as plain data. */
  settings?(): Promise<unknown>;
  /** A line for each change to any of the paths between two revisions, if the resource has a history. */
  whoChanged?(from: string, to: string, paths: readonly string[]): Promise<string[]>;
  /** The latest commits up to a revision, each in a line, if the resource has a history. */
  recentCommits?(revision: string): Promise<string[]>;
  landing(delivery: Delivery): Landing;
}

export interface PlannedCommit {
  message: string;
  /** From the revision up to and including this commit. */
  changes: Change[];
}

/** One resource's share of an approved changeset. */
export interface Delivery {
  plan: Plan;
  /** The revision that the checks ran on. */
  revision: string;
  changes: Change[];
  contents: Contents;
  /** For a resource with a history. The last one has all of the changes. */
  commits: PlannedCommit[];
}

export type Landed = Pick<Result, 'commit' | 'branch' | 'url'>;

/** Lands a delivery. Every method can safely run again after a crash, on any worker. */
export interface Landing {
  /** What has moved under the plan, if anything. `open` is an intent that may be half done. */
  drift(open?: Intent): Promise<string | undefined>;
  /** Refuses what is bound to fail. It changes nothing that a person could see. */
  prepare(): Promise<Omit<Intent, 'resource'>>;
  land(intent: Intent): Promise<Landed>;
  /** Asks the resource whether the change is there. */
  outcome(intent: Intent): Promise<Landed | undefined>;
  /** Takes back a landing that will not finish. Says what it had to leave, if anything. */
  undo(intent: Intent): Promise<string | undefined>;
}

export const UNAVAILABLE = 'resource_unavailable';

export function unavailable({ name, location }: Resource, cause: string): CoppiceError {
  const message = `Cannot use the resource "${name}" at ${location}: ${cause.replace(/\.?$/, '.')}`;
  return new CoppiceError(UNAVAILABLE, message);
}

/** The resource asks to be left alone for a while. */
export class Busy extends CoppiceError {
  constructor(
    message: string,
    readonly afterMs: number,
  ) {
    super('rate_limited', message);
  }
}

export function requireVariable(resource: Resource, name: string): string {
  const value = readVariable(name)?.trim();
  if (value) return value;
  const need = `Cannot use the resource "${resource.name}": it needs a variable`;
  throw new CoppiceError(UNAVAILABLE, adviseOnMissing(need, name));
}

/** A request went out and no answer came, so the resource may yet act on it. */
export class Unanswered extends CoppiceError {}
