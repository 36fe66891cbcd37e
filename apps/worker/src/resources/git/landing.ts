import { type Change, CoppiceError, type Intent, listSome, type Resource } from '@coppice/core';
import type { Contents } from '@coppice/db';
import { faultPoint } from '../../faults';
import { Checkout } from './checkout';
import { Git } from './git';
import { COPPICE_IDENTITY } from './merge';
import { branchTip } from './mirror';
import { diffTrees, type TreeChange, writeTree } from './objects';

export interface Delivery {
  planId: string;
  /** The revision that the checks ran on. */
  revision: string;
  changes: Change[];
  contents: Contents;
  message: string;
}

/** Lands a changeset in a local repository. Every method can safely run again after a crash. */
export class GitLanding {
  private readonly git: Git;
  private readonly branch: string;
  private readonly ref: string;

  constructor(
    private readonly resource: Resource,
    private readonly delivery: Delivery,
  ) {
    this.git = new Git(resource.location);
    const own = `coppice/${delivery.planId.toLowerCase()}`;
    this.branch = resource.apply === 'branch' ? own : (resource.branch ?? '');
    this.ref = `refs/heads/${this.branch}`;
  }

  /** What moved under the plan, if anything. A new branch knows no drift. */
  async drift(): Promise<string | undefined> {
    if (this.resource.apply === 'branch') return undefined;
    const [checked, tip] = [this.delivery.revision, await branchTip(this.resource)];
    if (tip === checked) return undefined;
    return `The branch ${this.branch} has moved from ${checked.slice(0, 12)} to ${tip.slice(0, 12)} since the checks ran.`;
  }

  /** The reflog counts too: a commit that landed and was then rewound must not land again. */
  async hasLanded({ commit }: Intent): Promise<boolean> {
    if (await this.git.succeeds(['merge-base', '--is-ancestor', commit, this.ref])) return true;
    const history = await this.git.ask(['rev-list', '--walk-reflogs', this.ref, '--']);
    return history?.includes(commit) ?? false;
  }

  /** Refuses if landing would touch a person's own work. Returns the paths that need no writing. */
  private async requireClean(checkout: Checkout, changes: TreeChange[]): Promise<string[]> {
    checkout.requireIdle();
    const standings = await checkout.inspect(changes);
    const having = (wanted: string): string[] =>
      [...standings].filter(([, standing]) => standing === wanted).map(([path]) => path);
    const dirty = having('dirty');
    if (dirty.length === 0) return having('new');
    const message = `${listSome(dirty, 10)} ${dirty.length === 1 ? 'has' : 'have'} uncommitted changes in ${checkout.folder}.`;
    throw new CoppiceError('dirty_checkout', message);
  }

  /** Makes the commit, which nothing refers to yet. */
  async prepare(): Promise<Intent> {
    const { revision, changes, contents, message } = this.delivery;
    const tree = await writeTree(this.git, revision, changes, contents);
    const hasIdentity = await this.git.succeeds([
      '-c',
      'user.useConfigOnly=true',
      'var',
      'GIT_COMMITTER_IDENT',
    ]);
    const env = hasIdentity ? {} : COPPICE_IDENTITY;
    const commit = await this.git.run(['commit-tree', tree, '-p', revision], {
      input: message,
      env,
    });
    const checkout = await Checkout.find(this.git, this.ref);
    const alreadyThere = checkout
      ? await this.requireClean(checkout, await diffTrees(this.git, revision, commit))
      : [];
    return { commit, branch: this.branch, alreadyThere };
  }

  /** The swap of the ref comes last, so the branch having the commit means that all is done. */
  async land({ commit }: Intent): Promise<void> {
    const { revision, planId } = this.delivery;
    const checkout = await Checkout.find(this.git, this.ref);
    if (checkout) {
      const changes = await diffTrees(this.git, revision, commit);
      await checkout.update(commit, changes, () => this.requireClean(checkout, changes));
    }
    faultPoint('before_ref_swap');
    const expected = this.resource.apply === 'branch' ? '' : revision;
    await this.git.run([
      'update-ref',
      '--create-reflog',
      '-m',
      `coppice: ${planId}`,
      this.ref,
      commit,
      expected,
    ]);
    faultPoint('after_ref_swap');
  }

  /** Takes back the files of a landing that will not finish, except any that a person has touched since. */
  async undo({ commit, alreadyThere }: Intent): Promise<void> {
    const { revision } = this.delivery;
    const checkout = await Checkout.find(this.git, this.ref);
    if (!checkout) return;
    const committedSince = await diffTrees(this.git, revision, this.ref);
    const theirs = new Set([...alreadyThere, ...committedSince.map((change) => change.path)]);
    const changes = await diffTrees(this.git, revision, commit);
    const standings = await checkout.inspect(changes);
    const ours = changes.filter(({ path }) => standings.get(path) === 'new' && !theirs.has(path));
    if (ours.length === 0) return;
    const reverse = ours.map(({ path, old, new: next }) => ({ path, old: next, new: old }));
    await checkout.update(revision, reverse, () => this.requireClean(checkout, reverse));
  }
}
