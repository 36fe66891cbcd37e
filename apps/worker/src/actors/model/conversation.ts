import {
  CoppiceError,
  clip,
  type Entry,
  hashOf,
  type ModelActor,
  type NewJournalRow,
  type Observation,
  type ToolCall,
} from '@coppice/core';
import { loadRunEntries } from '@coppice/db';
import type { ModelMessage } from 'ai';
import { faultPoint } from '../../faults';
import type { Job } from '../../job';
import { FINISH } from '../../tools/finish';
import { invoke } from '../../tools/invoke';
import { schemaOf, type ToolOutcome } from '../../tools/tool';
import { isWithinBudget } from '../budget';
import type { Errand } from '../errand';
import { beginCall } from '../tool-call';
import { callModel, type Reply } from './call';
import { windowOf } from './provider';
import { MAX_FAILURES, MAX_IDLE_REPLIES, Ruts, STOP_AT, WARN_AT } from './ruts';
import { callsOf, Transcript } from './transcript';

type ModelErrand<Ending> = Errand<Ending, ModelActor>;

/** A cautious figure: code runs to about 3.5 characters a token. */
const CHARS_A_TOKEN = 3;
/** The share of the window that is not kept free for the reply. */
const INPUT_SHARE = 0.8;
const MAX_OUTPUT_CHARS = 30_000;
const MAX_SQUEEZES = 2;
/** A small model that has done the work often repeats it, or says so in prose. */
const IF_DONE = 'If the work is done, call finish.';

/** A model's run, driven from its journal: a recorded reply is never asked for again. */
class Conversation<Ending> {
  private readonly entries: Entry[] = [];
  private readonly ruts = new Ruts();
  private readonly room: number;
  private squeezes = 0;
  private transcript: Transcript | undefined;
  /** The latest reply, where it is in the journal, and the results that its calls have had. */
  private open: { reply: Reply; seq: number; failures: boolean[] } | undefined;

  constructor(
    private readonly job: Job,
    private readonly errand: ModelErrand<Ending>,
  ) {
    this.room = Math.min(Math.floor(windowOf(errand.actor) / 2), MAX_OUTPUT_CHARS);
  }

  private take(entry: Entry, seq: number): void {
    this.entries.push(entry);
    this.ruts.see(entry);
    if (entry.kind === 'reply') this.open = { reply: entry, seq, failures: [] };
    if (entry.kind === 'tool') this.open?.failures.push(entry.failed);
  }

  private row(entry: Entry, observed?: Observation[]): NewJournalRow {
    return { run: this.errand.run, step: this.errand.step, entry, observed };
  }

  private async append(entry: Entry, observed?: Observation[]): Promise<void> {
    this.take(entry, await this.job.append(this.row(entry, observed)));
  }

  async run(): Promise<Ending | undefined> {
    const { job, errand } = this;
    for (const { entry, seq } of await loadRunEntries(job.db, job.plan, errand.run))
      this.take(entry, seq);
    if (!this.entries.some((entry) => entry.kind === 'prompt')) {
      const { text, observed } = await errand.brief(this.room);
      await this.append({ kind: 'prompt', system: errand.system, text }, observed);
    }
    while (job.held) {
      job.signal.throwIfAborted();
      const { open } = this;
      const pending = open && callsOf(open.reply)[open.failures.length];
      if (open && pending) {
        const outcome = await this.answer(pending, open);
        if (outcome.kind === 'finished') return outcome.ending;
      } else if ((await this.isMakingProgress()) && (await isWithinBudget(job))) {
        await this.ask();
      }
    }
    return undefined;
  }

  private async answer(
    made: ToolCall,
    open: NonNullable<typeof this.open>,
  ): Promise<ToolOutcome<Ending>> {
    const { job, errand } = this;
    const index = open.failures.length;
    const { call, resultOf, reported } = beginCall(job, errand, made, {
      room: this.room,
      hash: hashOf([job.plan.id, open.seq, index]),
      reasoning: open.reply.text,
      entries: this.entries,
      rowOf: (entry) => this.row(entry),
    });
    // The model wrote the whole reply before it saw any result, so its "done" may be mistaken.
    const isEarly =
      made.name === FINISH && (open.failures.includes(true) || index < open.reply.calls - 1);
    const outcome: ToolOutcome<Ending> = isEarly
      ? {
          kind: 'result',
          failed: true,
          output: 'Not finished. Read the results of your other calls, then call finish by itself.',
        }
      : await invoke(errand.tools, made, call, open.reply.truncated);
    const own = reported();
    if (outcome.kind === 'reported' && own && job.held) this.take(own, job.plan.journalSeq);
    if (outcome.kind !== 'result') return outcome;

    faultPoint('after_tool_ran');
    const { output, failed = false, log, edit } = outcome;
    const wrote = edit !== undefined && edit.changes.length > 0;
    const entry = resultOf(clip(output, this.room), { failed, log, wrote });
    // Before a reply's first call, there is no use in keeping the reply.
    const before = index === 0 ? open.seq - 1 : job.plan.journalSeq;
    if (wrote) this.take(entry, await job.appendEdit(this.row(entry, call.observed), edit, before));
    else await this.append(entry, call.observed);
    faultPoint('after_result_stored');
    return outcome;
  }

  private async remark(text: string, resetsLimits = false): Promise<void> {
    await this.append({ kind: 'prompt', text, resetsLimits });
  }

  /** Returns false when the plan now waits for a person. */
  private async isMakingProgress(): Promise<boolean> {
    if (this.entries.at(-1)?.kind === 'prompt') return true;
    const { job, ruts, errand } = this;
    const { times, title } = ruts.worst;
    const repeating = `You have made the same call with the same result ${times} times: ${title}. Try another way. ${IF_DONE}`;
    if (times >= STOP_AT) {
      await this.remark(repeating, true);
      const reason = `The model is repeating itself: "${title}" gave the same result ${times} times. Resume to let it go on, or correct it.`;
      await job.report({ type: 'parked', waiting: { for: 'resume', reason } });
      return false;
    }
    if (ruts.failures >= MAX_FAILURES) {
      const reason = `The model's last ${ruts.failures} calls all failed. Resume to let it go on, or correct it.`;
      await this.remark('Your last calls all failed. Read what each result advises.', true);
      await job.report({ type: 'parked', waiting: { for: 'resume', reason } });
      return false;
    }
    if (ruts.idleReplies === 0) {
      const isWarning = (entry: Entry): boolean =>
        entry.kind === 'prompt' && entry.text === repeating;
      if (times === WARN_AT && !this.entries.some(isWarning)) await this.remark(repeating);
      return true;
    }
    const givesUp = ruts.idleReplies >= MAX_IDLE_REPLIES;
    await this.remark(
      `Your reply had no tool call, so nothing happened. Call one of these tools now: ${errand.tools.map(({ name }) => name).join(', ')}. ${IF_DONE}`,
      givesUp,
    );
    if (!givesUp) return true;
    const message = `${errand.actor.name} replied ${MAX_IDLE_REPLIES} times in a row without calling a tool.\nResume the plan to try again, or use a model that supports tool calls.`;
    throw new CoppiceError('no_tool_calls', message);
  }

  private requestOf(): { system: string; messages: ModelMessage[] } {
    const { errand, entries } = this;
    const first = entries.find((entry) => entry.kind === 'prompt');
    const system = first?.system ?? errand.system;
    if (!this.transcript) {
      const tools = JSON.stringify(errand.tools.map((tool) => [tool.description, schemaOf(tool)]));
      const window = (windowOf(errand.actor) * CHARS_A_TOKEN * INPUT_SHARE) / 2 ** this.squeezes;
      this.transcript = new Transcript(first?.text ?? '', window - system.length - tools.length);
    }
    return { system, messages: this.transcript.messagesFor(entries) };
  }

  private async ask(): Promise<void> {
    const { job, errand } = this;
    const { actor, tools } = errand;
    const { system, messages } = this.requestOf();

    // A call is never required: llama.cpp then forbids a model's prose to end, and it runs on.
    const answer = await callModel(actor, { system, messages, tools }, job.signal);
    if (answer.kind === 'reply') {
      faultPoint('before_reply_stored');
      await this.append(answer);
      faultPoint('after_reply_stored');
    } else if (answer.kind === 'unavailable') {
      if (errand.optional) throw new CoppiceError(answer.error.code, answer.error.message);
      await job.report({ type: 'postponed', error: answer.error, afterMs: answer.afterMs });
    } else if (answer.kind === 'too_long' && this.squeezes < MAX_SQUEEZES) {
      this.squeezes += 1;
      this.transcript = undefined;
    } else {
      throw answer.error;
    }
  }
}

/** Runs a model until it finishes. Returns undefined if the plan came to wait, or reverted, first. */
export function converse<Ending>(
  job: Job,
  errand: ModelErrand<Ending>,
): Promise<Ending | undefined> {
  return new Conversation(job, errand).run();
}
