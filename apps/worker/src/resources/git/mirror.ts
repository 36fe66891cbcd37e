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
  private has(revision: string): Promise<boolean> {
    return this.git.succeeds(['cat-file', '-e', `refs/pinned/${revision}^{tree}`]);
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
