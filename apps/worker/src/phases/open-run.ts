import { CoppiceError, hashOf } from '@coppice/core/base';
import { pathsOf } from '@coppice/core/content';
import type { Draft } from '@coppice/core/decisions';
import { passesUnasked } from '@coppice/core/definitions';
import type { Report } from '@coppice/core/lifecycle';
import { BAD_DECISION, MAX_CRASHES } from '@coppice/core/lifecycle';
import type { Entry, Plan, PlanError, Wait } from '@coppice/core/plan';
import { messagesFor, verdictOn, waitOfStep } from '@coppice/core/plan';
import type { Spending } from '@coppice/db';
import { loadRunEntries, saveMissingBlobs } from '@coppice/db';
import type { Contents } from '../files/edits';
import type { RunOutcome, Stop } from '../run/outcome';
import type {
  Attachments,
  DecisionOutcome,
  LogRow,
  PersonReply,
  RunIo,
  RunLog,
} from '../run/run-io';
import { runApart } from './confinement';
import type { Job } from './job';

// What a run is handed: the job's plan, journal and sandbox, behind the interfaces of `RunIo`.

export class JobLog implements RunLog {
  /** The keys of the messages that the run has been told. */
  readonly told = new Set<string>();

  constructor(
    private readonly job: Job,
    readonly name: string,
    private readonly step: string | null,
  ) {}

  get position(): number {
    return this.job.plan.journalSeq;
  }

  async load(): Promise<LogRow[]> {
    const rows = await loadRunEntries(this.job.db, this.job.plan, this.name);
    for (const { entry } of rows) this.noteMessage(entry);
    return rows;
  }

  private noteMessage(entry: Entry): void {
    if (entry.kind === 'prompt' && entry.message) this.told.add(entry.message);
  }

  loadContents(hashes: string[]): Promise<Contents> {
    return this.job.loadContents(hashes);
  }

  async append(
    entry: Entry,
    { observed, edit, contents, before = this.position }: Attachments = {},
  ): Promise<number> {
    if (contents) await saveMissingBlobs(this.job.db, contents);
    this.noteMessage(entry);
    const row = { run: this.name, step: this.step, entry, observed };
    return edit?.changes.length
      ? this.job.appendEdit(row, edit, before)
      : this.job.hold.append(row);
  }

  recordDecision(draft: Draft, entry: Entry, hash: string): Promise<DecisionOutcome> {
    const { name: run, step } = this;
    return this.decide({
      type: 'decided',
      drafts: [draft],
      context: { run, step, hash },
      result: { run, step, entry },
    });
  }

  withdrawDecision(key: string, entry: Entry): Promise<DecisionOutcome> {
    return this.decide({
      type: 'withdrawn',
      key,
      result: { run: this.name, step: this.step, entry },
    });
  }

  private async decide(report: Report): Promise<DecisionOutcome> {
    try {
      const { plan, journal } = await this.job.report(report);
      const step = plan.steps.find(({ key }) => key === this.step);
      const wait = step ? waitOfStep(step) : plan.status.waiting;
      return wait
        ? { kind: 'waiting', wait }
        : { kind: 'recorded', seq: journal.at(-1)?.seq ?? this.position };
    } catch (error) {
      if (!(error instanceof CoppiceError && error.code === BAD_DECISION)) throw error;
      return { kind: 'refused', advice: error.message };
    }
  }

  isGated(confidence: number | null): boolean {
    return !passesUnasked(this.job.plan.spec.profile.gates.decisions, confidence);
  }

  nameCall(...parts: (string | number)[]): string {
    return hashOf([this.job.plan.id, ...parts]);
  }

  changedPaths(): string[] {
    const own = this.job.chain.filter(({ run }) => run === this.name);
    return [...new Set(pathsOf(own.flatMap(({ changes }) => changes)))];
  }
}

function findReply(plan: Plan, hash: string): PersonReply | undefined {
  const verdict = verdictOn(plan, hash);
  const alike = plan.review.verdicts.filter(({ gate }) => gate === verdict?.gate);
  return verdict && { ...verdict, number: alike.indexOf(verdict) + 1 };
}

function describeOverrun({ budget, spent }: Spending): string | undefined {
  if (spent.model_calls >= budget.model_calls)
    return `${spent.model_calls} of ${budget.model_calls} model calls`;
  return spent.usd >= budget.usd ? `$${spent.usd.toFixed(2)} of $${budget.usd}` : undefined;
}

export function findBudgetWait(spending: Spending): Wait | undefined {
  const used = describeOverrun(spending);
  return used
    ? { for: 'budget', reason: `The budget is used up: ${used}. Raise it to go on.` }
    : undefined;
}

/** `name` is what the run's entries are journalled under. `step` is null in Strategize. */
export async function openRun(
  job: Job,
  name: string,
  step: string | null,
): Promise<RunIo & { log: JobLog }> {
  const log = new JobLog(job, name, step);
  const { crashes, atSeq } = job.plan.stalls;
  return {
    log,
    workspace: await job.sandbox(),
    inbox: {
      replyTo: (hash) => findReply(job.plan, hash),
      unread: async (how) =>
        messagesFor(await job.hold.messages(how), step).filter(({ key }) => !log.told.has(key)),
    },
    checkBudget: async () => findBudgetWait(await job.hold.spending()),
    hasKilledWorkers: crashes >= MAX_CRASHES - 1 && atSeq === job.plan.journalSeq,
    isUnsettled: job.ahead?.isUnsettled,
    live: job.live,
    runApart: (program) => runApart(job.machine, program),
    signal: job.signal,
  };
}

export function toPlanError({ code, message, summary, next }: CoppiceError): PlanError {
  return { code, message, summary, next };
}

/** Stops the whole plan. */
export async function reportStop(job: Job, stop: Stop): Promise<unknown> {
  switch (stop.kind) {
    case 'waiting':
      // A decision that met its gate has left the plan waiting already.
      return job.held && job.report({ type: 'parked', waiting: stop.wait });
    case 'needs_revision':
      return job.report({ type: 'revision_requested', findings: stop.findings, hash: stop.hash });
    case 'unavailable':
      return job.report({ type: 'postponed', error: stop.error, afterMs: stop.afterMs });
    case 'start_over':
    case 'needs_paths':
    case 'too_early':
      throw new Error(`Only a step can end with ${stop.kind}.`);
    case 'failed':
      throw stop.error;
  }
}

/** Gives the ending of a run that is done. Of any other, it tells the state machine why it stopped. */
export async function closeRun<Ending>(
  job: Job,
  outcome: RunOutcome<Ending>,
): Promise<Ending | undefined> {
  if (outcome.kind === 'done') return outcome.ending;
  await reportStop(job, outcome);
  return undefined;
}
