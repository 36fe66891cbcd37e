import type { PathTest } from '@coppice/core/base';
import type { Base } from '@coppice/core/content';
import { type Change, combine, fileChanges, landingChanges } from '@coppice/core/content';
import type { DecisionTree } from '@coppice/core/decisions';
import type { Settings } from '@coppice/core/definitions';
import type { Outcome, Report, Source } from '@coppice/core/lifecycle';
import type { CommandRecord } from '@coppice/core/plan';
import {
  baseForStep,
  type Checkpoint,
  currentContent,
  type NewJournalRow,
  netChanges,
  type Plan,
  type Step,
} from '@coppice/core/plan';
import { type Db, loadBlobs, type NewCheckpoint, newId, saveBlobs } from '@coppice/db';
import type { Edit, LoadContents } from '../files/edits';
import type { View } from '../git/view';
import type { LiveSink } from '../isolation/live-text';
import type { ProjectResources } from '../resources/project-resources';
import type { PlanContent } from '../reuse/plan-content';
import type { ReplayIo } from '../reuse/replayed';
import type { Sandbox } from '../workspace/sandbox';
import type { Hold } from './hold';
import type { Machine } from './machine';
import { giveBackSandbox, takeSandbox } from './plan-sandbox';

/** Where a step stands that is ahead of its turn. */
export interface Ahead {
  key: string;
  base: Base;
  isUnsettled: PathTest;
}

/**
 * Work on a held plan, with one sandbox. A phase has one job, on the plan's own content. Each step
 * that is ahead of its turn has another, on content of its own.
 */
export class Job implements PlanContent {
  readonly machine: Machine;
  readonly tree: DecisionTree;
  readonly settings: Settings;
  readonly resources: ProjectResources;
  readonly signal: AbortSignal;
  readonly live: LiveSink;
  ahead: Ahead | undefined;
  private box: Sandbox | undefined;
  /** How much of the chain the sandbox's files reflect. */
  private synced = 0;
  private isChecking = false;
  /** What the sandbox holds in place of the content, while a run is replayed in it. */
  private staged: Change[] | undefined;

  /** `chain` is the checkpoints that lead to its content. */
  constructor(
    readonly hold: Hold,
    public chain: Checkpoint[],
  ) {
    this.machine = hold.machine;
    this.tree = hold.tree;
    this.settings = hold.settings;
    this.resources = hold.resources;
    this.signal = hold.signal;
    this.live = hold.feed.sink(
      () =>
        this.ahead?.key ??
        this.plan.steps.find(({ status, isAhead }) => status === 'running' && !isAhead)?.key ??
        null,
    );
  }

  get plan(): Plan {
    return this.hold.plan;
  }

  get held(): boolean {
    return this.hold.held;
  }

  get db(): Db {
    return this.machine.store.db;
  }

  moveAhead(ahead: Ahead, chain: Checkpoint[]): void {
    this.ahead = ahead;
    this.chain = chain;
    this.synced = -1;
  }

  /** What a run of the step starts from in this job. */
  baseFor(key: string): Base {
    return this.ahead?.base ?? baseForStep(this.plan, key);
  }

  readonly loadContents: LoadContents = (hashes) => loadBlobs(this.db, hashes);

  /** The content as changes to the base revisions. For a child, that includes its parent's. */
  get content(): Change[] {
    return netChanges(this.chain);
  }

  /** What commands see. The root's checks must not pass by a change that stays behind. */
  get shown(): Change[] {
    const { spec, parentId } = this.plan;
    if (this.staged) return this.staged;
    return this.isChecking && !parentId ? landingChanges(spec.project, this.content) : this.content;
  }

  /** What this plan itself has changed. */
  get changeset(): Change[] {
    return netChanges(this.chain.filter((checkpoint) => checkpoint.planId === this.plan.id));
  }

  step(key: string): Step {
    const step = this.plan.steps.find((candidate) => candidate.key === key);
    if (!step) throw new Error(`The plan has no step "${key}".`);
    return step;
  }

  /** For each of the paths that a step of this plan has changed, the last step that did. */
  sourcesOf(paths: readonly string[], except?: string, chain = this.chain): Source[] {
    if (paths.length === 0) return [];
    const wanted = new Set(paths);
    const writers = new Map<string, string>();
    for (const { planId, step, changes } of chain) {
      if (planId !== this.plan.id || !step || step === except) continue;
      for (const { path } of changes) if (wanted.has(path)) writers.set(path, step);
    }
    return [...writers].map(([path, step]) => [step, path]);
  }

  /** What `alongside` writes is stored together with the report, or not at all. */
  report(report: Report, alongside?: (db: Db) => Promise<void>): Promise<Outcome> {
    return this.hold.report(report, this.chain, alongside);
  }

  /**
   * Journals a tool's result together with the edit that it made to the sandbox. Rolling back to
   * just before the edit keeps the journal up to `before`.
   */
  async appendEdit(row: NewJournalRow, edit: Edit, before: number): Promise<number> {
    const { plan } = this;
    const step = this.step(row.step ?? '');
    const mark = (
      trigger: 'on_tool_write' | 'on_tool_write_complete',
      parentId: string | null,
    ) => ({
      id: newId(),
      parentId,
      trigger,
      offered: !this.ahead && this.settings['core.checkpoints.auto_create_on'].includes(trigger),
      run: row.run,
      step: step.key,
      decisionId: step.decisionId,
    });
    const first = {
      ...mark('on_tool_write', this.ahead ? null : currentContent(plan).checkpoint),
      seq: Math.max(before, step.startedSeq ?? 0),
      changes: [],
    };
    const second = {
      ...mark('on_tool_write_complete', first.id),
      seq: null,
      changes: edit.changes,
    };
    const checkpoints: NewCheckpoint[] = [first, second];

    const seq = await this.hold.append({
      ...row,
      checkpoints,
      contents: edit.contents,
      isAhead: this.ahead !== undefined,
    });
    this.chain.push(
      ...checkpoints.map((it) => ({
        ...it,
        seq: it.seq ?? seq,
        planId: plan.id,
        version: null,
        at: Date.now(),
      })),
    );
    this.box?.tree.accept(fileChanges(plan.spec.project, edit.changes));
    this.synced = this.chain.length;
    return seq;
  }

  /** Lends the sandbox for work that no checkpoint records. It starts with `content`. */
  async withStage<Result>(
    content: Change[],
    work: (io: ReplayIo) => Promise<Result>,
  ): Promise<Result> {
    const { signal, loadContents } = this;
    const show = (changes: Change[] | undefined): void => {
      this.staged = changes;
      this.synced = -1;
    };
    show(content);
    try {
      const workspace = await this.sandbox();
      const stage = async ({ changes, contents }: Edit): Promise<void> => {
        await saveBlobs(this.db, contents);
        workspace.tree.accept(fileChanges(this.plan.spec.project, changes));
        this.staged = combine([...this.shown, ...changes]);
      };
      return await work({ workspace, signal, loadContents, stage });
    } finally {
      show(undefined);
    }
  }

  /** Lends a clean sandbox that holds the plan's base, with none of its own changes. */
  async withBase<Result>(work: (sandbox: Sandbox) => Promise<Result>): Promise<Result> {
    this.staged = netChanges(this.chain.filter(({ planId }) => planId !== this.plan.id));
    try {
      return await work(await this.sandbox({ forChecks: true }));
    } finally {
      this.staged = undefined;
    }
  }

  /** The files that the plan is built on. */
  view(): Promise<View> {
    return this.resources.view(currentContent(this.plan).revisions);
  }

  private makeSandbox(): Promise<Sandbox> {
    const { machine, plan, settings, resources, signal, live } = this;
    return takeSandbox(machine, plan, settings, resources, {
      signal,
      live,
      shownChanges: () => this.shown,
      ownChanges: () => this.changeset,
    });
  }

  /** The sandbox, holding the plan's content. One `forChecks` has nothing left from earlier commands. */
  async sandbox({ forChecks = false } = {}): Promise<Sandbox> {
    const isNew = this.box === undefined;
    const isStale = this.synced < this.chain.length || this.isChecking;
    this.isChecking = forChecks;
    this.box ??= await this.makeSandbox();
    if (!this.box.isIsolated && this.plan.isolated) await this.report({ type: 'ran_unisolated' });
    if (forChecks) this.box.beginRun();
    const { tree } = this.box;
    const files = (): Change[] => fileChanges(this.plan.spec.project, this.shown);
    const reset = async (view: View): Promise<void> => tree.reset(view, files(), this.loadContents);
    if (isNew || forChecks) {
      await reset(await this.view()).catch(async () => {
        // The tree has already started over once, so the damage is in the mirror.
        await this.resources.mirror.discard();
        await reset(await this.view());
      });
    } else {
      tree.requirePresence();
      if (isStale) await tree.moveTo(files(), this.loadContents);
    }
    this.synced = this.chain.length;
    return this.box;
  }

  /** Runs the project's setup in the sandbox, if that is due. Returns its record if it failed. */
  async setUp(sandbox: Sandbox, how?: { insist: boolean }): Promise<CommandRecord | undefined> {
    const { ran, failed } = await sandbox.setUp(how);
    if (ran) await this.hold.append({ run: null, step: null, entry: { kind: 'setup', ...ran } });
    return failed;
  }

  async release(): Promise<void> {
    await giveBackSandbox(this.machine, this.plan, this.box);
  }
}
