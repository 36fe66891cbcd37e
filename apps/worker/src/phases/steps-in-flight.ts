import type { Step } from '@coppice/core/plan';
import { stepsThatMayGoAhead } from '@coppice/core/plan';
import type { Stop } from '../run/outcome';
import { LeaseLost } from '../run/outcome';
import type { Accepted } from './going-ahead';
import { findAccepted, goAhead } from './going-ahead';
import { Job } from './job';
import { findBudgetWait, reportStop, toPlanError } from './open-run';
import type { Rebuilder, StepStart } from './rebuild';
import { mustStart, restartStep, runStep } from './run-step';

/** How often to look for a reply to one step, while others work. */
const LOOK_MS = 300;
const SHORTEST_RETRY_MS = 5000;
/** So many failures most likely have one cause, so no further step is started ahead. */
const MAX_FAILURES = 2;

/** A stop that would be every step's, such as the budget's. The plan is told of it once no step runs. */
interface SharedStop {
  stop: Stop;
  /** For an outage. */
  until?: number;
}

/** The steps that a worker has under way for one plan: the first unfinished one, and some ahead of their turn. */
export class StepsInFlight {
  private readonly running = new Map<string, Promise<void>>();
  private readonly shared = new Map<string, SharedStop>();
  private readonly keptBack = new Set<string>();
  private readonly idleJobs: Job[] = [];
  private inTurn: string | undefined;
  private failures = 0;
  private thrown: { error: unknown } | undefined;
  private hasNews = false;
  private wake = (): void => {};

  constructor(
    private readonly job: Job,
    private readonly rebuild: Rebuilder,
  ) {}

  readonly has = (key: string): boolean => this.running.has(key);

  private get hasRoom(): boolean {
    return this.running.size < this.job.settings['plan.step-concurrency'];
  }

  /** Whether the phase's own job can take the next step. */
  get isFree(): boolean {
    return this.inTurn === undefined && this.hasRoom;
  }

  private mayWork({ key, stop, summary, status }: Step): boolean {
    const hasEnded = status === 'running' && summary !== null;
    return !this.has(key) && !stop && !hasEnded && !this.shared.has(key);
  }

  private launch(key: string, work: () => Promise<void>): void {
    const done = work()
      .catch((error) => {
        this.thrown ??= { error };
      })
      .finally(() => {
        this.running.delete(key);
        if (this.inTurn === key) this.inTurn = undefined;
        this.hasNews = true;
        this.wake();
      });
    this.running.set(key, done);
  }

  /** Starts the first unfinished step, on the plan's own content. `start` is given if its earlier work does not hold. */
  startInTurn(step: Step, start: StepStart | undefined): void {
    const { job } = this;
    const { key } = step;
    if (!start && (!this.mayWork(step) || (step.isAhead && step.status === 'running'))) return;
    this.inTurn = key;
    this.launch(key, async () => {
      if (start || (await mustStart(job, step)))
        await job.report({ type: 'step_started', key, sources: [], ...start });
      await this.work(job, key);
    });
  }

  private *candidates(): Generator<Step> {
    const { plan, tree } = this.job;
    yield* plan.steps.filter(({ isAhead, status }) => isAhead && status === 'running');
    if (this.shared.size > 0 || this.failures >= MAX_FAILURES) return;
    for (const step of stepsThatMayGoAhead(plan, tree)) {
      // Earlier work is amended only in its turn, since it would else be paid for twice.
      const isUntouched = step.summary === null && !step.note && !step.isSentBack;
      if ((!step.run || isUntouched) && !this.keptBack.has(step.key)) yield step;
    }
  }

  startAhead(): void {
    for (const step of this.hasRoom ? this.candidates() : []) {
      if (this.mayWork(step)) {
        const accepted = findAccepted(this.job);
        this.launch(step.key, () => this.workAhead(step, accepted));
      }
      if (!this.hasRoom) return;
    }
  }

  private async workAhead(step: Step, accepted: Accepted): Promise<void> {
    const job = this.idleJobs.pop() ?? new Job(this.job.hold, []);
    let isClean = false;
    try {
      if (await goAhead(job, step, accepted)) await this.work(job, step.key);
      else this.keptBack.add(step.key);
      const { summary, ignored } = job.step(step.key);
      isClean = summary !== null && ignored.length === 0;
    } finally {
      // The next step must not find ignored files that its turn would not give it.
      if (isClean) this.idleJobs.push(job);
      else await job.release();
    }
  }

  private async work(job: Job, key: string): Promise<void> {
    const stop = await runStep(job, key, this.rebuild);
    if (stop?.kind === 'failed') {
      if (job.hold.hasLostMirror || job.signal.aborted) throw stop.error;
      this.failures += 1;
    }
    if (stop) await this.recordStop(job, key, stop);
  }

  /** Ahead of its turn, a failure may come of work that is missing, so it counts only if it comes again. */
  private async recordStop(job: Job, key: string, stop: Stop): Promise<unknown> {
    const setAside = (why: string) => job.report({ type: 'step_set_aside', key, why });
    switch (stop.kind) {
      case 'unavailable':
        return this.shared.set(key, {
          stop,
          until: Date.now() + Math.max(stop.afterMs ?? 0, SHORTEST_RETRY_MS),
        });
      case 'waiting': {
        const { wait } = stop;
        if (wait.for === 'budget') return this.shared.set(key, { stop });
        // A decision that met its gate has left the step waiting already.
        return wait.for === 'approval' || job.report({ type: 'step_stopped', key, stop: { wait } });
      }
      case 'needs_paths':
        return job.report({
          type: 'paths_requested',
          key,
          paths: stop.paths,
          reason: stop.reason,
          hash: stop.hash,
        });
      case 'too_early':
        return setAside(`It has come to ${stop.path}, which one of them may change.`);
      case 'start_over':
        return job.ahead ? setAside('It wants to start over.') : restartStep(job, key);
      case 'needs_revision':
        return job.ahead ? setAside(stop.findings) : reportStop(job, stop);
      case 'failed':
        return job.ahead
          ? setAside(stop.error.message)
          : job.report({ type: 'step_stopped', key, stop: { error: toPlanError(stop.error) } });
    }
  }

  /** An outage comes first, since only the plan can wait for a time. The budget is of no use to a plan that has failed. */
  private async rest(): Promise<void> {
    const { job } = this;
    const stopped = job.plan.steps.filter(({ stop }) => stop);
    const shared = [...this.shared.values()].map(({ stop }) => stop);
    const hasFailed = stopped.some(({ status }) => status === 'failed');
    const stop =
      (!hasFailed && shared.find(({ kind }) => kind === 'unavailable')) ||
      (stopped.length === 0 && shared[0]);
    if (stop) await reportStop(job, stop);
    else await job.report({ type: 'steps_stopped', keys: stopped.map(({ key }) => key) });
  }

  private async awaitNews(): Promise<void> {
    const isWatching = this.shared.size > 0 || this.job.plan.steps.some(({ stop }) => stop);
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (isWatching) timer = setTimeout(resolve, LOOK_MS);
    });
    clearTimeout(timer);
    if (this.hasNews) return;
    const { hold } = this.job;
    await hold.refresh();
    for (const [key, { until }] of this.shared) {
      const isOver =
        until === undefined ? !findBudgetWait(await hold.spending()) : until <= Date.now();
      if (isOver) this.shared.delete(key);
    }
  }

  /** Waits until there may be more to start. If nothing is under way, the plan rests. */
  async next(): Promise<void> {
    if (!this.hasNews) await (this.running.size > 0 ? this.awaitNews() : this.rest());
    this.hasNews = false;
    if (this.thrown) throw this.thrown.error;
  }

  /** Stops what is still under way. A model's reply that is on its way is kept for the next job. */
  async close(): Promise<void> {
    const { job } = this;
    const steps = job.plan.steps.filter(({ key }) => this.has(key));
    if (steps.length > 0)
      job.hold.abort(new LeaseLost(steps.flatMap(({ run }) => run?.journal ?? [])));
    await Promise.all(this.running.values());
    await Promise.all(this.idleJobs.map((it) => it.release()));
  }
}
