import { hashOf } from '@coppice/core/base';
import {
  type Base,
  between,
  type Change,
  databasesOf,
  fileChanges,
  hashesOf,
  isScriptPath,
  type Revisions,
  scriptPathOf,
} from '@coppice/core/content';
import { type Checkpoint, currentContent, netChanges } from '@coppice/core/plan';
import type { Difference } from '@coppice/core/reuse';
import { loadChain, loadCheckpoints } from '@coppice/db';
import { diffTrees, editBetweenTrees, writeTree } from '../git/objects';
import type { View } from '../git/view';
import { fromDisk, toDisk } from '../git/view';
import { withoutLandedSql } from './landed-sql';
import { describeEdit } from './patches';
import type { PlanContent } from './plan-content';

/** Compares the content that a run once started from with the content that is there now. */
export class Differences {
  private readonly known = new Map<string, Checkpoint>();
  private hasLoadedAll = false;
  private readonly drifts = new Map<string, Difference[] | undefined>();

  constructor(private readonly present: PlanContent) {}

  async chainTo(id: string | null): Promise<Checkpoint[]> {
    const { db, plan } = this.present;
    const remember = (checkpoints: readonly Checkpoint[]): void => {
      for (const checkpoint of checkpoints) this.known.set(checkpoint.id, checkpoint);
    };
    if (id && !this.known.has(id)) remember(this.present.chain);
    if (id && !this.known.has(id) && !this.hasLoadedAll) {
      remember(await loadCheckpoints(db, plan.id));
      this.hasLoadedAll = true;
    }
    const chain: Checkpoint[] = [];
    for (let next = id; next; next = chain.at(-1)?.parentId ?? null) {
      if (!this.known.has(next)) remember(await loadChain(db, next));
      const checkpoint = this.known.get(next);
      if (!checkpoint) throw new Error(`The checkpoint ${next} is missing.`);
      chain.push(withoutLandedSql(plan, checkpoint));
    }
    return chain.reverse();
  }

  private async compare(then: Revisions, now: Revisions): Promise<Difference[] | undefined> {
    const { resources, plan } = this.present;
    const [current, earlier] = [await this.present.view(), await resources.find(then)];
    if ('lost' in earlier) return undefined;
    const files = await diffTrees(resources.mirror.git, earlier.commit, current.commit);
    const databases = databasesOf(plan.spec.project).filter(({ name }) => then[name] !== now[name]);
    return [
      ...files.map((it) => ({ path: fromDisk(current, it.path), listed: !it.old || !it.new })),
      ...databases.map((it) => ({ path: scriptPathOf(it), listed: false })),
    ];
  }

  private async driftSince(revisions: Revisions): Promise<Difference[] | undefined> {
    const current = currentContent(this.present.plan).revisions;
    const key = hashOf(revisions);
    if (key === hashOf(current)) return [];
    if (!this.drifts.has(key)) this.drifts.set(key, await this.compare(revisions, current));
    return this.drifts.get(key);
  }

  /** How some files differ between an earlier base and the present content, as a patch. */
  async patchSince(from: Base, paths: readonly string[]): Promise<string> {
    const { resources, plan, content, loadContents } = this.present;
    const earlier = await resources.find(from.revisions);
    if ('lost' in earlier) return '';
    const { git } = resources.mirror;
    const wanted = new Set(paths);
    const store = async (view: View, all: Change[]): Promise<string> => {
      const changes = fileChanges(plan.spec.project, all).filter(({ path }) => wanted.has(path));
      const placed = changes.map((change) => ({ ...change, path: toDisk(view, change.path) }));
      return writeTree(git, view.commit, placed, await loadContents(hashesOf(changes)));
    };
    const view = await this.present.view();
    const then = netChanges(await this.chainTo(from.checkpoint));
    const edit = await editBetweenTrees(
      git,
      await store(earlier, then),
      await store(view, content),
      (path) => wanted.has(fromDisk(view, path)),
    );
    const sql = between(then, content).filter(
      ({ path }) => wanted.has(path) && isScriptPath(plan.spec.project, path),
    );
    return describeEdit(
      {
        changes: [
          ...edit.changes.map((change) => ({ ...change, path: fromDisk(view, change.path) })),
          ...sql,
        ],
        contents: new Map([...edit.contents, ...(await loadContents(hashesOf(sql)))]),
      },
      1,
    );
  }

  /** Undefined if an old revision is gone, so that nothing can be said. */
  async since(from: Base, content: readonly Change[]): Promise<Difference[] | undefined> {
    const drift = await this.driftSince(from.revisions);
    if (!drift) return undefined;
    const then = netChanges(await this.chainTo(from.checkpoint));
    const [before, after] = (drift.length > 0 ? [then, content] : []).map(
      (changes) => new Set(changes.map(({ path }) => path)),
    );
    const isFile = (path: string): boolean => !isScriptPath(this.present.plan.spec.project, path);
    // Where both contents replace a file, it does not matter what the revisions have there.
    const showing = drift.filter(
      ({ path }) => !isFile(path) || !before?.has(path) || !after?.has(path),
    );
    const own = between(then, content).map((it) => ({
      path: it.path,
      listed: isFile(it.path) && (!it.old || !it.new),
    }));
    return [...own, ...showing];
  }
}
