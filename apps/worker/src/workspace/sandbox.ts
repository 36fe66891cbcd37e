import { posix } from 'node:path';
import type { WriteLimits } from '@coppice/core/base';
import { CoppiceError } from '@coppice/core/base';
import { chooseDatabase, databasesOf, MAX_FILE_BYTES } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import type { CommandRecord } from '@coppice/core/plan';
import { setupCommand } from '@coppice/core/plan';
import type { Edit, FileContent } from '../files/edits';
import { fromDisk } from '../git/view';
import { mirrorVariables } from '../isolation/network/mirrors';
import type { CommandResult } from '../isolation/output';
import type { Program } from '../isolation/program';
import type { Secrets } from '../isolation/secrets';
import { BAD_SQL } from '../resources/postgres/statements';
import type { DatabaseContext } from './databases/database';
import { Database } from './databases/database';
import type { LaunchContext } from './launcher';
import { Launcher, planMounts } from './launcher';
import { searchFiles } from './search';
import type { Setup, SetupCache, SetupRun } from './setup';
import { findOutputs } from './setup';
import { unlockSetup } from './unlock-setup';
import type { WorkTree } from './work-tree';
import { BAD_WRITE } from './work-tree';
import type {
  Attempt,
  PathFacts,
  Ran,
  Refusal,
  RunOptions,
  SetupFacts,
  SqlResult,
  Workspace,
} from './workspace';
import { judgeEdit } from './write-policy';

export interface SandboxContext extends LaunchContext, DatabaseContext {
  setups: SetupCache;
}

export interface SetupOutcome {
  /** The command's record, if it ran just now. */
  ran?: CommandRecord;
  /** Its record if it failed, now or earlier with the same inputs. */
  failed?: CommandRecord;
}

/** A work tree in the service of one plan: its setup, secrets, network and limits. */
export class Sandbox implements Workspace {
  readonly databases: Database[];
  private readonly launcher: Launcher;
  private failedSetup: SetupRun | undefined;

  constructor(
    readonly tree: WorkTree,
    readonly secrets: Secrets,
    private readonly context: SandboxContext,
  ) {
    this.databases = databasesOf(context.spec.project).map((it) => new Database(it, context));
    this.launcher = new Launcher(tree, this.databases, secrets, context);
  }

  /** Nothing that earlier commands left running, or in memory, is there for later ones. */
  beginRun(): void {
    this.launcher.beginRun();
  }

  async close(): Promise<void> {
    this.context.isolation.release();
    await Promise.all(this.databases.map((database) => database.close()));
  }

  private get presentTree(): WorkTree {
    this.tree.requirePresence();
    return this.tree;
  }

  /** The tree may go while it is being looked at. */
  private async look<Found>(at: (tree: WorkTree) => Promise<Found>): Promise<Found> {
    const found = await at(this.presentTree);
    this.tree.requirePresence();
    return found;
  }

  get isIsolated(): boolean {
    return this.context.isolation.confines;
  }

  get roots(): string[] {
    const { target, source } = planMounts(this.tree, false).cwd;
    return [target, source];
  }

  get foldersAbove(): string[] {
    const parts = this.tree.view.folder.split('/').filter(Boolean);
    return parts.map((_, depth) => parts.slice(depth).fill('..').join('/'));
  }

  get setup(): SetupFacts | null {
    const { tree, failedSetup } = this;
    const command = setupCommand(this.context.spec.project);
    if (!command) return null;
    return {
      command,
      made: tree.excluded.map((path) => fromDisk(tree.view, path)),
      failure: failedSetup?.record.failure ?? null,
    };
  }

  paths(): string[] {
    return this.presentTree.paths();
  }

  async stat(path: string): Promise<PathFacts | undefined> {
    const stats = await this.look(({ files }) => files.stat(path));
    if (!stats) return undefined;
    if (stats.isDirectory()) return { kind: 'folder', size: 0 };
    return { kind: stats.isSymbolicLink() ? 'link' : 'file', size: stats.size };
  }

  read(path: string): Promise<FileContent | null> {
    return this.look(async ({ files }) =>
      ((await files.stat(path))?.size ?? 0) > MAX_FILE_BYTES ? null : files.read(path),
    );
  }

  async readAround(path: string): Promise<FileContent | null> {
    const { view } = this.tree;
    const onDisk = posix.join(view.folder, path);
    if (!path.startsWith('../')) return this.tree.has(path) ? this.read(path) : null;
    if (onDisk.split('/').some((part) => part === '..' || part === '.git')) return null;
    return this.look(async ({ disk }) =>
      ((await disk.stat(onDisk))?.size ?? 0) > MAX_FILE_BYTES ? null : disk.read(onDisk),
    );
  }

  search(pattern: string, glob: string): Promise<Map<string, string[]>> {
    return this.look((tree) => searchFiles(tree, pattern, glob, this.context.signal));
  }

  isIgnored(path: string): Promise<boolean> {
    return this.presentTree.isIgnored(path);
  }

  async findObstacle(path: string): Promise<string | undefined> {
    const submodule = this.tree.submoduleOf(path);
    if (submodule) return `${submodule} is a submodule, and cannot be changed from here.`;
    const isIgnored = await this.isIgnored(path);
    return isIgnored ? `Git ignores ${path}, so a change to it would not be kept.` : undefined;
  }

  judge(edit: Edit, limits: WriteLimits): Refusal | undefined {
    return judgeEdit(edit, limits, this.context.spec.project, this.secrets);
  }

  write(edit: Edit): Promise<void> {
    return this.presentTree.write(edit);
  }

  discard(): Promise<void> {
    return this.tree.restore(this.context.loadContents);
  }

  async run(
    command: string | Program,
    limits: WriteLimits | null,
    how?: RunOptions,
  ): Promise<Attempt> {
    this.tree.requirePresence();
    const result = await this.launcher.launch(command, limits ? 'write' : 'read', how);
    if (!limits) {
      if (!this.context.isolation.confines) await this.discard();
      return { result };
    }
    return this.judgeWrites(result, limits);
  }

  private async judgeWrites(result: Ran, limits: WriteLimits): Promise<Attempt> {
    const scanned = result.stopped ? undefined : await this.scan();
    const refusal = scanned && ('kind' in scanned ? scanned : this.judge(scanned, limits));
    if (scanned && 'changes' in scanned && !refusal) {
      const { ignored: paths, ...edit } = scanned;
      if (paths.length > 0) result.observed.push({ kind: 'ignored', paths });
      return { result, edit };
    }
    await this.discard();
    return { result, refusal };
  }

  async runSetup(limits: WriteLimits): Promise<Attempt> {
    const { presentTree: tree } = this;
    const result = await this.launcher.launch(unlockSetup(this.setup?.command ?? 'true'), 'setup');
    // What is installed now is no stored result, so the next step or check starts from a clean one.
    tree.setup = undefined;
    await tree.exclude([...new Set([...tree.excluded, ...(await findOutputs(tree))])]);
    await tree.ignoredFiles.findWritten((await tree.status(true)).ignored);
    if (!result.failure) return this.judgeWrites(result, limits);
    await this.discard();
    return { result };
  }

  private async scan(): Promise<(Edit & { ignored: string[] }) | Refusal> {
    try {
      return await this.tree.scan(this.context.loadContents);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== BAD_WRITE && code !== 'EACCES') throw error;
      return { kind: 'unusable', message: this.secrets.redact(message) };
    }
  }

  /** Runs a command that may write, and throws away what it did to the content. */
  async runAndDiscard(command: string): Promise<CommandResult> {
    const result = await this.launcher.launch(command, 'write');
    await this.discard();
    return result;
  }

  findDatabase(name: string | undefined): Resource {
    return chooseDatabase(this.context.spec.project, name);
  }

  /** Runs SQL on the plan's copy of a database. As with a command, no secret goes in or out. */
  async runSql({ name }: Resource, sql: string, how: { readOnly: boolean }): Promise<SqlResult> {
    const secret = this.secrets.foundIn(sql);
    if (secret)
      throw new CoppiceError(
        BAD_SQL,
        `The SQL holds the value of the secret ${secret}, which no change may show.`,
      );
    const database = this.databases.find(({ resource }) => resource.name === name) as Database;
    try {
      const { output, edit } = await database.run(sql, how);
      return { output: this.secrets.redact(output), edit };
    } catch (error) {
      throw error instanceof CoppiceError
        ? error.reworded((text) => this.secrets.redact(text))
        : error;
    }
  }

  /**
   * Makes sure that the project's setup has run on this content. A failure is not tried again with
   * the same inputs, unless one must `insist`.
   */
  async setUp({ insist = false } = {}): Promise<SetupOutcome> {
    const { tree } = this;
    const { spec, isolation, setups, rootId, loadContents } = this.context;
    const command = setupCommand(spec.project);
    if (!command) {
      if (tree.setup) await tree.restore(loadContents, true);
      return {};
    }
    // Tools write their own path into what they install.
    const place = isolation.locate(planMounts(tree, true).cwd);
    const { variables, mounts } = spec.project;
    const setup: Setup = {
      command,
      declaredInputs: spec.project.setup_inputs,
      recipe: [
        place,
        await isolation.identify(),
        this.secrets.variables,
        mirrorVariables(),
        variables ?? {},
        mounts ?? [],
      ],
      owner: rootId,
      run: async () => {
        const { output, failure, ms } = await this.launcher.launch(command, 'setup');
        return { command, output, failure, ms };
      },
    };
    const { failedSetup } = this;
    if (!insist && failedSetup && setups.holds(failedSetup, tree, setup))
      return { failed: failedSetup.record };
    this.failedSetup = undefined;
    const run = await setups.provide(tree, setup, loadContents);
    if (!run?.record.failure) return { ran: run?.record };
    this.failedSetup = run;
    return { ran: run.record, failed: run.record };
  }
}
