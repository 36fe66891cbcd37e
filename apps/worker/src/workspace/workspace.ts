import type { WriteLimits, WriteViolation } from '@coppice/core/base';
import type { Observation } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import type { Edit, FileContent } from '../files/edits';
import type { CommandResult } from '../isolation/output';
import type { Program } from '../isolation/program';
import type { Secrets } from '../isolation/secrets';

/** Why an edit was refused. `outside` alone can be mended by a new strategy. */
export interface Refusal {
  kind: WriteViolation['kind'] | 'unusable';
  message: string;
}

export interface Ran extends CommandResult {
  /** The databases that it connected to, each by its script, and the ignored paths that it wrote. */
  observed: Observation[];
  /** What became of its writes to them. */
  notes: string[];
}

export interface Attempt {
  result: Ran;
  /** What it changed, if that may be kept. The files are back as they were otherwise. */
  edit?: Edit;
  refusal?: Refusal;
}

export interface PathFacts {
  kind: 'file' | 'folder' | 'link';
  size: number;
}

export interface SetupFacts {
  command: string;
  /** The ignored files and folders that it made. */
  made: string[];
  failure: string | null;
}

export interface RunOptions {
  /** No network, whatever the plan allows. Its copies of databases stay in reach. */
  offline?: boolean;
}

export interface SqlResult {
  output: string;
  edit?: Edit;
}

/** The files and databases that a run works on. With null limits, nothing may be written. */
export interface Workspace {
  readonly secrets: Secrets;
  /** The absolute paths by which an actor may know the root. */
  readonly roots: readonly string[];
  /** In a part of a larger repository, the folders from its root down, such as `../..` and `..`. */
  readonly foldersAbove: readonly string[];
  /** Null if the project has none. */
  readonly setup: SetupFacts | null;

  /** The files that git does not ignore. */
  paths(): string[];
  /** No link is followed, here or in `read`. */
  stat(path: string): Promise<PathFacts | undefined>;
  /** Null also for a file that is larger than any change may be. */
  read(path: string): Promise<FileContent | null>;
  /** Like `read`, but also for a path that starts with `..` and stays in the repository. */
  readAround(path: string): Promise<FileContent | null>;
  /** Matching lines by path, each as `NUMBER: TEXT`. It stops at far more than a model is shown. */
  search(pattern: string, glob: string): Promise<Map<string, string[]>>;
  isIgnored(path: string): Promise<boolean>;
  /** Why a path can hold no change, whatever a step's limits are. */
  findObstacle(path: string): Promise<string | undefined>;
  judge(edit: Edit, limits: WriteLimits): Refusal | undefined;
  write(edit: Edit): Promise<void>;
  /** Runs a shell command or a program, and judges what it wrote. */
  run(command: string | Program, limits: WriteLimits | null, how?: RunOptions): Promise<Attempt>;
  /** Runs the project's setup on the present files. What it changes in them is judged like a command's writes. */
  runSetup(limits: WriteLimits): Promise<Attempt>;
  /** Undoes what has been written and not yet recorded. */
  discard(): Promise<void>;
  findDatabase(name: string | undefined): Resource;
  runSql(database: Resource, sql: string, how: { readOnly: boolean }): Promise<SqlResult>;
}
