import type { ModelActor } from '@coppice/core/definitions';
import type { Entry, ToolCall } from '@coppice/core/plan';
import type { ModelMessage } from 'ai';
import { faultPoint } from '../../process/faults';
import type { RunOutcome, Stop } from '../../run/outcome';
import { failure } from '../../run/outcome';
import type { Attachments, RunIo } from '../../run/run-io';
import { FINISH } from '../../tools/finish';
import { toJsonSchema } from '../../tools/tool';
import type { ActorTask } from '../task';
import { makeCall } from '../tool-call';
import { callModel, type Reply } from './call';
import { askOnce } from './in-flight';
import { LoopDetector, MAX_FAILURES, MAX_IDLE_REPLIES, STOP_AT, WARN_AT } from './loop-detector';
import { Transcript, toolCallsIn } from './transcript';
import { contextWindow, outputRoom } from './window';

type ModelTask<Ending> = ActorTask<Ending, ModelActor>;

/** A cautious figure: code runs to about 3.5 characters a token. */
const CHARS_A_TOKEN = 3;
/** The share of the window that is not kept free for the reply. */
const INPUT_SHARE = 0.8;
const MAX_SQUEEZES = 2;
/** A small model that has done the work often repeats it, or says so in prose. */
const IF_DONE = 'If the work is done, call finish.';

/** A model's run, driven from its journal: a recorded reply is never asked for again. */
class Conversation<Ending> {
  private readonly entries: Entry[] = [];
  private readonly loops = new LoopDetector();
  private readonly room: number;
  private squeezes = 0;
  private transcript: Transcript | undefined;
  /** The latest reply, where it is in the journal, and the results that its calls have had. */
  private open: { reply: Reply; seq: number; failures: boolean[] } | undefined;

  constructor(
    private readonly task: ModelTask<Ending>,
    private readonly io: RunIo,
  ) {
    this.room = outputRoom(task.actor);
  }

  private take(entry: Entry, seq: number): void {
    this.entries.push(entry);
    this.loops.see(entry);
    if (entry.kind === 'reply') this.open = { reply: entry, seq, failures: [] };
    if (entry.kind === 'tool') this.open?.failures.push(entry.failed);
  }

  private async append(entry: Entry, attachments?: Attachments): Promise<void> {
    this.take(entry, await this.io.log.append(entry, attachments));
  }

  async run(): Promise<RunOutcome<Ending>> {
    const { io, task } = this;
    for (const { entry, seq } of await io.log.load()) this.take(entry, seq);
    if (!this.entries.some((entry) => entry.kind === 'prompt')) {
      const { text, observed } = await task.brief(this.room);
      await this.append({ kind: 'prompt', system: task.system, text }, { observed });
    }

    for (;;) {
      io.signal.throwIfAborted();
      const { open } = this;
      const pending = open && toolCallsIn(open.reply)[open.failures.length];
      const outcome = open && pending ? await this.answer(pending, open) : await this.takeTurn();
      if (outcome) return outcome;
    }
  }

  private async answer(
    made: ToolCall,
    open: NonNullable<typeof this.open>,
  ): Promise<RunOutcome<Ending> | undefined> {
    const { io, task } = this;
    const index = open.failures.length;
    // The model wrote the whole reply before it saw any result, so its "done" may be mistaken.
    if (made.name === FINISH && (open.failures.includes(true) || index < open.reply.calls - 1)) {
      const output =
        'Not finished. Read the results of your other calls, then call finish by itself.';
      await this.append({ kind: 'tool', call: made, output, failed: true, ms: 0 });
      return undefined;
    }
    const outcome = await makeCall(task, io, made, {
      room: this.room,
      hash: io.log.nameCall(open.seq, index),
      reasoning: open.reply.text,
      entries: this.entries,
      truncated: open.reply.truncated,
    });
    if (outcome.kind === 'recorded') {
      this.take(outcome.entry, outcome.seq);
      return undefined;
    }
    if (outcome.kind !== 'result') return outcome;

    faultPoint('after_tool_ran');
    const { entry, observed, edit } = outcome;
    // Before a reply's first call, there is no use in keeping the reply.
    await this.append(entry, { observed, edit, before: index === 0 ? open.seq - 1 : undefined });
    faultPoint('after_result_stored');
    return undefined;
  }

  private async takeTurn(): Promise<Stop | undefined> {
    const stuck = await this.checkProgress();
    if (stuck) return stuck;
    const wait = await this.io.checkBudget();
    return wait ? { kind: 'waiting', wait } : this.ask();
  }

  private async remark(text: string, resetsLimits = false): Promise<void> {
    await this.append({ kind: 'prompt', text, resetsLimits });
  }

  /** Advises a model that is getting nowhere, and in the end stops it. */
  private async checkProgress(): Promise<Stop | undefined> {
    if (this.entries.at(-1)?.kind === 'prompt') return undefined;
    const { loops, task } = this;
    const { times, title } = loops.worst;
    const repeating = `You have made the same call with the same result ${times} times: ${title}. Try another way. ${IF_DONE}`;
    if (times >= STOP_AT) {
      await this.remark(repeating, true);
      const reason = `The model is repeating itself: "${title}" gave the same result ${times} times. Resume to let it go on, or correct it.`;
      return { kind: 'waiting', wait: { for: 'resume', reason } };
    }
    if (loops.failures >= MAX_FAILURES) {
      const reason = `The model's last ${loops.failures} calls all failed. Resume to let it go on, or correct it.`;
      await this.remark('Your last calls all failed. Read what each result advises.', true);
      return { kind: 'waiting', wait: { for: 'resume', reason } };
    }
    if (loops.idleReplies === 0) {
      const isWarning = (entry: Entry): boolean =>
        entry.kind === 'prompt' && entry.text === repeating;
      if (times === WARN_AT && !this.entries.some(isWarning)) await this.remark(repeating);
      return undefined;
    }
    const givesUp = loops.idleReplies >= MAX_IDLE_REPLIES;
    await this.remark(
      `Your reply had no tool call, so nothing happened. Call one of these tools now: ${task.tools.map(({ name }) => name).join(', ')}. ${IF_DONE}`,
      givesUp,
    );
    if (!givesUp) return undefined;
    const message = `${task.actor.name} replied ${MAX_IDLE_REPLIES} times in a row without calling a tool.\nResume the plan to try again, or use a model that supports tool calls.`;
    return failure('no_tool_calls', message);
  }

  private buildRequest(): { system: string; messages: ModelMessage[] } {
    const { task, entries } = this;
    const first = entries.find((entry) => entry.kind === 'prompt');
    const system = first?.system ?? task.system;
    if (!this.transcript) {
      const tools = JSON.stringify(
        task.tools.map((tool) => [tool.description, toJsonSchema(tool)]),
      );
      const window = (contextWindow(task.actor) * CHARS_A_TOKEN * INPUT_SHARE) / 2 ** this.squeezes;
      this.transcript = new Transcript(first?.text ?? '', window - system.length - tools.length);
    }
    return { system, messages: this.transcript.messagesFor(entries) };
  }

  private async ask(): Promise<Stop | undefined> {
    const { io, task } = this;
    const { actor, tools } = task;
    const { system, messages } = this.buildRequest();

    // A call is never required: llama.cpp then forbids a model's prose to end, and it runs on.
    const answer = await askOnce(
      io,
      `${this.open?.seq} ${messages.length} ${this.squeezes}`,
      (signal) => callModel(actor, { system, messages, tools }, signal),
    );
    if (answer.kind === 'reply') {
      faultPoint('before_reply_stored');
      await this.append(answer);
      faultPoint('after_reply_stored');
    } else if (answer.kind === 'unavailable') {
      return answer;
    } else if (answer.kind === 'too_long' && this.squeezes < MAX_SQUEEZES) {
      this.squeezes += 1;
      this.transcript = undefined;
    } else {
      return { kind: 'failed', error: answer.error };
    }
    return undefined;
  }
}

/** Runs a model until it finishes or has to stop. */
export function converse<Ending>(task: ModelTask<Ending>, io: RunIo): Promise<RunOutcome<Ending>> {
  return new Conversation(task, io).run();
}
