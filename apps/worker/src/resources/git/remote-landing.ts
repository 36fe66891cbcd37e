import { CoppiceError } from '@coppice/core/base';
import type { Intent } from '@coppice/core/plan';
import { numberOf, planTrailer } from '@coppice/core/plan';
import { loadPullRequests, loadServerOrigin, loadTree } from '@coppice/db';
import { faultPoint } from '../../process/faults';
import type { CodeHost } from '../hosts/code-host';
import { connect } from '../hosts/connect';
import { describePlan } from '../hosts/description';
import type { Delivery, DriverContext, Landed, Landing } from '../resource';
import { type Commit, CommitMaker, describeMove, ownBranch } from './commit';
import { obtainRevision, parentsOf, requireNoMarkers } from './merged-base';
import type { RemoteRepository } from './remote';

/** Pushes a commit to a remote's branch or to a new one, and may open a pull request for that. */
export class RemoteLanding implements Landing {
  private readonly maker: CommitMaker;
  private readonly isNewBranch: boolean;
  private readonly isProposed: boolean;
  /** Where the branch was when the checks ran. */
  private readonly tip: string;

  constructor(
    private readonly remote: RemoteRepository,
    private readonly delivery: Delivery,
    private readonly context: DriverContext,
  ) {
    const { resource } = remote;
    this.maker = new CommitMaker(
      context.mirror.asUser,
      resource,
      delivery,
      async () => remote.ownLfsStore,
      () => this.requireBase(),
    );
    this.isNewBranch = resource.apply !== 'merge';
    this.isProposed = resource.apply === 'pull-request';
    [this.tip] = parentsOf(delivery.revision);
  }

  private async host(): Promise<CodeHost> {
    return (await connect(this.remote.resource, this.context.signal)).host;
  }

  private async findPull(): Promise<string | undefined> {
    return (await this.host()).findPull(await this.branch());
  }

  private async openPull(): Promise<string> {
    const [{ plan }, { db }] = [this.delivery, this.context];
    const body = describePlan(
      plan,
      await loadTree(db, plan.id),
      this.remote.resource.name,
      await loadServerOrigin(db),
    );
    const [head, base] = [await this.branch(), await this.remote.branch()];
    return (await this.host()).openPull({ title: plan.spec.title, body, head, base });
  }

  private async branch(): Promise<string> {
    return this.isNewBranch ? ownBranch(this.delivery.plan) : this.remote.branch();
  }

  async drift(): Promise<string | undefined> {
    if (this.isNewBranch) return undefined;
    return describeMove(await this.branch(), this.tip, await this.remote.tip());
  }

  /** This worker may never have seen the plan before. */
  private async requireBase(): Promise<string> {
    const { revision } = this.delivery;
    const base = await obtainRevision(this.remote, this.context.mirror, revision);
    if (base) return base;
    const message = `The commit ${revision.slice(0, 12)}, which the plan is built on, is no longer in ${this.remote.resource.location}.`;
    throw new CoppiceError('base_gone', message);
  }

  /** What an earlier try left on the plan's own branch. Anybody else's commit there is not replaced. */
  private async earlierPush(): Promise<Commit | undefined> {
    const branch = await this.branch();
    const tip = this.isNewBranch ? await this.remote.tipOf(branch) : undefined;
    if (!tip) return undefined;
    const commit = (await this.remote.obtain(tip)) ? await this.maker.read(tip) : undefined;
    if (commit?.text.split('\n').includes(planTrailer(this.delivery.plan))) return commit;
    const message = `Somebody else has pushed to the branch ${branch} of ${this.remote.resource.location}.`;
    throw new CoppiceError('branch_taken', message);
  }

  /** Its branch may outlast a pull request, and nobody would see a commit there. */
  private async requireOpenPull(openedBy: string): Promise<void> {
    const { name, branch } = this.remote.resource;
    const pull = (await loadPullRequests(this.context.db, [openedBy])).find(
      (it) => it.resource === name && it.branch === branch,
    );
    const state = pull && (await (await this.host()).readPull(numberOf(pull))).state;
    if (pull && state !== 'open')
      throw new CoppiceError(
        'apply_failed',
        `The pull request ${pull.url} has been ${state}, so this round has nowhere to land.`,
      );
  }

  async prepare(): Promise<Omit<Intent, 'resource'>> {
    const { round } = this.delivery.plan.links;
    if (round) await this.requireOpenPull(round.openedBy);
    await this.requireBase();
    // Asking also proves the token, before anything is pushed.
    if (this.isProposed) await this.findPull();
    if (this.remote.resource.merging)
      await requireNoMarkers(this.context.mirror.git, (await this.maker.tree()) ?? '');
    const earlier = await this.earlierPush();
    const start = `tree ${await this.maker.tree()}\nparent ${this.delivery.revision}\n`;
    return earlier?.text.startsWith(start) ? { commit: earlier } : this.maker.make();
  }

  async land(intent: Intent): Promise<Landed> {
    await this.requireBase();
    const [commit, branch] = [await this.maker.restore(intent), await this.branch()];
    const expected = this.isNewBranch ? (await this.earlierPush())?.id : this.tip;
    if (expected !== commit) {
      await this.remote.pushLfs(commit, this.maker.lfsObjects);
      faultPoint('before_ref_swap');
      await this.remote.push(commit, branch, expected);
    }
    if (!this.isProposed) return { commit, branch };
    faultPoint('before_pull_request');
    const url = (await this.findPull()) ?? (await this.openPull());
    return { commit, branch, url };
  }

  /** Undefined if there is no such branch. */
  private async branchHas(commit: string): Promise<boolean | undefined> {
    const tip = await this.remote.tipOf(await this.branch());
    if (!tip) return undefined;
    if (tip === commit) return true;
    await this.remote.obtain(tip);
    return this.context.mirror.git.succeeds(['merge-base', '--is-ancestor', commit, tip]);
  }

  async outcome(intent: Intent): Promise<Landed | undefined> {
    const landed = { commit: intent.commit?.id ?? '', branch: await this.branch() };
    const isPushed = await this.branchHas(landed.commit);
    if (!this.isProposed) return isPushed ? landed : undefined;
    // The branch may be gone because the pull request has already been merged.
    const url = isPushed === false ? undefined : await this.findPull();
    return url ? { ...landed, url } : undefined;
  }

  /** The host may yet open a pull request that timed out, and deleting its branch would close it. */
  async undo({ commit }: Intent): Promise<string | undefined> {
    const isPushed = this.isProposed && (await this.branchHas(commit?.id ?? ''));
    return isPushed
      ? `The branch ${await this.branch()} was pushed, and has no pull request yet.`
      : undefined;
  }
}
