import type { Mutation, Query, QueryClient } from '@tanstack/react-query';

/** The time between two reads, which grows for as long as changes keep coming. */
const PACES = {
  /** What is being printed is small, and is read by nothing but its own panel. */
  instant: { firstMs: 40, longestMs: 100 },
  brisk: { firstMs: 120, longestMs: 750 },
  /** For what a running plan seldom changes, though it sends a notice with each entry of its journal. */
  calm: { firstMs: 1000, longestMs: 2000 },
};
export type Pace = keyof typeof PACES;

/** How long a person's own request may hold back the reads that notices call for, apart from output's. */
const HOLD_MS = 500;

export const changesPage = ({ meta }: Pick<Mutation, 'meta'>): boolean => !meta?.keepsQueries;

interface Batch {
  stale: Set<Query>;
  readAt: number;
  gap: number;
  timer?: ReturnType<typeof setTimeout>;
}

const emptyBatch = (): Batch => ({ stale: new Set(), readAt: Number.NEGATIVE_INFINITY, gap: 0 });

/** Decides when stale queries are read again. A lone change shows at once, and a flow of them in batches. */
export class Refresher {
  private readonly batches: Record<Pace, Batch> = {
    instant: emptyBatch(),
    brisk: emptyBatch(),
    calm: emptyBatch(),
  };

  constructor(private readonly queries: QueryClient) {}

  readSoon(query: Query, pace: Pace): void {
    const batch = this.batches[pace];
    if (batch.stale.size === 0) {
      const { firstMs, longestMs } = PACES[pace];
      const wait = batch.readAt + batch.gap - performance.now();
      batch.gap = wait > 0 ? Math.min(batch.gap * 1.5, longestMs) : firstMs;
      this.schedule(batch, wait);
    }
    batch.stale.add(query);
  }

  /** This also answers every notice that has come so far. */
  readAllNow(): void {
    for (const batch of Object.values(this.batches)) {
      if (batch.stale.size > 0) this.close(batch);
    }
    for (const query of this.queries.getQueryCache().getAll()) {
      // A read under way may hang, so it is started again where the library can do that.
      const canRestart = query.isActive() && query.state.data !== undefined;
      void (canRestart ? this.invalidate(query, true) : this.read(query));
    }
  }

  private schedule(batch: Batch, wait: number): void {
    batch.timer = setTimeout(() => this.flush(batch), Math.max(wait, 0));
  }

  /** The notice of a person's own change comes just before its answer, which has everything read. */
  private timeToHold(): number {
    const requests = this.queries
      .getMutationCache()
      .findAll({ status: 'pending', predicate: changesPage });
    const ages = requests.map(({ state }) => Date.now() - state.submittedAt);
    return ages.length > 0 ? HOLD_MS - Math.max(...ages) : 0;
  }

  private flush(batch: Batch): void {
    const hold = batch === this.batches.instant ? 0 : this.timeToHold();
    if (hold > 0) {
      this.schedule(batch, hold);
      return;
    }
    for (const query of batch.stale) void this.read(query);
    this.close(batch);
  }

  private close(batch: Batch): void {
    clearTimeout(batch.timer);
    batch.stale.clear();
    batch.readAt = performance.now();
  }

  /**
   * A read that is under way may have started before the change, so it is left to finish and then
   * repeated. Cancelling it instead would starve a slow read under a steady flow of notices.
   */
  private async read(query: Query): Promise<void> {
    if (query.state.fetchStatus === 'fetching') await query.promise?.catch(() => undefined);
    await this.invalidate(query, false);
  }

  private invalidate(query: Query, cancelRefetch: boolean): Promise<void> {
    const predicate = (other: Query): boolean => other === query;
    return this.queries.invalidateQueries({ predicate }, { cancelRefetch });
  }
}
