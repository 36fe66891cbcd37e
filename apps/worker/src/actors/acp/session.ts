import { setTimeout as pause } from 'node:timers/promises';
import {
  type ContentBlock,
  methods,
  type PromptResponse,
  type SessionUpdate,
} from '@agentclientprotocol/sdk';
import { firstLine } from '@coppice/core/base';
import type { Prompt, ToolCall } from '@coppice/core/plan';
import pLimit from 'p-limit';
import type { Channel } from '../../isolation/program';
import { decodeArguments } from '../../tools/arguments';
import type { Finish } from '../../tools/finish';
import { FINISH } from '../../tools/finish';
import { Activity, type Noted } from './activity';
import type { Answer, Endpoint } from './endpoint';
import { AgentFault, faultOf, requireSignedIn } from './failures';
import { openSession } from './handshake';
import { Link } from './link';
import type { AgentRecord } from './record';
import { awaitMessage, takeMessages, toBlocks } from './steering';
import { WatchedAgent } from './watched';

/** Why a process was ended. */
export type SessionEnd =
  | { kind: 'finished'; call: ToolCall; ending: Finish }
  /** The call may have to wait for a person, longer than any agent waits for a tool. */
  | { kind: 'held'; call: ToolCall }
  | { kind: 'out_of_budget' }
  | { kind: 'fault'; fault: AgentFault }
  /** The worker's own trouble, such as a lost lease. */
  | { kind: 'error'; error: unknown };

/** Agents say what a turn cost only as it ends, so one that has finished gets time to end it. */
const CLOSING_MS = 30_000;
const CANCEL_MS = 3000;
const MAX_REMINDERS = 2;
const CALLS_A_TURN = 20;

const STOPS: Partial<Record<PromptResponse['stopReason'], string>> = {
  max_tokens: "reached its model's limit on tokens",
  max_turn_requests: 'reached its own limit on model calls',
  refusal: 'refused to go on',
  cancelled: 'cancelled its own turn',
};

/** One process of an agent, from its prompt to its end. */
export class AgentSession {
  end: SessionEnd | undefined;
  /** The journal takes one write at a time, and they come from the agent's stream and its calls alike. */
  private readonly inOrder = pLimit(1);
  private readonly hasEnded: Promise<undefined>;
  private onEnded: () => void = () => {};
  private isOver = false;
  private served = 0;
  /** Its turn has been cancelled for a message. */
  private isSteered = false;

  constructor(private readonly record: AgentRecord) {
    this.hasEnded = new Promise((resolve) => {
      this.onEnded = () => resolve(undefined);
    });
  }

  private endWith(end: SessionEnd): void {
    if (end.kind === 'error') this.end = end;
    else this.end ??= end;
    this.onEnded();
  }

  private endOver(error: unknown): void {
    const fault = faultOf(this.record.task.actor, error);
    this.endWith(fault ? { kind: 'fault', fault } : { kind: 'error', error });
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return this.inOrder(work).catch((error) => this.endOver(error));
  }

  private note(noted: Noted[]): Promise<void> {
    return this.enqueue(async () => {
      for (const { entry, observed } of noted) await this.record.append(entry, { observed });
    });
  }

  private requireWithinTurns(turns: number, calls: number): void {
    const { max_turns } = this.record.task.actor;
    if (turns <= max_turns && calls <= max_turns * CALLS_A_TURN) return;
    const fault = new AgentFault('agent_limit', `was stopped after ${max_turns} turns (max_turns)`);
    this.endWith({ kind: 'fault', fault });
  }

  private see(activity: Activity, update: SessionUpdate): void {
    const { turns } = activity;
    if (this.isOver || this.end?.kind === 'fault') return;
    const noted = activity.see(update);
    this.requireWithinTurns(activity.turns, activity.calls);
    if (activity.turns > turns && turns > 0) {
      void this.enqueue(async () => {
        if (await this.record.io.checkBudget()) this.endWith({ kind: 'out_of_budget' });
      });
    }
    if (noted.length > 0) void this.note(noted);
  }

  private async answer(name: string, input: unknown): Promise<Answer> {
    const { record } = this;
    this.requireWithinTurns(0, ++this.served);
    if (this.end) return { failed: true, output: 'Not done: this turn is over.' };
    const tool = record.task.tools.find((it) => it.name === name);
    const call = record.callOf(name, tool ? decodeArguments(tool, input) : {});
    if (tool?.mayWait?.(call.input, record.io.log)) {
      const earlier = record.standingResult(call);
      if (earlier) return earlier;
      this.endWith({ kind: 'held', call });
      return {
        failed: false,
        output: 'Passed on. This turn is over, and the outcome comes in a new one.',
      };
    }
    const outcome = await record.answer(call);
    if (outcome?.kind !== 'done')
      return record.results.at(-1) ?? { failed: false, output: 'Done.' };
    this.endWith({ kind: 'finished', call, ending: outcome.ending });
    return { failed: false, output: 'Recorded. This turn is over.' };
  }

  /** Serves a call to one of Coppice's tools. */
  readonly call = (name: string, input: unknown): Promise<Answer> =>
    this.inOrder(() => this.answer(name, input)).catch((error) => {
      this.endOver(error);
      return { failed: true, output: 'Not done: Coppice could not record it.' };
    });

  /** A turn that ends counts as a call to finish. Returns the reason if that is refused. */
  private async conclude(activity: Activity, { stopReason }: PromptResponse): Promise<string> {
    const stop = STOPS[stopReason];
    if (stop) throw new AgentFault('agent_stopped', stop);
    if (activity.turns === 0 && this.served === 0) {
      const advice =
        'Agents do that when they cannot reach their model. Check its key and "network".';
      throw new AgentFault('agent_silent', 'ended its turn without a word or a tool call', advice);
    }
    if (activity.calls === 0 && this.served === 0)
      requireSignedIn(this.record.task.actor, activity.lastWords);
    const summary = activity.lastWords || 'The agent ended its turn without a summary.';
    return (await this.call(FINISH, { summary })).output;
  }

  /** Cancels the turn if a message comes, and returns what stops the watch. */
  private watchInbox({ agent }: Link, sessionId: string, activity: Activity): () => void {
    const watch = new AbortController();
    const cancel = async (): Promise<void> => {
      if (this.end || watch.signal.aborted) return;
      this.isSteered = true;
      await agent.notify(methods.agent.session.cancel, { sessionId });
    };
    awaitMessage(this.record.io, () => activity.isCalling, watch.signal)
      .then(cancel)
      .catch((error) => watch.signal.aborted || this.endOver(error));
    return () => watch.abort();
  }

  private async prompt(
    link: Link,
    sessionId: string,
    prompt: ContentBlock[],
  ): Promise<PromptResponse | undefined> {
    const { agent } = link;
    const turn = link.watch<PromptResponse>(
      agent.request(methods.agent.session.prompt, { sessionId, prompt }),
    );
    const response = await Promise.race([turn, this.hasEnded]);
    if (response || !this.end) return response ?? { stopReason: 'end_turn' };
    const { kind } = this.end;
    if (kind === 'fault' || kind === 'error') return undefined;
    if (kind !== 'finished') await agent.notify(methods.agent.session.cancel, { sessionId });
    const patience = pause(kind === 'finished' ? CLOSING_MS : CANCEL_MS, undefined, { ref: false });
    return Promise.race([turn, patience]);
  }

  /** Prompts it until the session ends: with its brief, then with each message or reminder. */
  private async converse(
    link: Link,
    sessionId: string,
    activity: Activity,
    opening: string,
    takesImages: boolean,
  ): Promise<void> {
    const { record } = this;
    await this.inOrder(() => takeMessages(record));
    let notes: Pick<Prompt, 'text' | 'images'>[] = [{ text: opening }, ...record.messages];
    for (let reminders = 0; !this.end; ) {
      const blocks = await toBlocks(notes, record.io, takesImages);
      const stopWatching = this.watchInbox(link, sessionId, activity);
      this.isSteered = false;
      let response: PromptResponse | undefined;
      try {
        response = await this.prompt(link, sessionId, blocks);
      } finally {
        stopWatching();
        // Updates that came just before the response may not have been handled yet.
        await new Promise(setImmediate);
        await this.note(activity.end(response));
      }
      if (!response || this.end) return;
      notes = await this.inOrder(() => takeMessages(record));
      if (this.isSteered)
        notes.push({ text: 'Your turn was stopped to tell you this. Go on with the work.' });
      if (notes.length > 0) continue;

      const text = await this.conclude(activity, response);
      if (!this.end && ++reminders > MAX_REMINDERS)
        throw new AgentFault(
          'agent_stopped',
          `ended its turn ${reminders} times unfinished. ${text}`.replace(/\.$/, ''),
        );
      notes = [{ text }];
    }
  }

  /** Speaks with the process until it ends. Resolves with the fault, if that is how. */
  async talk(channel: Channel, endpoint: Endpoint, opening: string): Promise<string | null> {
    const { actor } = this.record.task;
    const activity = new Activity(actor.name, channel.cwd);
    const watched = new WatchedAgent(this.record.io.live, this.record.allSecrets);
    const link = new Link(
      actor,
      channel,
      (update) => {
        watched.see(update);
        this.see(activity, update);
      },
      (call) => activity.permit(call),
    );
    try {
      const { sessionId, hello, model } = await link.watch(
        openSession(link.agent, actor, channel.cwd, (hello) => [
          endpoint.describe(hello, channel.node),
        ]),
      );
      if (model) {
        const message = `${actor.name} uses the model ${firstLine(model)}`;
        await this.inOrder(() =>
          this.record.append({ kind: 'event', type: 'agent_model', message }),
        );
      }
      link.beginWork();
      await this.converse(
        link,
        sessionId,
        activity,
        opening,
        hello.agentCapabilities?.promptCapabilities?.image === true,
      );
    } catch (error) {
      this.endOver(error);
    } finally {
      link.close();
      watched.close();
      await this.inOrder(() => {});
      this.isOver = true;
    }
    if (this.end?.kind === 'error') return 'was interrupted';
    return this.end?.kind === 'fault' ? this.record.redact(this.end.fault.message) : null;
  }
}
