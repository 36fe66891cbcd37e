import { copyFile, link, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { Git } from '../../git/git';
import { type TreeChange, updateIndex } from '../../git/objects';

const DRAFT = 'coppice-index';

function ifThere<Value>(attempt: Promise<Value>): Promise<Value | undefined> {
  return attempt.catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
}

/** Removes what a worker that died has left. A lock is ours only if it is the very file of the draft. */
export async function clearDraftIndex(gitDir: string): Promise<void> {
  const [draft, lock] = [join(gitDir, DRAFT), join(gitDir, 'index.lock')];
  const ours = await ifThere(stat(draft, { bigint: true }));
  const held = ours && (await ifThere(stat(lock, { bigint: true })));
  if (ours && ours.nlink > 1n && ours.ino === held?.ino) await rm(lock);
  for (const file of [draft, `${draft}.lock`]) await rm(file, { force: true });
}

/**
 * A checkout's next index, written aside before any file moves. So a full disk stops Apply while
 * nothing has changed, and no git that runs out of room holds the checkout's lock.
 */
export class NextIndex {
  private readonly index: string;
  private readonly draft: string;
  private copied: Buffer | undefined;

  constructor(
    private readonly git: Git,
    private readonly gitDir: string,
    private readonly changes: readonly Omit<TreeChange, 'old'>[],
  ) {
    this.index = join(gitDir, 'index');
    this.draft = join(gitDir, DRAFT);
  }

  private get draftGit(): Git {
    return this.git.with({ GIT_INDEX_FILE: this.draft });
  }

  async prepare(): Promise<void> {
    const stats = await ifThere(stat(this.index));
    if (stats) {
      await copyFile(this.index, this.draft);
      // By this time git knows which files may have changed in the instant that it looked at them.
      await utimes(this.draft, stats.atime, Math.floor(stats.mtimeMs / 1000));
      this.copied = await readFile(this.draft);
    }
    await updateIndex(this.draftGit, this.changes);
  }

  /** Takes git's own lock, with a name for the draft that needs no room. False if the draft cannot serve. */
  private async swap(): Promise<boolean> {
    const lock = `${this.index}.lock`;
    const isLocked = await link(this.draft, lock).then(
      () => true,
      () => false,
    );
    const present = isLocked ? await ifThere(readFile(this.index)) : undefined;
    if (!present || !this.copied?.equals(present)) return false;
    await rename(lock, this.index);
    return true;
  }

  /** Call it once the files are in place. */
  async install(): Promise<void> {
    const refresh = ['update-index', '-q', '--refresh'];
    await this.draftGit.attempt(refresh);
    if (await this.swap()) return;
    // Somebody has written the index meanwhile, or the file system has no hard links.
    await clearDraftIndex(this.gitDir);
    await updateIndex(this.git, this.changes);
    await this.git.attempt(refresh);
  }
}
