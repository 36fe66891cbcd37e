import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CoppiceError, hashOf, type Resource } from '@coppice/core';
import { inTurn } from '../../turns';
import { Git, UNCONFIGURED } from './git';

export async function branchTip({ name, location, branch }: Resource): Promise<string> {
  const args = ['rev-parse', '--verify', '--quiet', `refs/heads/${branch}^{commit}`];
  const { status, output, complaint } = await new Git(location).attempt(args);
  if (status === 0) return output.toString().trim();
  const cause = status === 1 ? `it has no branch "${branch}"` : complaint;
  const message = `Cannot read the resource "${name}" at ${location}: ${cause}.\nPut it back, then resume the plan.`;
  throw new CoppiceError('resource_unavailable', message);
}

/** This worker's own copy of a repository. It is fetched, so it shares no file with the source. */
export class Mirror {
  readonly folder: string;
  readonly git: Git;
  private readonly verified = new Set<string>();
  private packedTags: string | undefined;

  constructor(
    workerFolder: string,
    readonly location: string,
  ) {
    this.folder = join(workerFolder, 'mirrors', hashOf(location).slice(0, 16));
    this.git = new Git(this.folder, { ...UNCONFIGURED, GIT_DIR: this.folder });
  }

  get objects(): string {
    return join(this.folder, 'objects');
  }

  /** A revision's ref is written last, so having it means having all of its objects. */
  private async has(revision: string): Promise<boolean> {
    const ref = `refs/pinned/${revision}`;
    if (!existsSync(join(this.folder, ref))) return false;
    if (this.verified.has(revision)) return true;
    const isSound = await this.git.succeeds(['cat-file', '-e', `${ref}^{tree}`]);
    if (isSound) this.verified.add(revision);
    return isSound;
  }

  /** The tags, as the lines of a `packed-refs` file. */
  async tags(): Promise<string> {
    const args = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags'];
    this.packedTags ??= (await this.git.bytes(args)).toString();
    return this.packedTags;
  }

  private async fetch(revision: string): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await this.git.run(['init', '--quiet', '--bare', '--template=']);
    // With the user's own configuration, which says whose repositories may be read.
    await new Git(this.folder, { GIT_DIR: this.folder }).run([
      'fetch',
      '--quiet',
      '--update-shallow',
      '--no-auto-gc',
      '--no-recurse-submodules',
      '--',
      this.location,
      `+${revision}:refs/pinned/${revision}`,
    ]);
    this.verified.add(revision);
    this.packedTags = undefined;
  }

  /** Returns false if the source no longer has the revision either. */
  obtain(revision: string): Promise<boolean> {
    return inTurn(this.folder, async () => {
      if (await this.has(revision)) return true;
      if (!(await new Git(this.location).succeeds(['cat-file', '-e', revision]))) return false;
      try {
        await this.fetch(revision);
      } catch {
        await this.discard();
        await this.fetch(revision);
      }
      return true;
    });
  }

  async require(revision: string): Promise<void> {
    if (await this.obtain(revision)) return;
    const message = `The commit ${revision.slice(0, 12)}, which the plan is built on, is not in ${this.location}.\nPut the repository back and resume the plan, or revert it to start from the branch as it is now.`;
    throw new CoppiceError('resource_unavailable', message);
  }

  discard(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  /** A sandbox would hold LFS pointers in place of the files, and could land one as the other. */
  async requireNoLfs(revision: string): Promise<void> {
    const args = ['grep', '-qE', '^[^#]*filter=lfs', revision, '--', ':(glob)**/.gitattributes'];
    if (!(await this.git.succeeds(args))) return;
    throw new CoppiceError(
      'unsupported_repository',
      `${this.location} uses Git LFS, which is not supported. No work was started.`,
    );
  }
}
