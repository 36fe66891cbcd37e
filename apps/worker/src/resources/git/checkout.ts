import { existsSync, readFileSync } from 'node:fs';
import { lstat, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CoppiceError } from '@coppice/core/base';
import { Folder, modeOf } from '../../files/folder';
import { type Git, nulSeparated } from '../../git/git';
import { readEntries, type TreeChange, type TreeEntry, withIndex } from '../../git/objects';
import { faultPoint } from '../../process/faults';
import { isObstructed, moveIntoPlace, STAGING, type Standing } from '../placing';
import { clearDraftIndex, NextIndex } from './next-index';

const UNDER_WAY = {
  MERGE_HEAD: 'A merge',
  CHERRY_PICK_HEAD: 'A cherry-pick',
  REVERT_HEAD: 'A revert',
  'index.lock': 'Another git command (or a stale .git/index.lock)',
};

function busy(activity: string, folder: string): CoppiceError {
  return new CoppiceError('checkout_busy', `${activity} is under way in ${folder}.`);
}

/** A person's working tree that has the target branch checked out. */
export class Checkout {
  readonly folder: string;
  private readonly files: Folder;

  private constructor(
    private readonly git: Git,
    private readonly gitDir: string,
  ) {
    this.folder = git.folder;
    this.files = new Folder(git.folder);
  }

  static async find(repository: Git, ref: string): Promise<Checkout | undefined> {
    const listing = await repository.bytes(['worktree', 'list', '--porcelain', '-z']);
    for (const fields of listing
      .toString()
      .split('\0\0')
      .map((record) => record.split('\0'))) {
      const folder = fields[0]?.replace(/^worktree /, '');
      const gitDir =
        folder && (await repository.at(folder).ask(['rev-parse', '--absolute-git-dir']));
      if (!folder || !gitDir) continue;
      if (fields.includes(`branch ${ref}`)) {
        await clearDraftIndex(gitDir);
        return new Checkout(repository.at(folder), gitDir);
      }
      // A rebase detaches HEAD, and moves the branch when it ends.
      const marks = ['rebase-merge', 'rebase-apply'].map((name) => join(gitDir, name, 'head-name'));
      if (marks.some((mark) => existsSync(mark) && readFileSync(mark, 'utf8').trim() === ref)) {
        throw busy('A rebase', folder);
      }
    }
    return undefined;
  }

  requireIdle(): void {
    for (const [mark, activity] of Object.entries(UNDER_WAY)) {
      if (existsSync(join(this.gitDir, mark))) throw busy(activity, this.folder);
    }
  }

  /** `sparse` paths are those that a sparse checkout keeps off the disk. */
  private async readIndex(): Promise<{ staged: Map<string, string>; sparse: Set<string> }> {
    const [staged, sparse] = [new Map<string, string>(), new Set<string>()];
    for (const line of await this.git.list(['ls-files', '--stage', '-t', '-z'])) {
      const tab = line.indexOf('\t');
      staged.set(line.slice(tab + 1), line.slice(2, tab));
      if (line.startsWith('S')) sparse.add(line.slice(tab + 1));
    }
    return { staged, sparse };
  }

  /** Looks at each touched path on disk, whether it is tracked, untracked or ignored, and in the index. */
  async inspect(changes: readonly TreeChange[]): Promise<Map<string, Standing>> {
    const touched = new Set(changes.map((change) => change.path));
    const currentContent = await readEntries(
      this.git,
      changes.flatMap((it) => [it.old, it.new]),
    );
    const isOn = async (key: string): Promise<boolean> =>
      (await this.git.ask(['config', '--bool', key])) !== 'false';
    const heedsModes = await isOn('core.fileMode');
    const { staged, sparse } = await this.readIndex();

    const holds = async (path: string, entry: TreeEntry | null): Promise<boolean> => {
      const wanted = currentContent(entry);
      const stats = await this.files.stat(path);
      const mode = stats && modeOf(stats);
      if (!mode || !wanted) return !mode && !wanted;
      const isLink = [mode, wanted.mode].includes('120000');
      // Without core.symlinks, a link is checked out as a file that holds its target.
      const isLinkAsFile = isLink && mode !== '120000' && !(await isOn('core.symlinks'));
      if (mode !== wanted.mode && (heedsModes || isLink) && !isLinkAsFile) return false;
      const isSameSize = stats.size === wanted.bytes.length;
      if (isSameSize && (await this.files.read(path))?.bytes.equals(wanted.bytes)) return true;
      // The checkout may convert the file, so ask what git would store.
      return !isLink && (await this.git.ask(['hash-object', '--', path])) === entry?.oid;
    };
    const standingOf = async ({ path, old, new: next }: TreeChange): Promise<Standing> => {
      const known = [old, next].map((entry) =>
        entry ? `${entry.mode} ${entry.oid} 0` : undefined,
      );
      if (!known.includes(staged.get(path))) return 'dirty';
      if (sparse.has(path) && !(await this.files.stat(path))) {
        return staged.get(path) === known[0] ? 'old' : 'new';
      }
      if (next && (await isObstructed(this.files, path, touched))) return 'dirty';
      if (await holds(path, next)) return 'new';
      return (await holds(path, old)) ? 'old' : 'dirty';
    };
    const standings = new Map<string, Standing>();
    for (const change of changes) standings.set(change.path, await standingOf(change));
    return standings;
  }

  /** Renaming is atomic only within one file system, and a linked worktree's git folder may be on another. */
  private async stagingFolder(): Promise<string> {
    const sameDisk = (await lstat(this.gitDir)).dev === (await lstat(this.folder)).dev;
    return sameDisk ? join(this.gitDir, 'coppice-apply') : join(this.folder, STAGING);
  }

  /**
   * Brings some paths to their content in `commit`. It can run again after a crash.
   * `lastLook` comes after the slow part, so that a person's save has little time to slip past it.
   */
  async update(
    commit: string,
    changes: readonly Omit<TreeChange, 'old'>[],
    lastLook: () => Promise<unknown>,
  ): Promise<void> {
    const staging = await this.stagingFolder();
    const written = changes.filter((change) => change.new).map((change) => change.path);
    await rm(staging, { recursive: true, force: true });
    const args = ['checkout-index', `--prefix=${staging}/`, '-z', '--stdin'];
    const index = new NextIndex(this.git, this.gitDir, changes);
    try {
      await withIndex(this.git, commit, (git) => git.run(args, { input: nulSeparated(written) }));
      await index.prepare();
      await lastLook();
      await moveIntoPlace(this.files, staging, changes);
      faultPoint('before_index_update');
      await index.install();
    } finally {
      await rm(staging, { recursive: true, force: true });
      await clearDraftIndex(this.gitDir);
    }
  }
}
