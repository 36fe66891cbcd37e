import { hashOf } from '@coppice/core/base';
import type { Entry } from '@coppice/core/plan';
import type { SideJob, Store } from '@coppice/db';
import { loadBlobs, saveMissingBlobs, saveSideJobEntries } from '@coppice/db';
import type { Contents } from '../files/edits';
import type { Attachments, DecisionOutcome, LogRow, RunLog } from '../run/run-io';

/** The log of a side job's run. It is kept in the job's row, since the plan's journal is its lease holder's. */
export class SideLog implements RunLog {
  readonly name: string;

  constructor(
    private readonly store: Store,
    private readonly job: SideJob,
  ) {
    this.name = job.id;
  }

  get position(): number {
    return this.job.entries.length;
  }

  async load(): Promise<LogRow[]> {
    return this.job.entries.map((entry, index) => ({ seq: index + 1, entry }));
  }

  loadContents(hashes: string[]): Promise<Contents> {
    return loadBlobs(this.store.db, hashes);
  }

  async append(entry: Entry, { contents }: Attachments = {}): Promise<number> {
    if (contents) await saveMissingBlobs(this.store.db, contents);
    this.job.entries.push(entry);
    await saveSideJobEntries(this.store, this.job);
    return this.position;
  }

  async recordDecision(): Promise<DecisionOutcome> {
    return { kind: 'refused', advice: 'Nothing is decided here.' };
  }

  withdrawDecision(): Promise<DecisionOutcome> {
    return this.recordDecision();
  }

  isGated(): boolean {
    return false;
  }

  nameCall(...parts: (string | number)[]): string {
    return hashOf([this.name, ...parts]);
  }

  changedPaths(): string[] {
    return [];
  }
}
