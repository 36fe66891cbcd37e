import {
  type Base,
  between,
  type Change,
  type Checkpoint,
  contentOf,
  type Difference,
} from '@coppice/core';
import { loadChain, loadCheckpoints, netChanges } from '@coppice/db';
import type { Job } from '../job';
import { diffTrees, type TreeChange } from '../resources/git/objects';

/** Compares the content that a run once started from with the content that is there now. */
export class Differences {
  private readonly known = new Map<string, Checkpoint>();
  private readonly drifts = new Map<string, TreeChange[] | undefined>();

  constructor(private readonly job: Job) {}

  async chainTo(id: string | null): Promise<Checkpoint[]> {
    const { db, plan } = this.job;
    const remember = (checkpoints: Checkpoint[]): void => {
      for (const checkpoint of checkpoints) this.known.set(checkpoint.id, checkpoint);
    };
    if (id && this.known.size === 0) remember(await loadCheckpoints(db, plan.id));
    const chain: Checkpoint[] = [];
    for (let next = id; next; next = chain.at(-1)?.parentId ?? null) {
      if (!this.known.has(next)) remember(await loadChain(db, next));
      const checkpoint = this.known.get(next);
      if (!checkpoint) throw new Error(`The checkpoint ${next} is missing.`);
      chain.push(checkpoint);
    }
    return chain.reverse();
  }

  private async driftSince(revision: string): Promise<TreeChange[] | undefined> {
    const { mirror, plan } = this.job;
    const current = contentOf(plan).revision;
    if (revision === current) return [];
    if (!this.drifts.has(revision)) {
      await mirror.require(current);
      const exists = await mirror.obtain(revision);
      this.drifts.set(
        revision,
        exists ? await diffTrees(mirror.git, revision, current) : undefined,
      );
    }
    return this.drifts.get(revision);
  }

  /** Undefined if the old revision is gone, so that nothing can be said. */
  async since(from: Base, content: readonly Change[]): Promise<Difference[] | undefined> {
    const drift = await this.driftSince(from.revision);
    if (!drift) return undefined;
    const then = netChanges(await this.chainTo(from.checkpoint));
    const [before, after] = [then, content].map(
      (changes) => new Set(changes.map(({ path }) => path)),
    );
    // Where both contents replace a path, it does not matter what the revisions have there.
    const showing = drift.filter(({ path }) => !before?.has(path) || !after?.has(path));
    return [...between(then, content), ...showing].map((it) => ({
      path: it.path,
      listed: !it.old || !it.new,
    }));
  }
}
