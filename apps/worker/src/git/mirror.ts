import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { hashOf } from '@coppice/core/base';
import { inTurn } from '../process/turns';
import { Git, type GitResult, UNCONFIGURED } from './git';
import type { View } from './view';

const MAX_VIEWS = 200;

/** This worker's own copy of a project's files. It is fetched, so it shares none with a source. */
export class Mirror {
  readonly folder: string;
  readonly git: Git;
  /** With the user's own configuration, which says whose repositories may be read, and how. */
  readonly asUser: Git;
  /** The blob that each LFS object has been stored as. */
  readonly lfsBlobs = new Map<string, string>();
  private readonly verified = new Set<string>();
  private readonly views = new Map<string, View>();
  private packedTags: string | undefined;
  private wasPresent = false;
  private losses = 0;

  constructor(
    readonly workerFolder: string,
    readonly locations: readonly string[],
  ) {
    this.folder = join(workerFolder, 'mirrors', hashOf(locations).slice(0, 16));
    this.git = new Git(this.folder, { ...UNCONFIGURED, GIT_DIR: this.folder });
    this.asUser = new Git(this.folder, { GIT_DIR: this.folder });
  }

  get objects(): string {
    return join(this.folder, 'objects');
  }

  private isPresent(): boolean {
    const isPresent = existsSync(join(this.folder, 'HEAD')) && existsSync(this.objects);
    if (this.wasPresent && !isPresent) this.losses += 1;
    this.wasPresent = isPresent;
    return isPresent;
  }

  /** How often it has been found deleted, though it may since have been made again. */
  countLosses(): number {
    this.isPresent();
    return this.losses;
  }

  create(): Promise<void> {
    return inTurn(`create ${this.folder}`, async () => {
      if (this.isPresent()) return;
      await this.discard();
      await mkdir(this.folder, { recursive: true });
      await this.git.run(['init', '--quiet', '--bare', '--template=']);
      this.wasPresent = true;
    });
  }

  /** A commit's ref is written last, so having it means having all of its objects. */
  async has(commit: string): Promise<boolean> {
    const ref = `refs/pinned/${commit}`;
    if (!existsSync(join(this.folder, ref))) return false;
    if (this.verified.has(commit)) return true;
    const isSound = await this.git.succeeds(['cat-file', '-e', `${ref}^{tree}`]);
    if (isSound) this.verified.add(commit);
    return isSound;
  }

  async pin(commit: string): Promise<void> {
    await this.git.run(['update-ref', `refs/pinned/${commit}`, commit]);
    this.verified.add(commit);
  }

  /** The tags, as the lines of a `packed-refs` file. */
  async tags(): Promise<string> {
    const args = ['for-each-ref', '--format=%(objectname) %(refname)', 'refs/tags'];
    this.packedTags ??= (await this.git.bytes(args)).toString();
    return this.packedTags;
  }

  /** `git` is `asUser`, with whatever the source needs. Tags of several repositories would clash. */
  fetch(git: Git, location: string, commit: string, signal: AbortSignal): Promise<GitResult> {
    const isOnlySource = this.locations.every((it) => it === location);
    const flags = ['--quiet', '--update-shallow', '--no-auto-gc', '--no-recurse-submodules'];
    const args = ['fetch', ...flags, ...(isOnlySource ? [] : ['--no-tags'])];
    return inTurn(`fetch ${this.folder}`, async () => {
      await this.create();
      const refspec = `+${commit}:refs/pinned/${commit}`;
      const result = await git.attempt([...args, '--', location, refspec], { signal });
      if (result.status === 0) this.verified.add(commit);
      this.packedTags = undefined;
      return result;
    });
  }

  /** Makes each view once. */
  viewOf<Lost extends { lost: unknown }>(
    key: string,
    make: () => Promise<View | Lost>,
  ): Promise<View | Lost> {
    return inTurn(`${key} ${this.folder}`, async () => {
      const known = this.views.get(key);
      if (known && (await this.has(known.commit))) return known;
      await this.create();
      const made = await make();
      if ('lost' in made) return made;
      if (!(await this.has(made.commit))) await this.pin(made.commit);
      if (this.views.size >= MAX_VIEWS) this.views.clear();
      this.views.set(key, made);
      return made;
    });
  }

  async isDamaged(): Promise<boolean> {
    return !(await this.git.succeeds(['fsck', '--connectivity-only', '--no-dangling']));
  }

  discard(): Promise<void> {
    for (const cache of [this.verified, this.views, this.lfsBlobs]) cache.clear();
    this.wasPresent = false;
    return rm(this.folder, { recursive: true, force: true });
  }
}
