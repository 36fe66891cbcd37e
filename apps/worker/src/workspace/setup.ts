import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { foldersOf, hashOf, isWithin, matching } from '@coppice/core/base';
import type { CommandRecord } from '@coppice/core/plan';
import { execa } from 'execa';
import type { LoadContents } from '../files/edits';
import { isUnused, unusedIn } from '../files/expiry';
import { destroy, Folder } from '../files/folder';
import { inTurn } from '../process/turns';
import type { WorkTree } from './work-tree';

const MAX_STORED_SETUPS = 8;

export interface Setup {
  inputs: string[];
  /** Whatever else the result depends on, such as the command. */
  recipe: unknown;
  /** A result that may hold something of a plan's unapproved changes serves only that plan's tree. */
  owner: string;
  run: () => Promise<CommandRecord>;
}

async function copy(from: string, to: string): Promise<void> {
  await execa(
    'cp',
    process.platform === 'linux' ? ['-a', '--reflink=auto', from, to] : ['-RPp', from, to],
  );
}

function contentOnDisk(tree: WorkTree): Set<string> {
  return new Set([...tree.fingerprints().keys()].map((path) => tree.onDisk(path)));
}

/** What setup made, as paths of the disk: ignored ones, and new folders that the repository forgot to ignore. */
async function findOutputs(tree: WorkTree): Promise<string[]> {
  const content = contentOnDisk(tree);
  const parts = tree.view.parts.map(({ folder }) => folder);
  const known = new Set([...parts, ...[...content].flatMap(foldersOf)]);
  const { changed, ignored } = await tree.status(true);
  const newFolder = (path: string): string | undefined =>
    foldersOf(path).find((it) => !known.has(it));
  const folders = [...new Set(changed.flatMap((path) => newFolder(path) ?? []))];
  const isLoose = (path: string): boolean => !folders.some((folder) => isWithin(path, folder));
  const paths = ignored.map((path) => path.replace(/\/$/, '')).filter(isLoose);
  return [...folders, ...paths].filter((path) => !content.has(path) && !known.has(path));
}

/** Results of `setup`, kept by its command and the content of its inputs. */
export class SetupCache {
  constructor(private readonly folder: string) {}

  private async store(key: string, tree: WorkTree, outputs: string[]): Promise<void> {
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

  keyOf(tree: WorkTree, { inputs, recipe }: Setup): string {
    const isInput = matching(inputs);
    const prints = [...tree.fingerprints()]
      .filter(([path]) => isInput(path) || isInput(tree.onDisk(path)))
      .sort();
    return hashOf([tree.mirror.locations, tree.view.folder, recipe, prints]);
  }

  /** Puts the setup's result in the tree. Returns the command's record if it had to run. */
  async provide(
    tree: WorkTree,
    setup: Setup,
    load: LoadContents,
  ): Promise<CommandRecord | undefined> {
    const shared = this.keyOf(tree, setup);
    const own = hashOf([shared, setup.owner]);
    const previous = tree.setupKey;
    if (previous === shared || previous === own) return undefined;
    const isPure = tree.changedPaths().every(matching(setup.inputs));
    const key = isPure || existsSync(join(this.folder, shared)) ? shared : own;
    if (previous || tree.soiled) await tree.restore(load, true);

    const record = await inTurn(key, async () => {
      tree.soiled = true;
      if (await this.fetch(key, tree)) return undefined;
      const ran = await setup.run();
      if (ran.failure) return ran;
      const outputs = await findOutputs(tree);
      await tree.exclude(outputs);
      await this.store(key, tree, outputs);
      await tree.restore(load);
      return ran;
    });
    if (record?.failure) {
      // The last good result serves an actor better than none, while it mends what broke setup.
      await tree.restore(load, true);
      tree.soiled = true;
      if (previous && (await inTurn(previous, () => this.fetch(previous, tree))))
        tree.setupKey = previous;
      return record;
    }
    // What setup made is no step's work.
    await tree.ignoredFiles.findWritten((await tree.status(true)).ignored);
    tree.setupKey = key;
    tree.soiled = false;
    if (record) await inTurn(this.folder, () => this.evict());
    return record;
  }
}
