import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { CoppiceError, firstLine } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import { approversOf, type Intent, type Plan } from '@coppice/core/plan';
import { requireContent, toEdit } from '../../files/edits';
import { withScratchFolder } from '../../files/folder';
import type { Git } from '../../git/git';
import { attributesOf, COPPICE_IDENTITY, withIndex, writeTree } from '../../git/objects';
import type { Delivery } from '../resource';
import { requireLfs, storeLfsObject } from './lfs';

type Attributes = Partial<Record<'filter' | 'text' | 'eol', string>>;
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

/** Whether `git add` would store these bytes with plain line ends. */
function convertsLineEnds({ text, eol }: Attributes, autocrlf: boolean, bytes: Buffer): boolean {
  if (text === 'unset') return false;
  if (text === 'set' || (eol && !text)) return true;
  return (text === 'auto' || autocrlf) && !/\0|\r(?!\n)/.test(bytes.toString('latin1'));
}

/** Turns a delivery into a commit, storing each file as `git add` in that repository would. */
export class CommitMaker {
  /** The LFS objects that the commit points to. */
  readonly lfsObjects: string[] = [];
  /** Contents that a filter has already been through, and that the plan may only have moved. */
  private readonly cleaned = new Set<string>();
  private made: Promise<string> | undefined;

  constructor(
    private readonly git: Git,
    private readonly resource: Resource,
    private readonly delivery: Delivery,
    private readonly lfsStore: () => Promise<string>,
  ) {}

  /** A filter such as git-crypt's keeps a file secret, so one that cannot run must not be skipped. */
  private async clean(path: string, filter: string, input: Buffer): Promise<Buffer> {
    const names = await this.git.ask(['config', '--name-only', '--get-regexp', '^filter[.]']);
    if (
      !['clean', 'process'].some((kind) => names?.split('\n').includes(`filter.${filter}.${kind}`))
    ) {
      const message = `${path} must pass through the git filter "${filter}", which is not set up for the resource "${this.resource.name}".`;
      throw new CoppiceError('missing_filter', message);
    }
    // Git would look for the rule in a work tree, which may be absent or on another branch.
    const oid = await withScratchFolder(async (folder) => {
      const rules = join(folder, 'attributes');
      await writeFile(rules, `* filter=${filter}\n`);
      const git = this.git.configured([
        ['core.attributesFile', rules],
        [`filter.${filter}.required`, 'true'],
      ]);
      return git.run(['hash-object', '-w', '--stdin', `--path=${path}`], { input });
    });
    return this.git.bytes(['cat-file', 'blob', oid]);
  }

  private async stored(
    { path, old }: Change,
    hash: string,
    attributes: Attributes,
  ): Promise<Buffer> {
    const { contents } = this.delivery;
    const bytes = requireContent(contents, hash);
    const { filter } = attributes;
    if (filter === 'lfs') {
      if (bytes.length === 0) return bytes;
      if (this.lfsObjects.push(hash) === 1) await requireLfs(this.resource);
      return storeLfsObject(await this.lfsStore(), hash, bytes);
    }
    const needsCleaning =
      filter && !['set', 'unset'].includes(filter) && !this.cleaned.has(`${filter} ${hash}`);
    if (needsCleaning) return this.clean(path, filter, bytes);

    // Git leaves a file alone that it already stores with CRLF.
    if (!bytes.includes('\r\n') || (old && requireContent(contents, old.hash).includes('\r\n')))
      return bytes;
    const setting = await this.git.ask(['config', '--type=bool-or-str', 'core.autocrlf']);
    if (!convertsLineEnds(attributes, setting === 'true' || setting === 'input', bytes))
      return bytes;
    return Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  }

  private async makeTree(): Promise<string> {
    const { git } = this;
    const { revision, contents } = this.delivery;
    const changes = this.delivery.changes.map((change) => ({
      ...change,
      path: posix.join(this.resource.folder ?? '', change.path),
    }));
    const rules = changes.filter(({ path }) => posix.basename(path) === '.gitattributes');
    const paths = changes.map(({ path }) => path);
    const attributesAt = (treeish: string) =>
      withIndex(git, treeish, (index) => attributesOf(index, paths, ['filter', 'text', 'eol']));
    const before = await attributesAt(revision);
    const attributes =
      rules.length > 0
        ? await attributesAt(await writeTree(git, revision, rules, contents))
        : before;
    for (const { path, old } of changes)
      this.cleaned.add(`${before.get(path)?.filter} ${old?.hash}`);

    const written = [];
    for (const change of changes) {
      const { path, new: version } = change;
      if (!version) continue;
      const { mode, hash } = version;
      const bytes =
        mode === '120000'
          ? requireContent(contents, hash)
          : await this.stored(change, hash, attributes.get(path) ?? {});
      written.push({ path, old: null, new: { mode, bytes } });
    }
    const edit = toEdit(written);
    return writeTree(
      git,
      revision,
      [...changes.filter((it) => !it.new), ...edit.changes],
      edit.contents,
    );
  }

  tree(): Promise<string> {
    this.made ??= this.makeTree();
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
