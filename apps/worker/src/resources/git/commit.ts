import { CoppiceError } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import type { Intent, Plan } from '@coppice/core/plan';
import type { Git, GitOptions } from '../../git/git';
import { GitError } from '../../git/git';
import { COPPICE_IDENTITY } from '../../git/objects';
import type { Delivery } from '../resource';
import { parentsOf } from './merged-base';
import { TreeMaker } from './tree-maker';

const SIGNING_MS = 60_000;

export type Commit = NonNullable<Intent['commit']>;

export function ownBranch(plan: Plan): string {
  return `coppice/${plan.id.toLowerCase()}`;
}

type Made = Required<Pick<Intent, 'commit'>> & Pick<Intent, 'earlier'>;

/** Turns a delivery into its commits. */
export class CommitMaker {
  private readonly trees: TreeMaker;
  private made: Promise<string[]> | undefined;

  constructor(
    private readonly git: Git,
    resource: Resource,
    private readonly delivery: Delivery,
    lfsStore: () => Promise<string>,
    /** The commit that has the files of the revision. */
    private readonly base: () => Promise<string> = async () => delivery.revision,
  ) {
    this.trees = new TreeMaker(git, resource, delivery.contents, lfsStore);
  }

  /** The LFS objects that the commit points to. */
  get lfsObjects(): string[] {
    return [...new Set(this.trees.lfsObjects)];
  }

  private async makeTrees(): Promise<string[]> {
    const base = await this.base();
    const trees = [];
    for (const { changes } of this.delivery.commits)
      trees.push(await this.trees.make(base, changes));
    return trees;
  }

  private allTrees(): Promise<string[]> {
    this.made ??= this.makeTrees();
    return this.made;
  }

  /** The tree with all of the changes. */
  async tree(): Promise<string | undefined> {
    return (await this.allTrees()).at(-1);
  }

  async read(id: string): Promise<Commit> {
    return { id, text: (await this.git.bytes(['cat-file', 'commit', id])).toString() };
  }

  private async commit(tree: string, parents: string[], options: GitOptions): Promise<Commit> {
    const isSigned = this.delivery.plan.spec.project.commit?.sign ?? false;
    const args = [
      '-c',
      'i18n.commitEncoding=UTF-8',
      'commit-tree',
      ...(isSigned ? ['-S'] : []),
      tree,
      ...parents.flatMap((parent) => ['-p', parent]),
    ];
    // A signer that asks for a passphrase would wait for ever.
    const signal = isSigned ? AbortSignal.timeout(SIGNING_MS) : undefined;
    try {
      return await this.read(await this.git.run(args, { ...options, signal }));
    } catch (error) {
      if (!isSigned || !(error instanceof GitError)) throw error;
      const cause = signal?.aborted ? 'the signer did not answer' : error.message;
      throw new CoppiceError(
        'apply_failed',
        `The commit could not be signed, as commit.sign asks: ${cause}\nGit must be able to sign with no prompt where the worker runs`,
      );
    }
  }

  /** Makes new commits, which nothing refers to yet. */
  async make(): Promise<Made> {
    const { revision, commits } = this.delivery;
    const hasIdentity = await this.git.succeeds([
      '-c',
      'user.useConfigOnly=true',
      'var',
      'GIT_COMMITTER_IDENT',
    ]);
    const env = hasIdentity ? {} : COPPICE_IDENTITY;
    const made: Commit[] = [];
    for (const [at, tree] of (await this.allTrees()).entries())
      made.push(
        await this.commit(tree, parentsOf(made.at(-1)?.id ?? revision), {
          input: commits[at]?.message,
          env,
        }),
      );
    const commit = made.pop() as Commit;
    return { commit, earlier: made.length > 0 ? made : undefined };
  }

  /** Makes sure that the commits of an intent are here, though another worker may have made them. */
  async restore({ commit, earlier = [] }: Intent): Promise<string> {
    if (!commit) throw new Error('The intent has no commit.');
    await this.allTrees();
    for (const { id, text } of [...earlier, commit]) {
      const made = await this.git.run(['hash-object', '-t', 'commit', '-w', '--stdin'], {
        input: text,
      });
      if (made !== id) throw new Error(`The commit ${id} cannot be made again.`);
    }
    return commit.id;
  }
}

export function describeMove(branch: string, checked: string, tip: string): string | undefined {
  if (tip === checked) return undefined;
  return `The branch ${branch} has moved from ${checked.slice(0, 12)} to ${tip.slice(0, 12)} since the checks ran.`;
}
