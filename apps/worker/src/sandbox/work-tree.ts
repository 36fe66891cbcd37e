import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  between,
  type Change,
  CoppiceError,
  foldersOf,
  MAX_CHANGED_FILES,
  MAX_FILE_BYTES,
  sameVersion,
} from '@coppice/core';
import type { Contents } from '@coppice/db';
import { Git, nulSeparated, UNCONFIGURED } from '../resources/git/git';
import type { Mirror } from '../resources/git/mirror';
import { readEntries, type TreeEntry } from '../resources/git/objects';
import {
  type Edit,
  editOf,
  type FileContent,
  type Replacement,
  requireContent,
  versionOf,
} from './edits';
import { destroy, Folder } from './folder';

export type LoadContents = (hashes: string[]) => Promise<Contents>;

/** The code of an error that refuses what a command or a tool did to the files. */
export const BAD_WRITE = 'bad_write';

const MAX_EDIT_BYTES = 4 * MAX_FILE_BYTES;
const CONFIG = `[core]
  repositoryformatversion = 0
  filemode = true
  untrackedCache = true
  excludesFile = /dev/null
  attributesFile = /dev/null
[status]
  showUntrackedFiles = all
[user]
  name = Coppice
  email = coppice@localhost
`;
// The tree holds exactly the bytes that git stores, so what is checked is what lands.
const NO_CONVERSION = '* -text -filter -ident -working-tree-encoding\n';

function asPattern(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`;
}

/** A revision plus changes, as files on disk. It is a cache: the database can rebuild it. */
export class WorkTree {
  readonly files: Folder;
  /** The home folder of commands. */
  readonly home: string;
  /** The worker's own git folder and index, which no command can reach. */
  readonly git: Git;
  /** The setup whose result is in place. */
  setupKey: string | undefined;
  /** Whether anything but setup may have left ignored files. */
  soiled = true;

  private readonly gitDir: string;
  private revision = '';
  private changes = new Map<string, Change>();
  private tracked = new Map<string, TreeEntry>();
  private trackedAt = '';
  private excluded: string[] = [];

  constructor(
    readonly folder: string,
    readonly mirror: Mirror,
  ) {
    this.files = new Folder(join(folder, 'work'));
    this.home = join(folder, 'home');
    this.gitDir = join(folder, 'git');
    const env = { ...UNCONFIGURED, GIT_DIR: this.gitDir, GIT_WORK_TREE: this.files.root };
    this.git = new Git(this.files.root, env);
  }

  /** Writes a git folder that has the revision checked out and borrows the mirror's objects. */
  private async writeGitDir(
    folder: string,
    objects: string,
    more: Record<string, string> = {},
  ): Promise<void> {
    const files = {
      HEAD: `${this.revision}\n`,
      config: CONFIG,
      'info/attributes': NO_CONVERSION,
      'info/exclude': this.excluded.map(asPattern).join(''),
      'objects/info/alternates': `${objects}\n`,
      ...more,
    };
    await mkdir(join(folder, 'refs'), { recursive: true });
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
  }

  /** Gives commands a `.git` of their own, so that nothing they do to it reaches the worker's. */
  async offerGit(objects: string): Promise<void> {
    const folder = join(this.files.root, '.git');
    if (await this.files.stat('.git')) return;
    await this.writeGitDir(folder, objects, { 'packed-refs': await this.mirror.tags() });
    await copyFile(join(this.gitDir, 'index'), join(folder, 'index'));
    const shallow = join(this.mirror.folder, 'shallow');
    if (existsSync(shallow)) await copyFile(shallow, join(folder, 'shallow'));
  }

  /** Git neither reports nor cleans a `.git` that a command made inside a tracked folder. */
  private async removeNestedGit(): Promise<void> {
    for (const folder of new Set([...this.tracked.keys()].flatMap(foldersOf))) {
      const path = join(this.files.root, folder, '.git');
      if (existsSync(path) && (await this.files.stat(`${folder}/.git`))) await destroy(path);
    }
  }

  /** Returns to the revision alone. Ignored files stay unless `thorough`. */
  private async checkOut(thorough: boolean): Promise<void> {
    if (thorough) {
      if (this.soiled) await this.removeNestedGit();
      Object.assign(this, { excluded: [], setupKey: undefined, soiled: false });
      await destroy(this.home);
    }
    await mkdir(this.files.root, { recursive: true });
    await mkdir(this.home, { recursive: true });
    await rm(join(this.files.root, '.git'), { recursive: true, force: true });
    await this.writeGitDir(this.gitDir, this.mirror.objects);
    await this.git.run(['read-tree', '--reset', '-u', this.revision]);
    await this.git.run(['clean', thorough ? '-ffdxq' : '-ffdq']);
    this.changes.clear();
  }

  /** Holds exactly this content afterwards, with no ignored files but an untouched setup's. */
  async reset(revision: string, changes: readonly Change[], load: LoadContents): Promise<void> {
    const moved = revision !== this.revision;
    this.revision = revision;
    await this.rebuild(moved || this.soiled || this.changes.size > 0, changes, load);
    if (this.trackedAt === revision) return;
    this.trackedAt = revision;
    const lines = await this.git.list(['ls-files', '--stage', '-z']);
    this.tracked = new Map(
      lines.map((line) => {
        const [mode = '', oid = ''] = line.split(' ');
        return [line.slice(line.indexOf('\t') + 1), { mode, oid }];
      }),
    );
  }

  private async rebuild(
    thorough: boolean,
    changes: readonly Change[],
    load: LoadContents,
  ): Promise<void> {
    try {
      if (await this.editedSubmodule()) await this.startOver();
      else await this.checkOut(thorough);
    } catch {
      await this.startOver();
    }
    await this.moveTo(changes, load);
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
    for (const { path } of changes.filter((change) => !change.new)) await this.files.remove(path);
    for (const { path, new: version } of changes) {
      if (version)
        await this.files.write(path, {
          mode: version.mode,
          bytes: requireContent(contents, version.hash),
        });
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

  /** Makes git ignore what setup made, whether or not the repository says to. */
  async exclude(paths: string[]): Promise<void> {
    this.excluded = paths;
    await this.writeGitDir(this.gitDir, this.mirror.objects);
    await rm(join(this.files.root, '.git'), { recursive: true, force: true });
  }

  has(path: string): boolean {
    const change = this.changes.get(path);
    return change ? change.new !== null : this.tracked.has(path);
  }

  /** Every file of the content, with something that changes when the file does. */
  fingerprints(): Map<string, string> {
    const prints = new Map([...this.tracked].map(([path, { oid }]) => [path, oid]));
    for (const { path, new: version } of this.changes.values()) {
      if (version) prints.set(path, version.hash);
      else prints.delete(path);
    }
    return prints;
  }

  changedPaths(): string[] {
    return [...this.changes.keys()];
  }

  paths(): string[] {
    return [...this.fingerprints().keys()].sort();
  }

  submoduleOf(path: string): string | undefined {
    return [...foldersOf(path), path].find((it) => this.tracked.get(it)?.mode === '160000');
  }

  private async editedSubmodule(): Promise<string | undefined> {
    for (const [path, { mode }] of this.tracked) {
      if (mode !== '160000' || !(await this.files.stat(path))?.isDirectory()) continue;
      if ((await readdir(join(this.files.root, path))).length > 0) return path;
    }
    return undefined;
  }

  async isIgnored(path: string): Promise<boolean> {
    if (this.has(path) || this.tracked.has(path)) return false;
    const args = ['check-ignore', '--no-index', '-z', '--stdin'];
    return this.git.succeeds(args, { input: nulSeparated([`./${path}`]) });
  }

  /** Paths that differ from the revision, and with `ignored`, those that git ignores. */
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
    const submodule = await this.editedSubmodule();
    if (submodule) refuse(`${submodule} is a submodule, and changes inside one cannot be kept.`);
    if (paths.length > MAX_CHANGED_FILES) {
      refuse(`More than ${MAX_CHANGED_FILES} files changed. Generated ones belong in .gitignore.`);
    }
    for (const path of paths) {
      if (path.endsWith('/')) refuse(`${path} is a nested git repository, which cannot be kept.`);
      if (path.includes('\uFFFD')) refuse(`The name of ${path} is not UTF-8.`);
    }
  }

  /** What a command has changed since the last accepted change. */
  async scan(load: LoadContents): Promise<Edit> {
    const paths = [...new Set([...(await this.status()).changed, ...this.changes.keys()])];
    await this.requireCapturable(paths);

    const found = new Map<string, FileContent | null>();
    let total = 0;
    for (const path of paths) {
      const size = (await this.files.stat(path))?.size ?? 0;
      if (size > MAX_FILE_BYTES || total + size > MAX_EDIT_BYTES) {
        const limits = `${MAX_FILE_BYTES / 2 ** 20} MB a file, and ${MAX_EDIT_BYTES / 2 ** 20} MB a command`;
        throw new CoppiceError(BAD_WRITE, `${path} is past the limit on changed files: ${limits}.`);
      }
      const content = await this.files.read(path);
      const known = this.changes.get(path);
      if (known && sameVersion(known.new, versionOf(content))) continue;
      found.set(path, content);
      total += size;
    }

    const changed = [...found.keys()];
    const baseEntry = (path: string): TreeEntry | null => this.tracked.get(path) ?? null;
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
    return editOf(
      [...found].map(([path, content]): Replacement => ({ path, old: before(path), new: content })),
    );
  }
}
