import { firstLine } from '@coppice/core/base';
import type { Resource } from '@coppice/core/definitions';
import { approversOf, type Intent, type Plan } from '@coppice/core/plan';
import type { Git } from '../../git/git';
import { COPPICE_IDENTITY } from '../../git/objects';
import type { Delivery } from '../resource';
import { TreeMaker } from './tree-maker';

export type Commit = NonNullable<Intent['commit']>;

export function ownBranch(plan: Plan): string {
  return `coppice/${plan.id.toLowerCase()}`;
}

export function planTrailer(plan: Plan): string {
  return `Coppice-Plan: ${plan.id}`;
}

function commitMessageOf(plan: Plan): string {
  const approvers = approversOf(plan).map(({ name }) => `Approved-by: ${firstLine(name)}`);
  const paragraphs = [
    plan.spec.title,
    plan.strategy.summary,
    [planTrailer(plan), ...approvers].join('\n'),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** Turns a delivery into a commit. */
export class CommitMaker {
  private readonly trees: TreeMaker;
  private made: Promise<string> | undefined;

  constructor(
    private readonly git: Git,
    resource: Resource,
    private readonly delivery: Delivery,
    lfsStore: () => Promise<string>,
  ) {
    this.trees = new TreeMaker(git, resource, delivery.contents, lfsStore);
  }

  /** The LFS objects that the commit points to. */
  get lfsObjects(): string[] {
    return this.trees.lfsObjects;
  }

  tree(): Promise<string> {
    this.made ??= this.trees.make(this.delivery.revision, this.delivery.changes);
    return this.made;
  }

  async read(id: string): Promise<Commit> {
    return { id, text: (await this.git.bytes(['cat-file', 'commit', id])).toString() };
  }

  /** Makes a new commit, which nothing refers to yet. */
  async make(): Promise<Commit> {
    const { plan, revision } = this.delivery;
    const hasIdentity = await this.git.succeeds([
      '-c',
      'user.useConfigOnly=true',
      'var',
      'GIT_COMMITTER_IDENT',
    ]);
    const options = { input: commitMessageOf(plan), env: hasIdentity ? {} : COPPICE_IDENTITY };
    const args = [
      '-c',
      'i18n.commitEncoding=UTF-8',
      'commit-tree',
      await this.tree(),
      '-p',
      revision,
    ];
    return this.read(await this.git.run(args, options));
  }

  /** Makes sure that the commit of an intent is here, though another worker may have made it. */
  async restore({ commit }: Intent): Promise<string> {
    await this.tree();
    const id = await this.git.run(['hash-object', '-t', 'commit', '-w', '--stdin'], {
      input: commit?.text,
    });
    if (id !== commit?.id) throw new Error(`The commit ${commit?.id} cannot be made again.`);
    return id;
  }
}

export function describeMove(branch: string, checked: string, tip: string): string | undefined {
  if (tip === checked) return undefined;
  return `The branch ${branch} has moved from ${checked.slice(0, 12)} to ${tip.slice(0, 12)} since the checks ran.`;
}
