import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isRemote, type Resource } from '@coppice/core/definitions';
import { Git } from '../../git/git';
import { type DriverContext, unavailable } from '../resource';
import { RemoteRepository } from './remote';
import { addressOf, type GitSource, type Submodule } from './source';

/** A repository on this machine. Nothing here writes to it. */
export class LocalRepository implements GitSource {
  readonly git: Git;

  constructor(
    readonly resource: Resource,
    private readonly context: DriverContext,
  ) {
    this.git = new Git(resource.location);
  }

  get configuredGit(): Git {
    return this.git;
  }

  /** What git ignores here besides what the tree's own files say: the user's rules, then the repository's. */
  async readIgnoreRules(): Promise<string[]> {
    const [named, own] = await Promise.all([
      this.git.ask(['config', '--path', 'core.excludesFile']),
      this.git.ask(['rev-parse', '--git-path', 'info/exclude']),
    ]);
    const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
    const read = (file = ''): Promise<string> =>
      readFile(resolve(this.git.folder, file), 'utf8').catch(() => '');
    const texts = await Promise.all([named ?? usual, own].map(read));
    return texts.flatMap((text) => text.split(/\r?\n/)).filter((line) => /^[^#]/.test(line));
  }

  async requireReachable(): Promise<void> {
    const { status, complaint } = await this.git.attempt(['rev-parse', '--git-dir']);
    if (status !== 0) throw unavailable(this.resource, complaint);
  }

  async tip(): Promise<string> {
    const { branch } = this.resource;
    const args = ['rev-parse', '--verify', '--quiet', `refs/heads/${branch}^{commit}`];
    const { status, output, complaint } = await this.git.attempt(args);
    if (status === 0) return output.toString().trim();
    throw unavailable(this.resource, status === 1 ? `it has no branch "${branch}"` : complaint);
  }

  async obtain(commit: string): Promise<boolean> {
    const { mirror, signal } = this.context;
    if (await mirror.has(commit)) return true;
    if (!(await this.git.succeeds(['cat-file', '-e', commit]))) return false;
    const fetch = () => mirror.fetch(mirror.asUser, this.resource.location, commit, signal);
    let result = await fetch();
    signal.throwIfAborted();
    if (result.status !== 0 && (await mirror.isDamaged())) {
      await mirror.discard();
      result = await fetch();
    }
    if (result.status === 0) return true;
    const isPartial = await this.git.succeeds([
      'config',
      '--get-regexp',
      '^remote[.].*[.]promisor$',
    ]);
    const advice =
      "it is a partial clone, which lacks some of its history. Use its remote's URL as the location";
    throw unavailable(this.resource, isPartial ? advice : result.complaint);
  }

  /** The git folder that all of the repository's worktrees share. */
  private async commonFolder(): Promise<string> {
    return resolve(this.git.folder, await this.git.run(['rev-parse', '--git-common-dir']));
  }

  async sourcesOf(submodule: Submodule): Promise<GitSource[]> {
    const { location } = this.resource;
    const origin = await this.git.ask(['config', 'remote.origin.url']);
    const address = addressOf(submodule, origin ?? location);
    const checkout = join(location, submodule.path);
    const stored = join(await this.commonFolder(), 'modules', submodule.name);
    const places = [
      ...(existsSync(join(checkout, '.git')) ? [checkout] : []),
      ...(existsSync(stored) ? [stored] : []),
      address,
    ];
    return places.map((place) => {
      const resource = { ...this.resource, location: place, branch: undefined };
      return new (isRemote(place) ? RemoteRepository : LocalRepository)(resource, this.context);
    });
  }

  async lfsStore(): Promise<string> {
    const elsewhere = await this.git.ask(['config', '--path', 'lfs.storage']);
    return resolve(await this.commonFolder(), elsewhere ?? 'lfs', 'objects');
  }
}
