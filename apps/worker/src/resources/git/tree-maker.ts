import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { CoppiceError } from '@coppice/core/base';
import type { Change } from '@coppice/core/content';
import type { Resource } from '@coppice/core/definitions';
import { type Contents, hashBytes, requireContent } from '../../files/edits';
import { type Git, nulSeparated } from '../../git/git';
import {
  attributesOf,
  blobIdOf,
  listIndex,
  storeContents,
  updateIndex,
  withIndex,
  writeTree,
} from '../../git/objects';
import { checkOut, type Filters, readFilters, withScratchTree } from './conversions';
import { requireLfs, storeLfsObject } from './lfs';

const ATTRIBUTES = ['filter', 'working-tree-encoding'] as const;
type Attributes = Map<string, Partial<Record<(typeof ATTRIBUTES)[number], string>>>;

/** A file that git may store in another form than the sandbox had. */
interface Convertible {
  path: string;
  bytes: Buffer;
  filter?: string;
  /** It has a working-tree encoding, and is already in the UTF-8 that git stores. */
  isDecoded: boolean;
}

/** An old file that the sandbox had as git stores it, though it has a filter. */
interface Unfiltered {
  path: string;
  filter: string;
  hash: string;
}

function namedValue(value: string | undefined): string | undefined {
  return value === 'set' || value === 'unset' ? undefined : value;
}

function linesOf(bytes: Buffer | undefined): string[] {
  return bytes?.toString('latin1').split(/\r?\n/).filter(Boolean) ?? [];
}

/** Turns changes into a tree, storing each file's content as `git add` in that repository would. */
export class TreeMaker {
  /** The LFS objects that the trees point to. */
  readonly lfsObjects: string[] = [];

  constructor(
    private readonly git: Git,
    private readonly resource: Resource,
    private readonly contents: Contents,
    private readonly lfsStore: () => Promise<string>,
  ) {}

  private async findUnfiltered(
    revision: string,
    changes: Change[],
    before: Attributes,
  ): Promise<Unfiltered[]> {
    const filtered = changes.flatMap(({ path, old }) => {
      const filter = namedValue(before.get(path)?.filter);
      return old && filter && filter !== 'lfs' ? { path, filter, hash: old.hash } : [];
    });
    if (filtered.length === 0) return [];
    const entries = await withIndex(this.git, revision, listIndex);
    return filtered.filter(
      ({ path, hash }) => entries.get(path)?.oid === blobIdOf(requireContent(this.contents, hash)),
    );
  }

  /** A filter such as git-crypt's keeps a file secret, so one that cannot run must not be skipped. */
  private async requireFilters(files: Convertible[]): Promise<Filters> {
    const filters = files.some(({ filter }) => filter) ? await readFilters(this.git) : new Map();
    for (const { path, filter } of files) {
      if (!filter || filters.get(filter)?.clean || filters.get(filter)?.process) continue;
      const message = `${path} must pass through the git filter "${filter}", which is not set up for the resource "${this.resource.name}".`;
      throw new CoppiceError('missing_filter', message);
    }
    return filters;
  }

  /** Lines that a filter has already been through would be destroyed by a second pass. */
  private async requireNotFiltered(
    git: Git,
    revision: string,
    filters: Filters,
    files: Convertible[],
    unfiltered: Unfiltered[],
  ): Promise<void> {
    const sources = unfiltered.filter((old) => files.some(({ filter }) => filter === old.filter));
    if (sources.length === 0) return;
    await withScratchTree(git, revision, filters, async (index, folder) => {
      await checkOut(
        index,
        sources.map(({ path }) => path),
      );
      for (const { path, filter, hash } of sources) {
        const plain = new Set(linesOf((await folder.read(path))?.bytes));
        const stored = requireContent(this.contents, hash);
        const hidden = new Set(linesOf(stored).filter((line) => !plain.has(line)));
        const holdsHidden = ({ bytes }: Convertible): boolean =>
          bytes.includes(stored) || linesOf(bytes).some((line) => hidden.has(line));
        const damaged =
          hidden.size > 0 && files.find((it) => it.filter === filter && holdsHidden(it));
        if (!damaged) continue;
        const message = `${damaged.path} was edited in the form that the git filter "${filter}" stores, so landing would destroy it. If the filter was set up after the plan began, revert the plan. An encrypted file can only be moved, deleted or replaced whole.`;
        throw new CoppiceError('missing_filter', message);
      }
    });
  }

  /** Has git add the files, and returns the id that each is stored under. */
  private async convert(
    trees: { old: string; rules: string },
    files: Convertible[],
    unfiltered: Unfiltered[],
  ): Promise<Map<string, string>> {
    if (files.length === 0) return new Map();
    const filters = await this.requireFilters(files);
    const used = [...new Set(files.flatMap(({ filter }) => filter ?? []))];
    const git = this.git.configured(used.map((name) => [`filter.${name}.required`, 'true']));
    await this.requireNotFiltered(git, trees.old, filters, files, unfiltered);

    return withScratchTree(git, trees.rules, filters, async (index, folder) => {
      for (const { path, bytes } of files) await folder.write(path, { mode: '100644', bytes });
      const decoded = files.filter(({ isDecoded }) => isDecoded);
      if (decoded.length > 0) {
        const oids = await storeContents(
          index,
          decoded.map(({ bytes }) => hashBytes(bytes)),
          this.contents,
        );
        await withIndex(index, trees.rules, async (other) => {
          await updateIndex(
            other,
            decoded.map(({ path, bytes }) => ({
              path,
              new: { mode: '100644', oid: oids.get(hashBytes(bytes)) ?? '' },
            })),
          );
          await checkOut(
            other,
            decoded.map(({ path }) => path),
          );
        });
      }
      const paths = files.map(({ path }) => path);
      await index.run(['update-index', '--add', '--replace', '-z', '--stdin'], {
        input: nulSeparated(paths),
      });
      const entries = await listIndex(index);
      return new Map(paths.map((path) => [path, entries.get(path)?.oid ?? '']));
    });
  }

  private async storeInLfs(hash: string, bytes: Buffer): Promise<Buffer> {
    if (bytes.length === 0) return bytes;
    if (this.lfsObjects.push(hash) === 1) await requireLfs(this.resource);
    return storeLfsObject(await this.lfsStore(), hash, bytes);
  }

  /** `given` has paths that count from the resource's folder. */
  async make(revision: string, given: readonly Change[]): Promise<string> {
    const { git, contents } = this;
    const changes = given.map((change) => ({
      ...change,
      path: posix.join(this.resource.folder ?? '', change.path),
    }));
    const paths = changes.map(({ path }) => path);
    const attributesAt = (treeish: string): Promise<Attributes> =>
      withIndex(git, treeish, (index) => attributesOf(index, paths, ATTRIBUTES));
    const ruleChanges = changes.filter(({ path }) => posix.basename(path) === '.gitattributes');
    const rules =
      ruleChanges.length > 0 ? await writeTree(git, revision, ruleChanges, contents) : revision;
    const before = await attributesAt(revision);
    const attributes = rules === revision ? before : await attributesAt(rules);
    const unfiltered = await this.findUnfiltered(revision, changes, before);

    const convertible: Convertible[] = [];
    const verbatim = new Map<string, Buffer>();
    for (const { path, new: version } of changes) {
      if (!version) continue;
      const bytes = requireContent(contents, version.hash);
      const filter = namedValue(attributes.get(path)?.filter);
      const hasEncoding = namedValue(attributes.get(path)?.['working-tree-encoding']) !== undefined;
      const isDecoded = hasEncoding && !filter && isUtf8(bytes) && !bytes.includes(0);
      const isOnlyMoved = unfiltered.some(
        (old) => old.filter === filter && old.hash === version.hash,
      );
      const mayConvert =
        filter || (hasEncoding && !isDecoded) || bytes.includes('\r\n') || bytes.includes('$Id:');
      if (version.mode === '120000' || isOnlyMoved || !mayConvert) verbatim.set(path, bytes);
      else if (filter === 'lfs') verbatim.set(path, await this.storeInLfs(version.hash, bytes));
      else convertible.push({ path, bytes, filter, isDecoded });
    }

    const converted = await this.convert({ old: revision, rules }, convertible, unfiltered);
    const hashes = new Map([...verbatim].map(([path, bytes]) => [path, hashBytes(bytes)]));
    const byHash = new Map([...verbatim].map(([path, bytes]) => [hashes.get(path) ?? '', bytes]));
    const oids = await storeContents(git, [...byHash.keys()], byHash);
    const oidOf = (path: string): string =>
      converted.get(path) ?? oids.get(hashes.get(path) ?? '') ?? '';
    return withIndex(git, revision, async (index) => {
      // The approved mode lands, even where core.fileMode or core.symlinks would make git overlook it.
      await updateIndex(
        index,
        changes.map(({ path, new: next }) => ({
          path,
          new: next && { mode: next.mode, oid: oidOf(path) },
        })),
      );
      return index.run(['write-tree']);
    });
  }
}
