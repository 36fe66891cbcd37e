import { existsSync, mkdirSync } from 'node:fs';
import { copyFile, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CoppiceError, foldersOf, isWithin } from '@coppice/core/base';
import {
  between,
  type Change,
  MAX_CHANGED_FILES,
  MAX_FILE_BYTES,
  sameVersion,
} from '@coppice/core/content';
import type { LoadContents } from '../files/edits';
import {
  type Edit,
  type FileContent,
  type Replacement,
  requireContent,
  toEdit,
  versionOf,
} from '../files/edits';
import { destroy, Folder } from '../files/folder';
import { Git, nulSeparated, UNCONFIGURED } from '../git/git';
import type { Mirror } from '../git/mirror';
import { listIndex, measureEntries, readEntries, type TreeEntry } from '../git/objects';
import type { View } from '../git/view';
import { fromDisk, toDisk } from '../git/view';
import { addHistory, asPattern, writeGitFolder } from './git-folder';
import { mayBeIgnored } from './ignore-rules';
import { IgnoredFiles } from './ignored-files';

/** The code of an error that refuses what a command or a tool did to the files. */
export const BAD_WRITE = 'bad_write';

const MAX_EDIT_BYTES = 4 * MAX_FILE_BYTES;
const NO_VIEW: View = { commit: '', folder: '', parts: [], submodules: [], ignored: [] };

/** Paths of the disk. A folder was listed, so it is the names in it that count. */
export interface SetupReads {
  files: string[];
  folders: string[];
}

export interface SetupResult {
  /** The name that it is stored under. */
  key: string;
  reads: SetupReads;
}

/**
 * A view plus changes, as files on disk. It is a cache: the database can rebuild it. Its paths
 * count from the view's folder, so those in the rest of a monorepo start with `..`.
 */
export class WorkTree {
  /** All that a sandbox mounts. */
  readonly disk: Folder;
  /** The project's own folder on that disk. */
  files: Folder;
  /** The home folder of commands. */
  readonly home: string;
  /** The worker's own git folder and index, which no command can reach. */
  readonly git: Git;
  view = NO_VIEW;
  /** The setup whose result is in place. */
  setup: SetupResult | undefined;
  /** Whether anything but setup may have left ignored files. */
  soiled = true;
  ignoredFiles: IgnoredFiles;
  /** What setup made, as paths of the disk. */
  excluded: string[] = [];

  private readonly gitDir: string;
  private changes = new Map<string, Change>();
  private tracked = new Map<string, TreeEntry>();
  private trackedAt = NO_VIEW;
  private gitlinks: string[] = [];
  /** The folders of the disk that hold a tracked file. */
  private folders = new Set<string>();

  constructor(
    readonly folder: string,
    readonly mirror: Mirror,
  ) {
    this.disk = new Folder(join(folder, 'work'));
    this.files = this.disk;
    this.ignoredFiles = new IgnoredFiles(this.disk);
    this.home = join(folder, 'home');
    this.gitDir = join(folder, 'git');
    const env = { ...UNCONFIGURED, GIT_DIR: this.gitDir, GIT_WORK_TREE: this.disk.root };
    this.git = new Git(this.disk.root, env);
  }

  /** A path as it is counted from the top of the disk. */
  onDisk(path: string): string {
    return toDisk(this.view, path);
  }

  private get isPresent(): boolean {
    return existsSync(this.disk.root) && existsSync(this.gitDir);
  }

  /** What a tool or a check finds in a tree that has been deleted says nothing about the content. */
  requirePresence(): void {
    if (!this.isPresent) throw new Error('The sandbox has been deleted.');
  }

  private get ignored(): string[] {
    return [...this.view.ignored, ...this.excluded.map(asPattern)];
  }

  private writeOwnGit(): void {
    const { view, mirror, ignored } = this;
    writeGitFolder(this.gitDir, { head: view.commit, objects: mirror.objects, ignored });
  }

  /** Gives commands a `.git` of their own, so that nothing they do to it reaches the worker's. */
  async offerGit(objects: string): Promise<void> {
    for (const { folder, head, branch } of this.view.parts) {
      const path = join(folder, '.git');
      if (!head || (await this.disk.stat(path))) continue;
      const gitDir = join(this.disk.root, path);
      const start = folder && `/${folder}`;
      const ignored = this.ignored
        .filter((it) => it.startsWith(start))
        .map((it) => it.slice(start.length));
      // With no tracked file beside it, git would take it for a nested repository.
      if (folder && !this.folders.has(folder)) continue;
      await this.disk.makeRoomFor(path);
      writeGitFolder(gitDir, { head, objects, ignored });
      await addHistory(gitDir, this.mirror, head, branch);
      const index = join(gitDir, 'index');
      if (folder)
        await this.mirror.git.run(['read-tree', head], { env: { GIT_INDEX_FILE: index } });
      else await copyFile(join(this.gitDir, 'index'), index);
    }
  }

  private async withdrawGit(): Promise<void> {
    for (const path of ['.git', ...this.view.parts.map(({ folder }) => join(folder, '.git'))]) {
      if (await this.disk.stat(path)) await destroy(join(this.disk.root, path));
    }
  }

  /** Git neither reports nor cleans a `.git` that a command made inside a tracked folder. */
  private async removeNestedGit(): Promise<void> {
    for (const folder of this.folders) {
      const path = join(this.disk.root, folder, '.git');
      if (existsSync(path) && (await this.disk.stat(`${folder}/.git`))) await destroy(path);
    }
  }

  /** Returns to the view alone. Ignored files stay unless `thorough`. */
  private async checkOut(thorough: boolean): Promise<void> {
    if (thorough) {
      if (this.soiled) await this.removeNestedGit();
      this.excluded = [];
      this.setup = undefined;
      this.soiled = false;
      this.ignoredFiles = new IgnoredFiles(this.disk);
      await destroy(this.home);
    }
    mkdirSync(this.disk.root, { recursive: true });
    mkdirSync(this.home, { recursive: true });
    await this.withdrawGit();
    this.writeOwnGit();
    await this.git.run(['read-tree', '--reset', '-u', this.view.commit]);
    await this.git.run(['clean', thorough ? '-ffdxq' : '-ffdq']);
    this.changes.clear();
  }

  /** Holds exactly this content afterwards, with no ignored files but an untouched setup's. */
  async reset(view: View, changes: readonly Change[], load: LoadContents): Promise<void> {
    const moved = view !== this.view;
    if (moved) await this.withdrawGit();
    this.view = view;
    this.files = new Folder(join(this.disk.root, view.folder));
    await this.rebuild(moved || this.soiled || this.changes.size > 0, changes, load);
    if (this.trackedAt === view) return;
    const entries = [...(await listIndex(this.git))];
    this.tracked = new Map(entries.map(([path, entry]) => [fromDisk(view, path), entry]));
    this.gitlinks = entries.filter(([, { mode }]) => mode === '160000').map(([path]) => path);
    this.folders = new Set(
      [...new Set(entries.map(([path]) => `${dirname(path)}/`))].flatMap(foldersOf),
    );
    this.folders.delete('.');
    this.trackedAt = view;
  }

  private async rebuild(
    thorough: boolean,
    changes: readonly Change[],
    load: LoadContents,
  ): Promise<void> {
    try {
      if (!this.isPresent || (await this.editedSubmodule())) await this.startOver();
      else await this.checkOut(thorough);
    } catch {
      await this.startOver();
    }
    await this.moveTo(changes, load);
  }

  /** Drops the last plan's changes and all ignored files. */
  shed(): Promise<void> {
    return this.checkOut(true);
  }

  private async startOver(): Promise<void> {
    await destroy(this.folder);
    await this.checkOut(true);
  }

  /** Undoes whatever a command did since the last accepted change. Ignored files stay unless `thorough`. */
  restore(load: LoadContents, thorough = false): Promise<void> {
    return this.rebuild(thorough, [...this.changes.values()], load);
  }

  async moveTo(changes: readonly Change[], load: LoadContents): Promise<void> {
    const steps = between([...this.changes.values()], changes);
    const contents = await load(steps.flatMap((change) => change.new?.hash ?? []));
    await this.write({ changes: steps, contents });
    this.accept(steps);
  }

  async write({ changes, contents }: Edit): Promise<void> {
    for (const { path } of changes.filter((change) => !change.new)) {
      await this.disk.remove(this.onDisk(path));
      await this.disk.prune(this.onDisk(path));
    }
    for (const { path, new: version } of changes) {
      if (!version) continue;
      const bytes = requireContent(contents, version.hash);
      await this.disk.write(this.onDisk(path), { mode: version.mode, bytes });
    }
    // Git has no empty folders, and commands need these to start in.
    for (const folder of [this.view.folder, ...this.view.parts.map((part) => part.folder)]) {
      if (folder) await this.disk.makeRoomFor(`${folder}/`);
    }
  }

  /** Takes changes that are on disk as part of the content. */
  accept(changes: readonly Change[]): void {
    for (const change of changes) {
      const net = { ...(this.changes.get(change.path) ?? change), new: change.new };
      if (sameVersion(net.old, net.new)) this.changes.delete(change.path);
      else this.changes.set(change.path, net);
    }
  }

  /** Makes git ignore these paths of the disk, whether or not the repository says to. */
  async exclude(paths: string[]): Promise<void> {
    this.excluded = paths;
    this.writeOwnGit();
    await this.withdrawGit();
  }

  /** Whether the view has the file. */
  isTracked(path: string): boolean {
    return this.tracked.has(path);
  }

  has(path: string): boolean {
    const change = this.changes.get(path);
    return change ? change.new !== null : this.tracked.has(path);
  }

  /** Every file on the disk that is content, with something that changes when the file does. */
  fingerprints(): Map<string, string> {
    const prints = new Map([...this.tracked].map(([path, { mode, oid }]) => [path, mode + oid]));
    for (const { path, new: version } of this.changes.values()) {
      if (version) prints.set(path, version.mode + version.hash);
      else prints.delete(path);
    }
    return prints;
  }

  changedPaths(): string[] {
    return [...this.changes.keys()];
  }

  paths(): string[] {
    return [...this.fingerprints().keys()].filter((path) => !path.startsWith('../')).sort();
  }

  submoduleOf(path: string): string | undefined {
    const folders = [...this.view.submodules, ...this.gitlinks];
    const folder = folders.find((it) => isWithin(this.onDisk(path), it));
    return folder && fromDisk(this.view, folder);
  }

  /** A submodule that is not checked out is an empty folder, into which git does not look. */
  private async editedSubmodule(): Promise<string | undefined> {
    for (const path of this.gitlinks) {
      if (!(await this.disk.stat(path))?.isDirectory()) continue;
      if ((await readdir(join(this.disk.root, path))).length > 0) return path;
    }
    return undefined;
  }

  async isIgnored(path: string): Promise<boolean> {
    if (this.has(path) || this.tracked.has(path)) return false;
    if (!(await mayBeIgnored(this.disk, this.onDisk(path), this.ignored))) return false;
    const args = ['check-ignore', '--no-index', '-z', '--stdin'];
    return this.git.succeeds(args, { input: nulSeparated([`./${this.onDisk(path)}`]) });
  }

  /** Paths of the disk that differ from the view, and with `ignored`, those that git ignores. */
  async status(ignored = false): Promise<{ changed: string[]; ignored: string[] }> {
    const flags = ['--porcelain', '-z', '--no-renames', '--ignore-submodules=all'];
    const lines = await this.git.list([
      'status',
      ...flags,
      ...(ignored ? ['--ignored=matching'] : []),
    ]);
    const paths = (wanted: boolean): string[] =>
      lines.filter((line) => line.startsWith('!!') === wanted).map((line) => line.slice(3));
    return { changed: paths(false), ignored: paths(true) };
  }

  private async requireCapturable(paths: readonly string[]): Promise<void> {
    const refuse = (message: string): never => {
      throw new CoppiceError(BAD_WRITE, message);
    };
    const submodule =
      (await this.editedSubmodule()) ?? paths.map((path) => this.submoduleOf(path)).find(Boolean);
    if (submodule) refuse(`${submodule} is a submodule, and changes inside one cannot be kept.`);
    if (paths.length > MAX_CHANGED_FILES) {
      refuse(`More than ${MAX_CHANGED_FILES} files changed. Generated ones belong in .gitignore.`);
    }
    for (const path of paths) {
      if (isWithin(path, '..')) refuse(`${path} is outside the project's folder.`);
      if (path.endsWith('/')) refuse(`${path} is a nested git repository, which cannot be kept.`);
      if (path.includes('\uFFFD')) refuse(`The name of ${path} is not UTF-8.`);
    }
  }

  /** What a command has changed since the last accepted change, and the ignored paths that it wrote. */
  async scan(load: LoadContents): Promise<Edit & { ignored: string[] }> {
    const { changed, ignored } = await this.status(true);
    const written = await this.ignoredFiles.findWritten(ignored);
    const toProject = (paths: string[]): string[] => paths.map((path) => fromDisk(this.view, path));
    const edit = await this.capture(toProject(changed), load);
    // Had it gone meanwhile, every file would have been taken for one that the command deleted.
    this.requirePresence();
    return { ...edit, ignored: toProject(written) };
  }

  private async capture(differing: string[], load: LoadContents): Promise<Edit> {
    const paths = [...new Set([...differing, ...this.changes.keys()])];
    await this.requireCapturable(paths);

    const baseEntry = (path: string): TreeEntry | null => this.tracked.get(path) ?? null;
    const untouched = paths.filter((path) => !this.changes.has(path));
    const oldSizes = await measureEntries(this.git, untouched.map(baseEntry));
    const found = new Map<string, FileContent | null>();
    let total = 0;
    for (const path of paths) {
      // The old content is recorded too, so a file that is deleted counts with the size that it had.
      const oldSize = this.changes.has(path) ? 0 : oldSizes(baseEntry(path));
      const size = Math.max((await this.files.stat(path))?.size ?? 0, oldSize);
      if (size > MAX_FILE_BYTES || total + size > MAX_EDIT_BYTES) {
        const limits = `${MAX_FILE_BYTES / 2 ** 20} MB a file, and ${MAX_EDIT_BYTES / 2 ** 20} MB a command`;
        throw new CoppiceError(
          BAD_WRITE,
          `${path} is past the limit on changed or deleted files: ${limits}.`,
        );
      }
      const content = await this.files.read(path);
      const known = this.changes.get(path);
      if (known && sameVersion(known.new, versionOf(content))) continue;
      found.set(path, content);
      total += size;
    }

    const changed = [...found.keys()];
    const fromBase = await readEntries(
      this.git,
      changed.filter((it) => !this.changes.has(it)).map(baseEntry),
    );
    const stored = await load(changed.flatMap((path) => this.changes.get(path)?.new?.hash ?? []));
    const before = (path: string): FileContent | null => {
      const known = this.changes.get(path);
      if (!known) return fromBase(baseEntry(path));
      return known.new && { mode: known.new.mode, bytes: requireContent(stored, known.new.hash) };
    };
    return toEdit(
      [...found].map(([path, content]): Replacement => ({ path, old: before(path), new: content })),
    );
  }
}
