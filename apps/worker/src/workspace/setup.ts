import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { foldersOf, hashOf, isWithin, matching } from '@coppice/core/base';
import { DEFAULT_SETUP_INPUTS } from '@coppice/core/definitions';
import type { CommandRecord } from '@coppice/core/plan';
import { execa } from 'execa';
import type { LoadContents } from '../files/edits';
import { isUnused, unusedIn } from '../files/expiry';
import { destroy, Folder } from '../files/folder';
import { inTurn } from '../process/turns';
import { namedPaths } from './named-paths';
import { contentOnDisk, hashReads, watchReads } from './setup-reads';
import type { SetupReads, SetupResult, WorkTree } from './work-tree';

const MAX_STORED_SETUPS = 8;

export interface Setup {
  command: string;
  /** The project's `setup_inputs`. With them, it does not matter what else setup reads. */
  declaredInputs: string[] | undefined;
  /** Whatever else the result depends on. */
  recipe: unknown;
  /** A result that may hold something of a plan's unapproved changes serves only that plan's tree. */
  owner: string;
  run: () => Promise<CommandRecord>;
}

export interface SetupRun extends SetupResult {
  record: CommandRecord;
}

async function copy(from: string, to: string): Promise<void> {
  await execa(
    'cp',
    process.platform === 'linux' ? ['-a', '--reflink=auto', from, to] : ['-RPp', from, to],
  );
}

/** What setup made, as paths of the disk: ignored ones, and new folders that the repository forgot to ignore. */
export async function findOutputs(tree: WorkTree): Promise<string[]> {
  const content = contentOnDisk(tree);
  const parts = tree.view.parts.map(({ folder }) => folder);
  const known = new Set([...parts, ...[...content.keys()].flatMap(foldersOf)]);
  const { changed, ignored } = await tree.status(true);
  const newFolder = (path: string): string | undefined =>
    foldersOf(path).find((it) => !known.has(it));
  const folders = [...new Set(changed.flatMap((path) => newFolder(path) ?? []))];
  const isLoose = (path: string): boolean => !folders.some((folder) => isWithin(path, folder));
  const paths = ignored.map((path) => path.replace(/\/$/, '')).filter(isLoose);
  return [...folders, ...paths].filter((path) => !content.has(path) && !known.has(path));
}

/** The names of the results that would hold for a tree's present content. */
class SetupKeys {
  /** The part that is known before the setup has run. */
  readonly prefix: string;
  private readonly content: Map<string, string>;
  /** What the plan has changed besides the inputs, as paths of the disk. */
  private readonly changed: string[];

  constructor(
    tree: WorkTree,
    private readonly setup: Setup,
  ) {
    const matches = matching(setup.declaredInputs ?? DEFAULT_SETUP_INPUTS);
    const named = namedPaths(setup.command);
    const isInput = (path: string): boolean =>
      named.has(path) || matches(path) || matches(tree.onDisk(path));
    const prints = [...tree.fingerprints()].filter(([path]) => isInput(path)).sort();
    // A result that was made without watching reads serves no project that relies on them.
    const recipe = [setup.command, setup.declaredInputs ?? null, setup.recipe];
    this.prefix = `${hashOf([tree.mirror.locations, tree.view.folder, recipe, prints])}-`;
    this.content = contentOnDisk(tree);
    this.changed = tree
      .changedPaths()
      .filter((path) => !isInput(path))
      .map((path) => tree.onDisk(path));
  }

  private sharedAndOwn(reads: SetupReads): [string, string] {
    const shared = hashReads(this.content, reads);
    return [this.prefix + shared, this.prefix + hashOf([shared, this.setup.owner])];
  }

  keyFor(reads: SetupReads): string {
    const [shared, own] = this.sharedAndOwn(reads);
    const read = new Set(reads.files);
    return this.changed.every((path) => read.has(path)) ? shared : own;
  }

  fit({ key, reads }: SetupResult): boolean {
    return key.startsWith(this.prefix) && this.sharedAndOwn(reads).includes(key);
  }
}

/** Results of `setup`, kept by its command, and the content of its inputs: those declared, or else all that it read. */
export class SetupCache {
  constructor(private readonly folder: string) {}

  private async store(
    { key, reads }: SetupResult,
    tree: WorkTree,
    outputs: string[],
  ): Promise<void> {
    const partial = join(this.folder, `${key}.partial`);
    const work = new Folder(join(partial, 'work'));
    await destroy(partial);
    await mkdir(work.root, { recursive: true });
    for (const path of outputs) {
      await work.makeRoomFor(path);
      await copy(join(tree.disk.root, path), join(work.root, path));
    }
    await copy(tree.home, join(partial, 'home'));
    await writeFile(join(partial, 'outputs.json'), JSON.stringify(outputs));
    await writeFile(join(partial, 'reads.json'), JSON.stringify(reads));
    await destroy(join(this.folder, key));
    await rename(partial, join(this.folder, key));
  }

  /** Returns false if no such result is stored. */
  private async fetch(key: string, tree: WorkTree): Promise<boolean> {
    const stored = join(this.folder, key);
    if (!existsSync(stored)) return false;
    try {
      const outputs: string[] = JSON.parse(await readFile(join(stored, 'outputs.json'), 'utf8'));
      const content = contentOnDisk(tree);
      for (const path of outputs) {
        if (
          [...foldersOf(path), path].some((it) => content.has(it)) ||
          (await tree.disk.stat(path))
        )
          continue;
        await tree.disk.makeRoomFor(path);
        await copy(join(stored, 'work', path), join(tree.disk.root, path));
      }
      await copy(`${stored}/home/.`, tree.home);
      await tree.exclude(outputs);
      await utimes(stored, new Date(), new Date());
      return true;
    } catch (error) {
      await destroy(stored);
      throw error;
    }
  }

  private async evict(): Promise<void> {
    const keys = (await readdir(this.folder)).filter((name) => !name.endsWith('.partial'));
    const used = await Promise.all(
      keys.map(async (key) => ({ key, at: (await stat(join(this.folder, key))).mtimeMs })),
    );
    for (const { key } of used.sort((a, b) => b.at - a.at).slice(MAX_STORED_SETUPS)) {
      await inTurn(key, () => destroy(join(this.folder, key)));
    }
  }

  async expire(since: Date): Promise<void> {
    for (const key of unusedIn(this.folder, since)) {
      const stored = join(this.folder, key);
      // It may have been used while this waited for its turn.
      await inTurn(key, async () => isUnused(stored, since) && destroy(stored));
    }
  }

  /** Whether a result is what the setup would give in this tree now. */
  holds(result: SetupResult, tree: WorkTree, setup: Setup): boolean {
    return new SetupKeys(tree, setup).fit(result);
  }

  private async find(keys: SetupKeys): Promise<SetupResult | undefined> {
    const names = existsSync(this.folder) ? await readdir(this.folder) : [];
    for (const key of names.filter((name) => name.startsWith(keys.prefix))) {
      // It may have been evicted since the listing.
      const text = await readFile(join(this.folder, key, 'reads.json'), 'utf8').catch(
        () => undefined,
      );
      const result = text ? { key, reads: JSON.parse(text) } : undefined;
      if (result && keys.fit(result)) return result;
    }
    return undefined;
  }

  /** Puts the setup's result in the tree. Returns the run if there had to be one. */
  async provide(tree: WorkTree, setup: Setup, load: LoadContents): Promise<SetupRun | undefined> {
    const keys = new SetupKeys(tree, setup);
    const previous = tree.setup;
    if (previous && keys.fit(previous)) return undefined;
    if (previous || tree.soiled) await tree.restore(load, true);

    const made = await inTurn(keys.prefix, async (): Promise<SetupResult | SetupRun> => {
      tree.soiled = true;
      const stored = await this.find(keys);
      if (stored && (await inTurn(stored.key, () => this.fetch(stored.key, tree)))) return stored;
      const { result: record, reads } = setup.declaredInputs
        ? { result: await setup.run(), reads: { files: [], folders: [] } }
        : await watchReads(tree, setup.run);
      const run = { key: keys.keyFor(reads), reads, record };
      if (record.failure) return run;
      const outputs = await findOutputs(tree);
      await tree.exclude(outputs);
      await inTurn(run.key, () => this.store(run, tree, outputs));
      await tree.restore(load);
      return run;
    });
    const run = 'record' in made ? made : undefined;
    if (run?.record.failure) {
      // The last good result serves an actor better than none, while it mends what broke setup.
      await tree.restore(load, true);
      tree.soiled = true;
      if (previous && (await inTurn(previous.key, () => this.fetch(previous.key, tree))))
        tree.setup = previous;
      return run;
    }
    // What setup made is no step's work.
    await tree.ignoredFiles.findWritten((await tree.status(true)).ignored);
    tree.setup = made;
    tree.soiled = false;
    if (run) await inTurn(this.folder, () => this.evict());
    return run;
  }
}
