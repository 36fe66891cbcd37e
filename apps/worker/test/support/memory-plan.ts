import {
  between,
  type Change,
  combine,
  hashPatch,
  pathsOf,
  textsFrom,
} from '@coppice/core/content';
import { DecisionTree } from '@coppice/core/decisions';
import {
  baseForStep,
  gatherStepInputs,
  isFinished,
  readsOfScript,
  stepsThatMayGoAhead,
  sumUpRun,
} from '@coppice/core/plan';
import { ignoredDifferences, judgeRun, lowestRung } from '@coppice/core/reuse';
import { simulate } from '../../../../packages/core/test/simulation';
import { makeCall } from '../../src/actors/tool-call';
import { toEdit } from '../../src/files/edits';
import { reuseRun } from '../../src/reuse/ladder';
import { describeEdit } from '../../src/reuse/patches';
import { replay } from '../../src/reuse/replay';
import { toRunScript } from '../../src/reuse/script';
import { stepTools } from '../../src/tools/toolsets';
import { MemoryIo } from './memory-io';
import { MemoryWorkspace, type WorkspaceOptions } from './memory-workspace';

// A plan's steps, done and corrected with no database or sandbox. The state machine, the judge, the
// tools and the rungs are the real ones. Only the loop of Execute that joins them is this file's.

const limits = { protected: [], writes: [] };
const SETTING = { limits, room: 30_000, strict: false };

/** Does a step with `call`, and returns its summary. `amendment` is null on a first run. */
export type StepActor = (given: {
  inputs;
  amendment;
  call(name: string, input: object): Promise<string>;
}) => Promise<string>;

export class MemoryPlan {
  /** The steps whose actor was called since the last correction. */
  asked: string[] = [];
  readonly wentAhead = new Set<string>();
  workspace: MemoryWorkspace;
  /** Whether differences count as a colleague's commits, in a plan with a required check. */
  hasTargetMoved = false;
  private readonly simulation = simulate('trusted');
  private readonly contents = new Map<string, Buffer>();
  private readonly runs = new Map();
  private content: Change[] = [];

  constructor(
    private readonly drafts: object[],
    private readonly actor: StepActor,
    private readonly options: WorkspaceOptions,
    /** Picks which of so many things ends next. With 0 each time, the steps run one by one. */
    private readonly choose: (among: number) => number = () => 0,
  ) {}

  get steps() {
    return this.simulation.plan().steps;
  }

  private report(type: string, more = {}) {
    const refusal = this.simulation.report(type, more);
    if (refusal) throw refusal;
  }

  async start() {
    this.simulation.runUntil(({ content }) => content.base);
    this.report('decided', { drafts: this.drafts, context: { run: 'run', step: null, hash: '' } });
    await this.execute();
    return this;
  }

  async correct(key: string, how: object) {
    const decisionId = this.simulation.inForce().find((it) => it.key === key).decision_id;
    const refusal = this.simulation.person('correct', {
      decisionId,
      mode: 'revert',
      strict: false,
      ...how,
    });
    if (refusal) throw refusal;
    this.simulation.claim();
    await this.execute();
  }

  private async execute() {
    const { simulation } = this;
    if (simulation.plan().strategy.request) this.report('strategy_settled', { summary: 'A plan' });
    this.report('strategy_finished', { estimate: null });
    simulation.claim();
    this.workspace = new MemoryWorkspace(this.options);
    this.content = [];
    this.asked = [];
    for (const { key } of this.steps) {
      for (let next = this.pickAhead(); next; next = this.pickAhead()) await this.runAhead(next);
      const changes = await this.take(key);
      this.content = combine([...this.content, ...changes]);
    }
  }

  private get tree() {
    return new DecisionTree(this.simulation.inForce());
  }

  private pickAhead(): string | undefined {
    const free = [...stepsThatMayGoAhead(this.simulation.plan(), this.tree)].filter(
      ({ run }) => !run,
    );
    return free[this.choose(free.length + 1) - 1]?.key;
  }

  /** In a workspace of its own, which has the work of the accepted steps alone. */
  private async runAhead(key: string) {
    const [own, plan] = [this.workspace, this.simulation.plan()];
    this.workspace = new MemoryWorkspace(this.options);
    for (const step of plan.steps.filter(isFinished)) await this.putInPlace(step.key);
    const aheadOn = baseForStep(plan, plan.steps.find((step) => !isFinished(step)).key);
    await this.ask(key, gatherStepInputs(plan, this.tree, key), { aheadOn });
    this.wentAhead.add(key);
    this.workspace = own;
  }

  /** Makes a step's changes, and its ignored files, again. */
  private putInPlace(key: string) {
    const setting = { ...SETTING, step: key, differences: [], hasTargetMoved: false };
    return replay(
      this.runs.get(key).script,
      { ...setting, isFinished: true, requiredChecks: [] },
      { ...this.io, workspace: this.workspace },
    );
  }

  private readonly io = {
    signal: new AbortController().signal,
    loadContents: async () => this.contents,
    stage: async (edit) => {
      for (const [hash, bytes] of edit.contents) this.contents.set(hash, bytes);
      this.workspace.accept(edit);
    },
  };

  private effectOf(changes: Change[]) {
    return changes.length > 0 ? hashPatch(changes, textsFrom(this.contents)) : null;
  }

  private remember(key: string, more: object) {
    const { id } = this.steps.find((it) => it.key === key).run;
    const [started, ended] = this.simulation.world.runs.filter((it) => (it.run ?? it).id === id);
    this.runs.set(key, {
      ...started.run,
      ...ended.result,
      summary: ended.summary,
      content: this.content,
      ...more,
    });
    return ended.result.changes;
  }

  private async take(key: string): Promise<Change[]> {
    const plan = this.simulation.plan();
    const inputs = gatherStepInputs(plan, this.tree, key);
    const run = plan.steps.find((it) => it.key === key).run && this.runs.get(key);
    if (!run) return this.ask(key, inputs, {});

    const moved = between(run.content, this.content);
    const differences = [
      ...moved.map((it) => ({ path: it.path, listed: !it.old || !it.new })),
      ...ignoredDifferences(run.base, baseForStep(plan, key)),
    ];
    const judgement = judgeRun(run, { inputs, differences, strict: false });
    const io = {
      ...this.io,
      workspace: this.workspace,
      pathsOfStep: async (step) => pathsOf(this.runs.get(step).changes),
      diffBases: async (paths) =>
        describeEdit({
          changes: moved.filter(({ path }) => paths.includes(path)),
          contents: this.contents,
        }),
    };
    const setting = { ...SETTING, step: key, differences, hasTargetMoved: this.hasTargetMoved };
    if (lowestRung(judgement, 'replay') === 'kept' && judgement.openSearches.length === 0) {
      await this.putInPlace(key);
      this.report('steps_kept', { kept: [{ key, changes: run.changes, uncertain: false }] });
      return run.changes;
    }
    const reuse = await reuseRun(
      { run, script: run.script, judgement, inputs, mayMerge: this.hasTargetMoved, choices: [] },
      setting,
      io,
    );
    if (reuse.rung === 'amended') return this.ask(key, inputs, reuse);
    const { script } = reuse;
    const effect = this.effectOf(combine(script.flatMap((it) => it.changes)));
    this.report('step_replayed', { key, how: reuse.rung, script, effect, usage: run.usage });
    return this.remember(key, { script });
  }

  private async ask(key: string, inputs, { changes = [], carryover = null, aheadOn = undefined }) {
    this.asked.push(key);
    const base = aheadOn ?? baseForStep(this.simulation.plan(), key);
    this.report('step_started', { key, sources: [], changes, carryover, aheadOn });
    const io = new MemoryIo(this.workspace);
    const task = { step: key, limits, tools: stepTools(inputs.plan) };
    const call = async (name: string, input: object) => {
      const setting = { room: SETTING.room, hash: '', reasoning: '', entries: [] };
      const {
        entry,
        observed,
        edit = toEdit([]),
      } = await makeCall(task, io, { id: 'call', name, input }, setting);
      await this.io.stage(edit);
      await io.log.append(entry, { observed, edit });
      return entry.output;
    };
    const summary = await this.actor({ inputs, amendment: carryover?.amendment ?? null, call });

    const { rows } = io.log;
    const own = sumUpRun(base, rows, [...changes, ...io.log.changes]);
    const result = { ...own, reads: [...readsOfScript(carryover?.script ?? []), ...own.reads] };
    this.report('step_finished', {
      key,
      summary,
      result,
      effect: this.effectOf(result.changes),
      sources: [],
    });
    const edits = rows.map(({ seq, edit }) => ({ seq, changes: edit.changes }));
    return this.remember(key, { script: toRunScript(carryover, { rows, edits }) });
  }
}
