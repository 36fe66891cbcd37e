import type { ModelActor } from '@coppice/core/definitions';
import type { Entry, Prompt, Reply, ToolCall } from '@coppice/core/plan';
import type { Contents } from '../../files/edits';
import { faultPoint } from '../../process/faults';
import type { RunOutcome, Stop } from '../../run/outcome';
import { failure } from '../../run/outcome';
import type { Attachments, RunIo } from '../../run/run-io';
import { FINISH } from '../../tools/finish';
import { readNewInstructions } from '../briefs/instruction-files';
import { wordMessage } from '../briefs/message';
import { sections } from '../briefs/sections';
import type { ActorTask } from '../task';
import { makeCall } from '../tool-call';
import { callModel, type Prefix, toPrefix } from './call';
import { type Failure, tooLong } from './failures';
import { explainIdleReply, IF_DONE } from './idle-reply';
import { askOnce } from './in-flight';
import { shareWindow } from './limits';
import { LoopDetector, MAX_FAILURES, MAX_IDLE_REPLIES, STOP_AT, WARN_AT } from './loop-detector';
import { ASK_FOR_NOTES } from './recap';
import { toolCallsIn, withSoundIds } from './reply';
import { Transcript } from './transcript';
import { outputRoom } from './window';

type ModelTask<Ending> = ActorTask<Ending, ModelActor>;

/** What a note to the model may have apart from its text. */
type NoteOptions = Omit<Prompt, 'kind' | 'text' | 'system' | 'cut' | 'agent'>;

/** How often the window is taken for half its size, when a provider finds a request too long. */
const MAX_HALVINGS = 2;
/** How many refused requests one job gets past, before a person is told of them. */
const MAX_RECOVERIES = 3;
const RAN_OUT = 'Your context ran out.';
const ABOUT_IMAGES = /image|vision|multimodal/i;

/** A model's run, driven from its journal: a recorded reply is never asked for again. */
class Conversation<Ending> {
  private readonly entries: Entry[] = [];
  private readonly loops = new LoopDetector();
  private readonly room: number;
  private readonly transcript: Transcript;
  private readonly callIds = new Set<string>();
  private prefix: Prefix;
  private outputTokens: number | undefined;
  private images: Contents = new Map();
  /** The call that an earlier worker left open is not to be made again. */
  private isCallFatal: boolean;
  private halvings = 0;
  private recoveries = 0;
  /** The latest entry that the model is sent, which names the next request. */
  private lastSent = 0;
  /** The latest reply, where it is in the journal, and the results that its calls have had. */
  private open: { reply: Reply; seq: number; failures: boolean[]; isSettled: boolean } | undefined;

  constructor(
    private readonly task: ModelTask<Ending>,
    private readonly io: RunIo,
  ) {
    this.isCallFatal = io.hasKilledWorkers ?? false;
    this.room = outputRoom(task.actor);
    this.transcript = new Transcript(task.actor);
    this.prefix = toPrefix(task.system, task.tools);
  }

  private take(entry: Entry, seq: number): void {
    this.entries.push(entry);
    this.loops.see(entry);
    this.transcript.take(entry);
    if (['prompt', 'reply', 'tool'].includes(entry.kind)) this.lastSent = seq;
    if (entry.kind === 'reply') this.open = { reply: entry, seq, failures: [], isSettled: false };
    if (entry.kind === 'prompt' && entry.cut && this.open) this.open.isSettled = true;
    if (entry.kind !== 'tool') return;
    this.open?.failures.push(entry.failed);
    this.callIds.add(entry.call.id);
  }

  private async append(entry: Entry, attachments?: Attachments): Promise<void> {
    this.take(entry, await this.io.log.append(entry, attachments));
  }

  /** Tells the model something before its next turn, in a form that every provider accepts. */
  private note(text: string, options: NoteOptions = {}): Promise<void> {
    return this.append({ kind: 'prompt', text, ...options });
  }

  private async start(): Promise<void> {
    const { io, task } = this;
    for (const { entry, seq } of await io.log.load()) this.take(entry, seq);
    const prompts = this.entries.filter((entry) => entry.kind === 'prompt');
    const [brief] = prompts;
    if (brief?.system) this.prefix = toPrefix(brief.system, task.tools);
    this.halvings = Math.min(prompts.filter(({ cut }) => cut === 'too_long').length, MAX_HALVINGS);
    this.fitWindow();
    if (brief) return;
    const { observed, ...opening } = await task.brief(this.room);
    // People's words are in it too, and they may have pasted a secret.
    const text = io.workspace.secrets.redact(opening.text);
    await this.append({ kind: 'prompt', system: task.system, ...opening, text }, { observed });
  }

  async run(): Promise<RunOutcome<Ending>> {
    await this.start();
    for (;;) {
      this.io.signal.throwIfAborted();
      const { open } = this;
      const pending = open && toolCallsIn(open.reply)[open.failures.length];
      const outcome = open && pending ? await this.answer(pending, open) : await this.takeTurn();
      if (outcome) return outcome;
      this.isCallFatal = false;
    }
  }

  /** The model wrote its whole reply before it saw any result or message, so a call may be out of date. */
  private async whyNotMade(
    { name, input }: ToolCall,
    { failures, reply }: NonNullable<typeof this.open>,
  ): Promise<string | undefined> {
    const { inbox, log } = this.io;
    if (this.isCallFatal)
      return 'This call has stopped the worker again and again, perhaps for lack of memory. Try another way.';
    const unread = await inbox.unread();
    if (name === FINISH) {
      if (failures.includes(true) || failures.length < reply.calls - 1)
        return 'Not finished. Read the results of your other calls, then call finish again.';
      return unread.length > 0 ? 'Not finished: a message has come. Act on it first.' : undefined;
    }
    // A call that waited for a person has their reply as its result.
    const isCutShort =
      unread.some(({ isUrgent }) => isUrgent) &&
      !this.task.tools.find((it) => it.name === name)?.mayWait?.(input, log);
    return isCutShort
      ? 'Stopped by a message, which follows. The call changed nothing.'
      : undefined;
  }

  private async answer(
    made: ToolCall,
    open: NonNullable<typeof this.open>,
  ): Promise<RunOutcome<Ending> | undefined> {
    const { io, task } = this;
    const index = open.failures.length;
    const output = await this.whyNotMade(made, open);
    if (output) {
      await this.append({ kind: 'tool', call: made, output, failed: true, isSkipped: true, ms: 0 });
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
    const { entry, observed, edit, contents } = outcome;
    // Before a reply's first call, there is no use in keeping the reply.
    const before = index === 0 ? open.seq - 1 : undefined;
    await this.append(entry, { observed, edit, contents, before });
    faultPoint('after_result_stored');
    return undefined;
  }

  private async takeTurn(): Promise<Stop | undefined> {
    const stuck = (await this.settleFlaw()) ?? (await this.checkProgress());
    if (stuck) return stuck;
    await this.passOnNews();
    await this.makeRoom();
    const wait = await this.io.checkBudget();
    return wait ? { kind: 'waiting', wait } : this.ask();
  }

  /** Tells it of instructions for the folders that it has come to, and of people's messages. */
  private async passOnNews(): Promise<void> {
    const { io, room } = this;
    const found = await readNewInstructions(io.workspace, this.entries, room / 2);
    if (found.sections.length > 0) {
      const text = sections(
        ['Note', "The repository's instructions for those folders follow."],
        ...found.sections,
      );
      await this.append({ kind: 'prompt', text, isLasting: true }, { observed: found.observed });
    }
    for (const message of await io.inbox.unread())
      await this.append({ ...(await wordMessage(message, io, room)), resetsLimits: true });
  }

  /** Advises a model that is getting nowhere, and in the end stops it. */
  private async checkProgress(): Promise<Stop | undefined> {
    if (this.entries.at(-1)?.kind === 'prompt') return undefined;
    const { loops, task } = this;
    const { times, title } = loops.worst;
    const repeating = `You have made the same call with the same result ${times} times: ${title}. Try another way. ${IF_DONE}`;
    if (times >= STOP_AT) {
      await this.note(repeating, { resetsLimits: true });
      const reason = `The model is repeating itself: "${title}" gave the same result ${times} times. Resume to let it go on, or correct it.`;
      return { kind: 'waiting', wait: { for: 'resume', reason } };
    }
    if (loops.failures >= MAX_FAILURES) {
      const reason = `The model's last ${loops.failures} calls all failed. Resume to let it go on, or correct it.`;
      await this.note('Your last calls all failed. Read what each result advises.', {
        resetsLimits: true,
      });
      return { kind: 'waiting', wait: { for: 'resume', reason } };
    }
    if (loops.idleReplies === 0) {
      const isWarning = (entry: Entry): boolean =>
        entry.kind === 'prompt' && entry.text === repeating;
      if (times === WARN_AT && !this.entries.some(isWarning)) await this.note(repeating);
      return undefined;
    }
    const givesUp = loops.idleReplies >= MAX_IDLE_REPLIES;
    const { note, habit, remedy } = explainIdleReply(this.open?.reply, task.tools);
    await this.note(note, { resetsLimits: givesUp });
    if (!givesUp) return undefined;
    const message = `${task.actor.name} replied ${MAX_IDLE_REPLIES} times in a row ${habit}.\nResume the plan to try again, or ${remedy}.`;
    return failure('no_tool_calls', message);
  }

  /** Deals with a reply that was of no use, unless that has been done. */
  private async settleFlaw(): Promise<Stop | undefined> {
    const { flaw, text } = this.open?.reply ?? {};
    if (this.open?.isSettled !== false) return undefined;
    const { actor } = this.task;
    if (flaw === 'declined') {
      const why = 'Your last reply was a refusal, or was stopped by your provider.';
      await this.append(this.transcript.planCut('declined', why, { keepsImages: false }));
      const message = `${actor.name} declined to go on: ${text}\nCorrect the plan, or resume it to ask again without the latest results.`;
      return failure('model_refused', message);
    }
    if (flaw !== 'prompt_cut') return undefined;
    const advice = `Raise the server's context size (for Ollama, OLLAMA_CONTEXT_LENGTH) to the actor's context_window, and resume the plan.`;
    await this.shorten();
    if (this.mayRecover()) return undefined;
    return {
      kind: 'failed',
      error: tooLong(actor, `cuts prompts short. ${text}\n${advice}`).error,
    };
  }

  /** Has the model write down what it knows when its window is nearly full, and then cuts. */
  private async makeRoom(): Promise<void> {
    const { transcript } = this;
    if (transcript.need === 'notes') await this.note(ASK_FOR_NOTES, { asksForNotes: true });
    if (transcript.need === 'cut') await this.append(transcript.planCut('full', RAN_OUT));
  }

  private fitWindow(): void {
    const { inputChars, outputTokens } = shareWindow(this.task.actor, this.halvings);
    this.transcript.room = inputChars - this.prefix.size;
    this.outputTokens = outputTokens;
  }

  /** Cuts a conversation that proved too long, to fit a window of half the size. */
  private async shorten(): Promise<void> {
    this.halvings = Math.min(this.halvings + 1, MAX_HALVINGS);
    this.fitWindow();
    await this.append(this.transcript.planCut('too_long', RAN_OUT));
  }

  private mayRecover(): boolean {
    this.recoveries += 1;
    return this.recoveries <= MAX_RECOVERIES;
  }

  /** Asking again would fail again, now and after a resume, so what was refused is retold. */
  private async recover(answer: Failure): Promise<Stop | undefined> {
    if (answer.kind === 'unavailable') return answer;
    const { transcript } = this;
    const failed: Stop = { kind: 'failed', error: answer.error };
    if (answer.kind === 'too_long') {
      if (!transcript.hasTurns && this.halvings === MAX_HALVINGS) return failed;
      await this.shorten();
    } else if (
      answer.kind === 'rejected' &&
      (transcript.hasTurns || transcript.images.length > 0)
    ) {
      const keepsImages = transcript.hasTurns && !ABOUT_IMAGES.test(answer.cause);
      const why = `Your provider rejected the conversation as it was: ${answer.cause}.${keepsImages ? '' : ' No image is shown.'}`;
      await this.append(transcript.planCut('rejected', why, { keepsImages }));
    } else {
      return failed;
    }
    return this.mayRecover() ? undefined : failed;
  }

  private async loadImages(): Promise<Contents> {
    const hashes = this.transcript.images.map(({ hash }) => hash);
    const missing = hashes.filter((hash) => !this.images.has(hash));
    const loaded = missing.length > 0 ? await this.io.log.loadContents(missing) : [];
    this.images = new Map([...this.images, ...loaded].filter(([hash]) => hashes.includes(hash)));
    return this.images;
  }

  private async ask(): Promise<Stop | undefined> {
    const { io, prefix, outputTokens } = this;
    const { actor } = this.task;
    const messages = this.transcript.messages(await this.loadImages());

    const live = io.live.open('reply', 'The model is answering', io.workspace.secrets);
    // A call is never required: llama.cpp then forbids a model's prose to end, and it runs on.
    const answer = await askOnce(io, String(this.lastSent), (signal) =>
      callModel(actor, { prefix, messages, outputTokens, live }, signal),
    ).finally(live.close);
    if (answer.kind !== 'reply') return this.recover(answer);
    faultPoint('before_reply_stored');
    await this.append(withSoundIds(answer, this.callIds, actor));
    faultPoint('after_reply_stored');
    return undefined;
  }
}

/** Runs a model until it finishes or has to stop. */
export function converse<Ending>(task: ModelTask<Ending>, io: RunIo): Promise<RunOutcome<Ending>> {
  return new Conversation(task, io).run();
}
