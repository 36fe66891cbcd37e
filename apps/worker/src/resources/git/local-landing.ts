import type { Intent } from '@coppice/core/plan';
import type { Git } from '../../git/git';
import { diffTrees, type TreeChange } from '../../git/objects';
import { faultPoint } from '../../process/faults';
import { having, requireNoneDirty } from '../placing';
import type { Delivery, Landed, Landing } from '../resource';
import { Checkout } from './checkout';
import { CommitMaker, describeMove, ownBranch } from './commit';
import { LFS_FILTER } from './lfs';
import type { LocalRepository } from './local';

/** Lands a commit in a repository on this machine, and in its checkout of the branch. */
export class LocalLanding implements Landing {
  private readonly git: Git;
  private readonly maker: CommitMaker;
  private readonly isNewBranch: boolean;
  private readonly branch: string;
  private readonly ref: string;

  constructor(
    private readonly repository: LocalRepository,
    private readonly delivery: Delivery,
  ) {
    const { resource, git } = repository;
    this.git = git.configured(LFS_FILTER).with({ GIT_LFS_SKIP_SMUDGE: '0' });
    this.maker = new CommitMaker(this.git, resource, delivery, () => repository.lfsStore());
    this.isNewBranch = resource.apply === 'branch';
    this.branch = this.isNewBranch ? ownBranch(delivery.plan) : (resource.branch ?? '');
    this.ref = `refs/heads/${this.branch}`;
  }

  async drift(): Promise<string | undefined> {
    if (!this.isNewBranch)
      return describeMove(this.branch, this.delivery.revision, await this.repository.tip());
    await this.repository.requireReachable();
    return undefined;
  }

  /** The reflog counts too: a commit that landed and was then rewound must not land again. */
  async outcome(intent: Intent): Promise<Landed | undefined> {
    // A repository that is out of reach must not pass for one that lacks the commit.
    await this.repository.requireReachable();
    const commit = intent.commit?.id ?? '';
    const isThere =
      (await this.git.succeeds(['merge-base', '--is-ancestor', commit, this.ref])) ||
      (await this.git.ask(['rev-list', '--walk-reflogs', this.ref, '--']))?.includes(commit);
    return isThere ? { commit, branch: this.branch } : undefined;
  }

  /** Refuses if landing would touch a person's own work. Returns the paths that need no writing. */
  private async requireClean(checkout: Checkout, changes: TreeChange[]): Promise<string[]> {
    checkout.requireIdle();
    const standings = await checkout.inspect(changes);
    requireNoneDirty(standings, 'dirty_checkout', `uncommitted changes in ${checkout.folder}`);
    return having(standings, 'new');
  }

  async prepare(): Promise<Omit<Intent, 'resource'>> {
    const made = await this.maker.make();
    const checkout = await Checkout.find(this.git, this.ref);
    if (!checkout) return made;
    const changes = await diffTrees(this.git, this.delivery.revision, made.commit.id);
    return { ...made, alreadyThere: await this.requireClean(checkout, changes) };
  }

  /** The swap of the ref comes last, so the branch having the commit means that all is done. */
  async land(intent: Intent): Promise<Landed> {
    const { revision, plan } = this.delivery;
    const commit = await this.maker.restore(intent);
    const checkout = await Checkout.find(this.git, this.ref);
    if (checkout) {
      const changes = await diffTrees(this.git, revision, commit);
      await checkout.update(commit, changes, () => this.requireClean(checkout, changes));
    }
    faultPoint('before_ref_swap');
    const expected = this.isNewBranch ? '' : revision;
    const reason = `coppice: ${plan.id}`;
    await this.git.run(['update-ref', '--create-reflog', '-m', reason, this.ref, commit, expected]);
    return { commit, branch: this.branch };
  }

  /** Any file that a person has touched since is left as it is. */
  async undo(intent: Intent): Promise<undefined> {
    const { revision } = this.delivery;
    const checkout = await Checkout.find(this.git, this.ref);
    if (!checkout) return;
    const committedSince = await diffTrees(this.git, revision, this.ref);
    const theirs = new Set([
      ...(intent.alreadyThere ?? []),
      ...committedSince.map(({ path }) => path),
    ]);
    const changes = await diffTrees(this.git, revision, await this.maker.restore(intent));
    const standings = await checkout.inspect(changes);
    const ours = changes.filter(({ path }) => standings.get(path) === 'new' && !theirs.has(path));
    if (ours.length === 0) return;
    const reverse = ours.map(({ path, old, new: next }) => ({ path, old: next, new: old }));
    await checkout.update(revision, reverse, () => this.requireClean(checkout, reverse));
  }
}
