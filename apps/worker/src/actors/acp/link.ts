import { randomBytes } from 'node:crypto';
import {
  type AnyMessage,
  type ClientContext,
  client,
  methods,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionUpdate,
  type ToolCallUpdate,
} from '@agentclientprotocol/sdk';
import type { AcpActor } from '@coppice/core/definitions';
import { readMessages, writeMessage } from '../../isolation/json-lines';
import type { Channel, Program } from '../../isolation/program';
import { passThrough } from '../credentials';
import { AgentFault } from './failures';

export function programOf(actor: AcpActor, ports: number[], talk: Program['talk']): Program {
  const { command, mounts, network } = actor;
  const { variables, secrets } = passThrough(actor.env);
  // opencode serves its API on loopback, which without isolation is the machine's own.
  const lock = { OPENCODE_SERVER_PASSWORD: randomBytes(24).toString('hex') };
  const all = { ...lock, ...actor.variables, ...variables };
  return { command, mounts, network, ports, variables: all, secrets, talk };
}

/** The sandbox is the boundary, so whatever an agent asks to do in it, it may. */
function grant({ options }: RequestPermissionRequest): RequestPermissionResponse {
  const option =
    options.find(({ kind }) => kind === 'allow_once') ??
    options.find(({ kind }) => kind === 'allow_always');
  return {
    outcome: option ? { outcome: 'selected', optionId: option.optionId } : { outcome: 'cancelled' },
  };
}

const START_SECONDS = 120;
const NOT_ACP =
  'Check that the actor\'s "command" starts it in ACP mode, as "opencode acp" does. Then start a new plan.';

/** The connection to a running agent, which notices when that exits, hangs or garbles. */
export class Link {
  readonly agent: ClientContext;
  readonly close: () => void;
  private readonly broken: Promise<never>;
  private silence: NodeJS.Timeout | undefined;
  private fail: (fault: AgentFault) => void = () => {};
  private hasSpoken = false;
  private hasStrayed = false;

  constructor(
    private readonly actor: AcpActor,
    channel: Channel,
    onUpdate: (update: SessionUpdate) => void,
    onPermit: (call: ToolCallUpdate) => void = () => {},
  ) {
    this.broken = new Promise((_, reject) => {
      this.fail = reject;
    });
    this.broken.catch(() => {});
    const garbled = new AgentFault('agent_garbled', 'printed something other than ACP', NOT_ACP);
    const readable = new ReadableStream<AnyMessage>({
      start: (controller) =>
        readMessages(channel, {
          message: (message) => {
            this.hasSpoken = true;
            this.silence?.refresh();
            if (!connection.signal.aborted) controller.enqueue(message as AnyMessage);
          },
          stray: () => {
            this.hasStrayed = true;
          },
          garbled: () => this.fail(garbled),
        }),
    });
    const writable = new WritableStream<AnyMessage>({ write: (it) => writeMessage(channel, it) });
    const connection = client({ name: 'coppice' })
      .onRequest(methods.client.session.requestPermission, ({ params }) => {
        onPermit(params.toolCall);
        return grant(params);
      })
      .onNotification(methods.client.session.update, ({ params }) => onUpdate(params.update))
      .connect({ readable, writable });
    this.agent = connection.agent;

    const { timeout_seconds: limit, idle_seconds: idle } = actor;
    const late = `was stopped after ${limit} s (timeout_seconds)`;
    const deadline = setTimeout(this.fail, limit * 1000, new AgentFault('agent_limit', late));
    this.allowSilence(Math.min(idle, START_SECONDS), garbled);
    void channel.ended.then((how) => {
      const advice = this.hasSpoken ? undefined : NOT_ACP;
      // What it sent just before it ended is still on its way through the connection.
      setImmediate(this.fail, new AgentFault('agent_exited', `${how} before it was done`, advice));
    });
    this.close = () => {
      clearTimeout(deadline);
      clearTimeout(this.silence);
      connection.close();
    };
  }

  private allowSilence(seconds: number, garbled?: AgentFault): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      const advice = this.hasSpoken ? undefined : NOT_ACP;
      const why = `was stopped after ${seconds} s of silence${garbled ? ' at its start' : ' (idle_seconds)'}`;
      const isGarbled = garbled && this.hasStrayed && !this.hasSpoken;
      this.fail(isGarbled ? garbled : new AgentFault('agent_hung', why, advice));
    }, seconds * 1000);
  }

  /** From here on it may be silent for as long as its commands take. */
  beginWork(): void {
    this.allowSilence(this.actor.idle_seconds);
  }

  /** Waits for an answer, unless the agent fails first. */
  watch<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return Promise.race([answer, this.broken]);
  }
}
